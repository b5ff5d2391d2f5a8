//! Looking ahead to see which format the next case is in.
//!
//! `#` is a wall in art but starts a comment above a matrix, and a mistyped first row must not be
//! dropped as a title. So a line is art unless it reads like words.

use super::{blocks, is_mark, thin};
use crate::text::{ReadOptions, Row, Rows};
use crate::{Place, Result, Size, id};

/// Lines looked at stay in memory, so endless prose is left to the matrix reader, which drops it.
const FARTHEST: usize = 10_000;

/// What comes next.
pub(super) enum Ahead {
    /// Character art. The lines above it have been taken.
    Art {
        header: Option<(Size, Place)>,
        count: Option<(usize, Place)>,
    },
    /// A Moving AI map, whose `type` line is next.
    Map,
    /// An SVG drawing.
    Svg,
    /// The line `0 0`.
    Zeros,
    /// Nothing but blank lines and titles.
    End,
    /// A matrix or an ID, or something that their reader will refuse.
    Other,
}

pub(super) fn look(rows: &mut Rows<'_>, options: &ReadOptions) -> Result<Ahead> {
    let (mut header, mut count) = (None, None);
    // A row of marks alone, such as `S E`, fits art and matrices alike.
    let mut marks_at = None;
    for ahead in 0..FARTHEST {
        let Some(row) = rows
            .peek(ahead)?
            .filter(|row| marks_at.is_none() || !row.is_blank())
        else {
            return match marks_at {
                Some(first) => skip(rows, first, Ahead::Art { header, count }),
                None if header.is_none() && count.is_none() => Ok(Ahead::End),
                None => Ok(Ahead::Other),
            };
        };
        let may_be_header = header.is_none() && marks_at.is_none() && options.header != Some(false);
        match (numbers(row).as_deref(), size_of_header(row)) {
            (Some([0, 0]), _) if header.is_none() => return Ok(Ahead::Zeros),
            (_, Some(size)) if may_be_header && size.area() > 0 => {
                header = Some((size, row.start()))
            }
            (Some(&[cases]), _) if may_be_header && count.is_none() => {
                count = Some((cases, row.start()))
            }
            _ if row.is_blank() => {}
            _ if is_matrix_row(row) || id::puzzle_of(&row.text).is_some() => break,
            _ if row.text.starts_with("<svg") => return skip(rows, ahead, Ahead::Svg),
            _ if is_map_start(row) => return skip(rows, ahead, Ahead::Map),
            _ if row.symbols().all(|(_, symbol)| is_mark(symbol)) && !has_word(row) => {
                marks_at.get_or_insert(ahead);
            }
            _ => {
                if is_art(rows, ahead)? {
                    // A lone number counts cases only above a header.
                    if count.is_some() && header.is_none() {
                        break;
                    }
                    return skip(
                        rows,
                        marks_at.unwrap_or(ahead),
                        Ahead::Art { header, count },
                    );
                }
            }
        }
    }
    Ok(Ahead::Other)
}

/// Whether `row` cannot belong to the art above it.
pub(super) fn starts_case(row: &Row) -> bool {
    size_of_header(row).is_some() || id::puzzle_of(&row.text).is_some() || is_map_start(row)
}

fn skip(rows: &mut Rows<'_>, count: usize, ahead: Ahead) -> Result<Ahead> {
    for _ in 0..count {
        rows.take()?;
    }
    Ok(ahead)
}

fn numbers(row: &Row) -> Option<Vec<usize>> {
    (!row.listed && row.text.len() < 64).then(|| row.numbers(3))?
}

fn size_of_header(row: &Row) -> Option<Size> {
    match numbers(row).as_deref() {
        Some(&[rows, cols] | &[rows, cols, _]) => Some(Size::new(rows, cols)),
        _ if row.text.len() < 24 && row.text.contains(['x', 'X', '×']) => row.text.parse().ok(),
        _ => None,
    }
}

fn is_map_start(row: &Row) -> bool {
    row.text.starts_with("type")
        && row
            .tokens()
            .nth(1)
            .is_some_and(|kind| kind.text.starts_with("octile"))
}

/// Whether `row` is more digits than anything else, and no comment.
fn is_matrix_row(row: &Row) -> bool {
    let sample = || row.symbols().take(256).map(|(_, symbol)| symbol);
    let digits = sample().filter(char::is_ascii_digit).count();
    let others = sample()
        .filter(|&symbol| !symbol.is_ascii_digit() && !is_mark(symbol))
        .count();
    digits > 0 && others == 0
}

/// Whether capitals that could be marks spell a word, as in `# TEST`.
fn has_word(row: &Row) -> bool {
    let mut runs = row.text.as_bytes().windows(3);
    runs.any(|run| run.iter().all(u8::is_ascii_uppercase) && run[0] != run[1] && run[1] != run[2])
}

fn is_art(rows: &mut Rows<'_>, ahead: usize) -> Result<bool> {
    let Some(row) = rows.peek(ahead)? else {
        return Ok(false);
    };
    let is_thin = thin::is_top(row);
    let is_symbol = |symbol| blocks::code(symbol).is_some() || (is_thin && "+-".contains(symbol));
    let symbols = || row.symbols().map(|(_, symbol)| symbol);
    let strangers: Vec<char> = symbols().filter(|&symbol| !is_symbol(symbol)).collect();
    if strangers.is_empty() {
        return Ok(!has_word(row));
    }
    let is_mostly_art = symbols()
        .filter(|&symbol| is_symbol(symbol) && !symbol.is_alphabetic())
        .count()
        > strangers.len();
    let has_letters = strangers
        .iter()
        .any(|&letter| letter.is_alphabetic() && letter != strangers[0]);
    let width = row.text.chars().count();
    let lines_up = |below: &Row| below.text.chars().count() == width && !is_matrix_row(below);
    let lines_up = rows.peek(ahead + 1)?.is_some_and(lines_up);
    Ok((is_mostly_art || lines_up) && (!has_letters || (is_mostly_art && lines_up)))
}
