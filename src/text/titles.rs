//! Telling a title or comment from a row with a typing error.
//!
//! Dropping a mistyped row as a title would silently change the board, so the more a line looks
//! like the row below it, the more it must read like words.

use super::Row;

const COMMENT_MARKS: [&str; 3] = ["#", "//", "%"];

/// Whether `row` is a comment mark followed by words. `is_symbol` tells the board's own symbols.
pub(crate) fn is_comment(row: &Row, is_symbol: impl Fn(char) -> bool) -> bool {
    has_comment_mark(row, &is_symbol) && row.text.chars().any(char::is_alphabetic)
}

/// Whether `row` is a title or comment, given the row right below it, if that is not a header.
pub(crate) fn is_title(row: &Row, below: Option<&Row>, is_symbol: impl Fn(char) -> bool) -> bool {
    let symbols = || row.symbols().map(|(_, symbol)| symbol);
    if row.listed || symbols().all(|symbol| symbol.is_ascii_digit() || "+-.".contains(symbol)) {
        return !row.listed && row.text.starts_with("---") && !is_symbol('-');
    }
    let cells = symbols().count();
    let strangers = || symbols().filter(|&symbol| !is_symbol(symbol));
    let mut letters = Vec::new();
    for letter in strangers().filter(|symbol| symbol.is_alphabetic()) {
        if letters.len() < 3 && !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    let is_chinese = letters.len() == 2 && strangers().all(|symbol| !symbol.is_ascii());
    if is_comment(row, &is_symbol)
        || letters.len() == 3
        || (!letters.is_empty() && row.text.ends_with(':'))
    {
        return true;
    }
    let mostly_strange = strangers().count() * 2 >= cells;
    match below.filter(|below| !below.is_blank()) {
        Some(below) if below.symbols().count() == cells => is_chinese && mostly_strange,
        Some(_) => has_comment_mark(row, &is_symbol) || letters.len() == 2 || mostly_strange,
        None => {
            has_comment_mark(row, &is_symbol)
                || letters.len() == 2
                || (letters.is_empty() && strangers().count() == cells)
        }
    }
}

fn has_comment_mark(row: &Row, is_symbol: impl Fn(char) -> bool) -> bool {
    !row.listed
        && COMMENT_MARKS.iter().any(|mark| row.text.starts_with(mark))
        && !row.text.starts_with(is_symbol)
}
