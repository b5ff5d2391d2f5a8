//! `judge --check`: every right answer passes, and a wrong one is told why.

use gridwise::Budget;

use crate::support::run;
use crate::{gridwise_in, problem};

const TWO_AWAY: &str = "1 2 3 4 x 6 7 5 8";
const FIFTEEN: &str = "1\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n";

fn complaint(name: &str, input: &str, output: &str) -> Option<String> {
    let mistake = problem(name)
        .check(input, output, &Budget::default())
        .unwrap();
    mistake.map(|mistake| mistake.describe().to_string())
}

#[test]
fn right_answers_pass() {
    for (name, input, output) in [
        ("549", "1 2\n1 0\n", "9 1 \t\r\n\n \n"),
        ("549", "1 2\n1 0\n", "9 1"),
        ("984B", "1 1\n*\n", "yEs\n"),
        ("179", "1 2 3 4 5 6 7 8 x", ""),
        // The two ways round a 2x2 block are equally long.
        ("179", "1 2 3 4 x 8 7 6 5", "rdlurd"),
        ("179", "1 2 3 4 x 8 7 6 5", "druldr"),
        ("10181", FIFTEEN, &("UD".repeat(24) + "R")),
        ("2014q", "1\n3 3 5\n", "Case #1:\n***\n*..\n*.c\n"),
        ("2014q", "1\n3 3 8\n", "Case #1:\n***\n*c*\n***\n"),
    ] {
        assert_eq!(complaint(name, input, output), None, "{output}");
    }
}

#[test]
fn wrong_answers_are_explained() {
    for (name, input, output, expected) in [
        (
            "549",
            "1 2\n1 0\n",
            "9 0\n",
            "line 1, column 3: found `9 0`, expected `9 1`",
        ),
        ("549", "1 2\n1 0\n", " 9 1\n", "line 1, column 1"),
        ("549", "1 2\n1 0\n", "", "found the end of the output"),
        (
            "549",
            "1 2\n1 0\n",
            "9 1\n\n0\n",
            "line 3, column 1: found `0`, expected the end",
        ),
        ("B4167", "1\n1 1\n*\n", "yes\n", "expected `YES`"),
        (
            "10189",
            "1 1\n*\n1 1\n*\n0 0\n",
            "Field #1:\n*\nField #2:\n*\n",
            "expected a blank line",
        ),
        ("179", TWO_AWAY, "drlr", "takes only 2"),
        ("179", TWO_AWAY, "DR", "letters `udlr`"),
        ("179", TWO_AWAY, "unsolvable", "letters `udlr`"),
        ("179", TWO_AWAY, "dd", "line 1, column 2"),
        ("179", TWO_AWAY, "d", "line 1, column 2"),
        ("179", "2 1 3 4 5 6 7 8 x", "", "expected `unsolvable`"),
        ("10181", FIFTEEN, &("UD".repeat(25) + "R"), "at most 50"),
        (
            "2014q",
            "1\n3 3 5\n",
            "Case #1:\nImpossible\n",
            "there is a layout",
        ),
        (
            "2014q",
            "1\n2 2 1\n",
            "Case #1:\nc.\n.*\n",
            "expected `Impossible`",
        ),
        (
            "2014q",
            "1\n3 3 5\n",
            "Case #1:\n***\n*c.\n*..\n",
            "line 3, column 3: the click on r2c2",
        ),
        ("2014q", "1\n3 3 5\n", "Case #1:\n***\n*..\n*..\n", "0 `c`"),
        (
            "2014q",
            "1\n3 3 5\n",
            "Case #1:\n***\n...\n..c\n",
            "found 3 mines, expected 5",
        ),
        (
            "2014q",
            "1\n3 3 5\n",
            "Case #1:\n***\n*...\n",
            "line 3, column 4",
        ),
    ] {
        let complaint = complaint(name, input, output).unwrap_or_default();
        assert!(complaint.contains(expected), "{output}: {complaint}");
    }
}

#[test]
fn the_exit_code_tells_right_from_wrong_from_unreadable() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in"), TWO_AWAY).unwrap();
    let check = |files: &str, output: &[u8]| {
        run(
            &mut gridwise_in(folder.path(), &format!("judge 179 --json --check {files}")),
            output,
        )
    };
    for (output, code) in [
        (&b"dr"[..], 0),
        (b"\xff\xfed\0r\0", 0),
        (b"rd", 1),
        (b"dr\0", 1),
    ] {
        let run = check("in -", output);
        assert_eq!((run.code, &run.object()["ok"]), (code, &(code == 0).into()));
    }
    assert_eq!(
        [
            check("- in", b"1 2").code,
            check("in missing", b"").code,
            check("- -", b"").code
        ],
        [2; 3]
    );
}

/// Whether a layout exists is decided by a formula, so it is compared with trying them all.
#[test]
fn minesweeper_master_is_impossible_exactly_when_no_layout_wins() {
    use gridwise::{Size, mines::Layout};
    for size in [(1, 4), (4, 1), (2, 5), (5, 2), (3, 4), (4, 3), (3, 5)]
        .map(|(rows, cols)| Size::new(rows, cols))
    {
        let mut is_possible = vec![false; size.area() + 1];
        for bits in 0..1u32 << size.area() {
            let mines = size
                .cells()
                .filter(|&cell| bits >> size.index(cell) & 1 == 1);
            is_possible[bits.count_ones() as usize] |=
                Layout::from_mines(size, mines).unwrap().three_bv() == 1;
        }
        for (mines, &is_possible) in is_possible[..size.area()].iter().enumerate() {
            let input = format!("1\n{} {} {mines}\n", size.rows, size.cols);
            let answer = problem("2014q").answer(&input, &Budget::default()).unwrap();
            assert_eq!(!answer.contains("Impossible"), is_possible, "{input}");
            assert_eq!(complaint("2014q", &input, &answer), None);
        }
    }
}
