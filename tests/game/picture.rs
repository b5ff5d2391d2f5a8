//! Draws `docs/images/terminal.svg` from the screen of the real program:
//!
//! ```text
//! cargo test --test game -- --ignored picture
//! ```

use std::path::Path;

use vt100::{Cell, Color};

use crate::pty::{Player, RIGHT_BUTTON};

const WIDTH: f64 = 9.0;
const HEIGHT: f64 = 19.0;
const MARGIN: f64 = 14.0;
const TEXT: &str = "#d8dee9";
const BACKGROUND: &str = "#1c2028";

#[test]
#[ignore = "rewrites a picture in docs"]
fn draw_the_picture_for_the_readme() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines play --preset expert --seed 3");
    player.sees("Mines 99").press(" ");
    let mut mines_left = 99;
    for _ in 0..110 {
        let proved_mines = exclamation_marks(player.press("t").sees("Hint").screen());
        player
            .press("a")
            .until("the move", |screen| !screen.contains("Hint"));
        for place in proved_mines {
            mines_left -= 1;
            player
                .click(RIGHT_BUTTON, place)
                .sees(&format!("Mines {mines_left}"));
        }
    }
    player.press("t").sees("Hint");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images/terminal.svg");
    std::fs::write(path, svg(player.screen())).unwrap();
}

fn exclamation_marks(screen: &vt100::Screen) -> Vec<(u16, u16)> {
    let places = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
    places
        .filter(|&(row, col)| {
            screen
                .cell(row, col)
                .is_some_and(|cell| cell.contents() == "!")
        })
        .collect()
}

fn svg(screen: &vt100::Screen) -> String {
    let (width, height) = (80.0 * WIDTH + 2.0 * MARGIN, 24.0 * HEIGHT + 2.0 * MARGIN);
    let (mut fills, mut letters) = (String::new(), String::new());
    for row in 0..24 {
        let cells: Vec<(f64, &Cell)> = (0..80)
            .map(|col| {
                (
                    MARGIN + f64::from(col) * WIDTH,
                    screen.cell(row, col).unwrap(),
                )
            })
            .collect();
        let y = MARGIN + f64::from(row) * HEIGHT;
        for run in cells.chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor()) {
            if let Some(fill) = colour(run[0].1.bgcolor()) {
                let (x, width) = (run[0].0, run.len() as f64 * WIDTH);
                fills += &format!(
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{HEIGHT}" fill="{fill}"/>"#
                );
            }
        }
        let inked: Vec<_> = cells
            .into_iter()
            .filter(|(_, cell)| !cell.contents().trim().is_empty())
            .collect();
        for run in inked.chunk_by(|a, b| pen(a.1) == pen(b.1)) {
            // Each letter is placed, so the picture is the same in any font.
            let places: Vec<String> = run.iter().map(|(x, _)| x.to_string()).collect();
            let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            letters += &format!(
                "<text x=\"{}\" y=\"{}\"{}>{text}</text>\n",
                places.join(" "),
                y + 14.5,
                pen(run[0].1)
            );
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\">\n\
         <title>Minesweeper in a terminal, with a hint and the clues that it rests on</title>\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n\
         <g shape-rendering=\"crispEdges\">{fills}</g>\n\
         <g font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"15\" fill=\"{TEXT}\">\n{letters}</g>\n</svg>\n"
    )
}

fn pen(cell: &Cell) -> String {
    let fill = colour(cell.fgcolor()).map(|fill| format!(" fill=\"{fill}\""));
    let emphasis = [
        (cell.bold(), " font-weight=\"bold\""),
        (cell.dim(), " opacity=\".55\""),
    ];
    let emphasis: String = emphasis
        .into_iter()
        .filter_map(|(is_on, text)| is_on.then_some(text))
        .collect();
    fill.unwrap_or_default() + &emphasis
}

/// A colour of xterm's 256, if it is not the default.
fn colour(colour: Color) -> Option<String> {
    const NAMED: [u32; 8] = [
        0x000000, 0xf07178, 0x8bd49c, 0xebcb8b, 0x81a1c1, 0xb48ead, 0x6fcfe0, 0xe5e9f0,
    ];
    let Color::Idx(index) = colour else {
        return None;
    };
    let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
    let rgb = match index {
        0..16 => NAMED[usize::from(index % 8)],
        16..232 => {
            level((index - 16) / 36) << 16 | level((index - 16) / 6) << 8 | level(index - 16)
        }
        _ => 0x01_0101 * (8 + 10 * u32::from(index - 232)),
    };
    Some(format!("#{rgb:06x}"))
}
