//! The symbols that a board may use, and one row of them as bytes.

use super::row::is_separator;
use super::{Row, Token, fold};
use crate::catalogue::{any_of, quoted, text as say};
use crate::{Error, ErrorCode, Message, Result};

/// A set of one-character symbols, each with a one-byte code.
///
/// An ASCII symbol is its own code; others, which only a legend brings, count from 128.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    ascii: u128,
    wide: Vec<char>,
    /// ASCII symbols that errors do not offer.
    unlisted: u128,
    /// Runs of consecutive ASCII symbols as (first, last - first). A fixed number of them lets
    /// the compiler test many bytes at once; any beyond it are found by the slow path.
    runs: [(u8, u8); 4],
}

impl Alphabet {
    /// Only the first 128 symbols outside ASCII are kept.
    pub fn new(symbols: &str) -> Self {
        let (mut ascii, mut wide) = (0u128, Vec::new());
        for symbol in symbols
            .chars()
            .map(fold)
            .filter(|&symbol| !is_separator(symbol))
        {
            if symbol.is_ascii() {
                ascii |= 1 << u32::from(symbol);
            } else if wide.len() < 128 && !wide.contains(&symbol) {
                wide.push(symbol);
            }
        }
        let mut alphabet = Self {
            ascii,
            wide,
            unlisted: 0,
            runs: [(0, 0); 4],
        };
        for (index, run) in ascii_runs(ascii).into_iter().cycle().take(4).enumerate() {
            alphabet.runs[index] = run;
        }
        alphabet
    }

    /// Leaves an ASCII `symbol` out of what errors say is expected, as it fits only some boards.
    pub fn unlisting(mut self, symbol: u8) -> Self {
        self.unlisted |= 1 << symbol;
        self
    }

    /// The code that rows use for `symbol`.
    pub fn code(&self, symbol: char) -> Option<u8> {
        let symbol = fold(symbol);
        if symbol.is_ascii() {
            (self.ascii >> u32::from(symbol) & 1 == 1).then_some(symbol as u8)
        } else {
            Some(128 + self.wide.iter().position(|&wide| wide == symbol)? as u8)
        }
    }

    pub fn holds(&self, symbol: char) -> bool {
        self.code(symbol).is_some()
    }

    /// Whether `row` is one symbol to a token, or a single token, and has only these symbols.
    pub(super) fn could_be_row(&self, row: &Row) -> bool {
        self.read(row, &mut Vec::new()).is_ok()
    }

    /// Puts the codes of `row` in `codes`.
    pub fn read(&self, row: &Row, codes: &mut Vec<u8>) -> Result<()> {
        let bytes = row.text.as_bytes();
        codes.clear();
        match bytes.get(1) {
            Some(&gap) if is_separator(char::from(gap)) => gather_spaced(bytes, gap, codes),
            _ => codes.extend_from_slice(bytes),
        }
        if !codes.is_empty() && self.all_in_runs(codes) {
            return Ok(());
        }
        codes.clear();
        self.read_slowly(row, codes)
    }

    fn all_in_runs(&self, bytes: &[u8]) -> bool {
        let runs = self.runs;
        let is_symbol = |byte: u8| {
            runs.iter().fold(false, |any, &(first, span)| {
                any | (byte.wrapping_sub(first) <= span)
            })
        };
        bytes.iter().fold(true, |all, &byte| all & is_symbol(byte))
    }

    fn read_slowly(&self, row: &Row, codes: &mut Vec<u8>) -> Result<()> {
        for (offset, symbol) in row.symbols() {
            let text = &row.text[offset..offset + symbol.len_utf8()];
            let unknown = || row.unexpected(Token { text, offset }, self.describe());
            codes.push(self.code(symbol).ok_or_else(unknown)?);
        }
        // `10` among spaced cells is a number too large, not two cells.
        let is_spaced = row.tokens().nth(1).is_some();
        match row
            .tokens()
            .find(|token| is_spaced && token.text.chars().nth(1).is_some())
        {
            Some(token) => Err(row.unexpected(token, say::one_symbol())),
            None => refuse_empty_cells(row),
        }
    }

    /// "`0`-`8`, `*` or `?`".
    pub fn describe(&self) -> Message {
        let one = |code: u8| quoted(char::from(code).to_string());
        let ascii = ascii_runs(self.ascii & !self.unlisted)
            .into_iter()
            .flat_map(|(first, span)| match span {
                0..3 => (first..=first + span).map(one).collect(),
                _ => vec![say::symbol_range(one(first), one(first + span))],
            });
        any_of(ascii.chain(self.wide.iter().map(|symbol| quoted(symbol.to_string()))))
    }
}

fn ascii_runs(set: u128) -> Vec<(u8, u8)> {
    let codes: Vec<u8> = (0..128).filter(|code| set >> code & 1 == 1).collect();
    let runs = codes.chunk_by(|a, b| a + 1 == *b);
    runs.map(|run| (run[0], run.len() as u8 - 1)).collect()
}

/// Takes every other byte if all between them are `gap`; otherwise takes nothing.
fn gather_spaced(bytes: &[u8], gap: u8, codes: &mut Vec<u8>) {
    let (pairs, last) = bytes.as_chunks::<2>();
    let words = || pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    if words().fold(0, |stray, word| stray | (word >> 8 ^ u16::from(gap))) == 0 {
        codes.extend(words().map(|word| word as u8));
        codes.extend_from_slice(last);
    }
}

/// A spreadsheet's empty cell would silently shift the cells after it.
fn refuse_empty_cells(row: &Row) -> Result<()> {
    for (before, after) in row.tokens().zip(row.tokens().skip(1)) {
        let gap_start = before.offset + before.text.len();
        let gap = &row.text[gap_start..after.offset];
        if [',', ';', '\t']
            .iter()
            .any(|&mark| gap.matches(mark).count() > 1)
        {
            let place = row.place(gap_start + 1);
            return Err(Error::new(ErrorCode::BadSymbol, say::empty_cell()).at(place));
        }
    }
    Ok(())
}
