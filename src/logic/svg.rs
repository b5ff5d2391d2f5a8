//! Draws a card with its statements in their cells.

use super::{Puzzle, Run, Statement, Ticks};
use crate::catalogue::logic as say;
use crate::svg::{ACCENT, Area, GOOD, INK, MUTED, PAPER, RULE, Svg};
use crate::text::printable;
use crate::{Cell, Lang, Result, Size};

const MARGIN: f64 = 16.0;
const PADDING: f64 = 8.0;
/// The side of a cell that holds words, and of one on a card that has none.
const WORDY_SIDE: f64 = 132.0;
const BARE_SIDE: f64 = 36.0;
/// Room at the top of a cell for its name and its tick.
const HEADING: f64 = 20.0;
/// Largest first; the first at which a text fits is used.
const FONT_SIZES: [f64; 4] = [14.0, 12.0, 10.0, 8.0];
const LINE_SPACING: f64 = 1.25;
/// The width of a terminal column, in ems: a little over the average letter, or half a Chinese one.
const COLUMN_WIDTH: f64 = 0.58;
const MOST_RULES_SHOWN: usize = 8;

/// The card as an SVG picture, with the ticks and full lines of `answer` if there is one.
/// It is an error if the sizes differ.
pub fn svg(puzzle: &Puzzle, answer: Option<&Ticks>, lang: Lang) -> Result<String> {
    let size = puzzle.size();
    answer.map_or(Ok(()), |answer| answer.require_size(size))?;
    let has_words = puzzle
        .statements()
        .iter()
        .any(|statement| statement.cell().is_some());
    let side = if has_words { WORDY_SIDE } else { BARE_SIDE };
    let width = (side * size.cols as f64).max(2.0 * WORDY_SIDE);
    let rules = rule_lines(puzzle, width, lang);
    let (bottom, pitch) = (
        MARGIN + side * size.rows as f64,
        FONT_SIZES[0] * LINE_SPACING,
    );
    let height = bottom + pitch * rules.len() as f64 + PADDING + MARGIN;
    let mut svg = Svg::new(
        width + 2.0 * MARGIN,
        height,
        say::card_title(size).text(lang),
    );

    let left = MARGIN + (width - side * size.cols as f64) / 2.0;
    let area = |cell: Cell| {
        Area::square(
            left + side * cell.col as f64,
            MARGIN + side * cell.row as f64,
            side,
        )
    };
    let is_ticked = |cell| answer.is_some_and(|answer| answer.is_ticked(cell));
    for cell in size.cells() {
        svg.rect(area(cell), if is_ticked(cell) { GOOD } else { PAPER }, RULE);
    }
    for run in answer.map(Ticks::full_lines).unwrap_or_default() {
        draw_run(&mut svg, run, size, area);
    }
    for cell in size.cells() {
        if has_words {
            draw_words(&mut svg, area(cell), cell, puzzle.statement_at(cell));
        }
        if is_ticked(cell) {
            let Area { x, y, .. } = area(cell);
            let corner = (x + side - PADDING - 7.0, y + HEADING * 0.7);
            draw_tick(
                &mut svg,
                if has_words {
                    corner
                } else {
                    area(cell).centre()
                },
            );
        }
    }
    for (index, line) in rules.iter().enumerate() {
        let y = bottom + PADDING + pitch * (index as f64 + 0.5);
        svg.text((MARGIN + width / 2.0, y), FONT_SIZES[0], INK, line);
    }
    Ok(svg.finish())
}

fn rule_lines(puzzle: &Puzzle, width: f64, lang: Lang) -> Vec<String> {
    let shown = puzzle
        .rules()
        .take(MOST_RULES_SHOWN)
        .map(|rule| say::rule_caption(rule.wording()));
    let hidden = puzzle.rules().count().saturating_sub(MOST_RULES_SHOWN);
    let captions = shown.chain((hidden > 0).then(|| say::more_rules(hidden)));
    captions
        .flat_map(|caption| cut_short(wrap(caption.text(lang), width, FONT_SIZES[0]), 4))
        .collect()
}

fn draw_run(svg: &mut Svg, run: Run, size: Size, area: impl Fn(Cell) -> Area) {
    let mut cells = size
        .cells()
        .filter(|&cell| run.contains(cell, size))
        .map(area);
    if let (Some(first), Some(last)) = (cells.next(), cells.last()) {
        let ((x1, y1), (x2, y2), width) = (first.centre(), last.centre(), first.width * 0.6);
        svg.markup(format_args!(
            r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{ACCENT}" stroke-width="{width:.0}" stroke-linecap="round" opacity="0.18"/>"#
        ));
    }
}

/// A path, since not every font has the character.
fn draw_tick(svg: &mut Svg, (x, y): (f64, f64)) {
    svg.markup(format_args!(
        r#"<path d="M{x} {y}m-7 0l5 5l9 -11" fill="none" stroke="{ACCENT}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>"#
    ));
}

fn draw_words(svg: &mut Svg, area: Area, cell: Cell, statement: Option<&Statement>) {
    let name = cell.to_string();
    let name_centre = area.x + PADDING + 2.8 * name.len() as f64;
    svg.text((name_centre, area.y + HEADING * 0.6), 10.0, MUTED, &name);
    let (font_size, lines) = fit(statement.map_or("", Statement::wording), area);
    let (x, y) = area.centre();
    for (index, line) in lines.iter().enumerate() {
        let from_middle = index as f64 - (lines.len() - 1) as f64 / 2.0;
        let y = y + (HEADING - PADDING) / 2.0 + from_middle * font_size * LINE_SPACING;
        svg.text((x, y), font_size, INK, line);
    }
}

/// The largest font at which `text` fits in a cell, and its lines.
fn fit(text: &str, area: Area) -> (f64, Vec<String>) {
    let room =
        |font_size: f64| ((area.height - HEADING - PADDING) / (font_size * LINE_SPACING)) as usize;
    let lines = |font_size: f64| wrap(text, area.width - 2.0 * PADDING, font_size);
    let fitting = FONT_SIZES
        .into_iter()
        .find(|&size| lines(size).len() <= room(size));
    let font_size = fitting.unwrap_or(FONT_SIZES[FONT_SIZES.len() - 1]);
    (font_size, cut_short(lines(font_size), room(font_size)))
}

/// Breaks by Unicode's rules: between English words, and between Chinese characters except before
/// closing punctuation.
fn wrap(text: &str, width: f64, font_size: f64) -> Vec<String> {
    let columns = (width / (font_size * COLUMN_WIDTH)) as usize;
    let text = printable(text);
    let lines = textwrap::wrap(&text, columns).into_iter();
    lines
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect()
}

fn cut_short(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len() > most {
        lines.truncate(most - 1);
        lines.push("…".to_owned());
    }
    lines
}
