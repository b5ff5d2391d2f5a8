//! JSON objects, such as gridwise's own `--json` lines, read back as the rows they hold.

use std::collections::VecDeque;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Lines, Row};
use crate::catalogue::{any_of, quoted, text as say};
use crate::{Error, ErrorCode, Place, Result};

/// The fields that came with a board, such as `start` or `size`.
#[derive(Debug)]
pub(crate) struct Record {
    fields: Map<String, Value>,
    place: Place,
}

impl Record {
    /// The field `key`, or `None` if it is missing or null.
    pub fn field<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let value = self.fields.get(key).unwrap_or(&Value::Null);
        serde::Deserialize::deserialize(value).map_err(|cause| {
            Error::new(ErrorCode::Syntax, say::bad_field(key, cause.to_string())).at(self.place)
        })
    }
}

pub(super) fn starts_record(row: &Row) -> bool {
    let inside = row.text.strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with('"'))
}

pub(super) fn unfold(
    first: Row,
    lines: &mut Lines<'_>,
    board_keys: &[&str],
    rows: &mut VecDeque<Row>,
) -> Result<()> {
    let place = first.start();
    let mut fields = parse(first, lines)?;
    let board = board_keys
        .iter()
        .find_map(|&key| {
            fields
                .remove(key)
                .filter(|board| board.as_array().is_some_and(|rows| !rows.is_empty()))
        })
        .ok_or_else(|| {
            let keys = any_of(board_keys.iter().map(quoted));
            Error::new(ErrorCode::Syntax, say::no_board_field(keys)).at(place)
        })?;
    let mut blank = Row::listed(place);
    blank.record = Some(Rc::new(Record { fields, place }));
    rows.push_back(blank.clone());
    push_rows(&board, &blank, rows);
    rows.push_back(blank);
    Ok(())
}

/// Reads lines until the braces balance, since an object may be spread over many.
fn parse(first: Row, lines: &mut Lines<'_>) -> Result<Map<String, Value>> {
    let start = first.start();
    let balance = |text: &str| text.matches('{').count() as i64 - text.matches('}').count() as i64;
    let mut open = balance(&first.text);
    let mut json = " ".repeat(start.column - 1) + &first.text;
    while open > 0 {
        let Some(line) = lines.next().transpose()? else {
            break;
        };
        open += balance(&line.text);
        json.extend(["\n", &line.text]);
    }
    serde_json::from_str(&json).map_err(|cause| {
        let place = Place::new(start.line + cause.line().max(1) - 1, cause.column().max(1));
        let wording = cause.to_string();
        let without_place = wording.split(" at line ").next().unwrap_or_default();
        Error::new(ErrorCode::Syntax, say::bad_json(without_place)).at(place)
    })
}

/// A string or a list of numbers is a row; any other list is a board, or a list of boards.
fn push_rows(value: &Value, blank: &Row, rows: &mut VecDeque<Row>) {
    let mut row = blank.clone();
    match value {
        Value::Array(items) if items.iter().all(Value::is_number) => {
            row.text = items.iter().map(|item| item.to_string() + " ").collect();
        }
        Value::Array(items) => items.iter().for_each(|item| push_rows(item, blank, rows)),
        Value::String(text) => row.text.clone_from(text),
        other => row.text = other.to_string(),
    }
    rows.push_back(row);
}
