//! The line-by-line game, as a script sees it.

use gridwise::mines::Layout;
use gridwise::{Size, logic, maze, tiles};

use crate::boards::{LOGIC, MAZE, TILES, layout};
use crate::support::{Run, gridwise, mutate};

/// The command for a game on the small board of `puzzle`.
pub fn game(puzzle: &str) -> String {
    let id = match puzzle {
        "mines" => layout().id(),
        "tiles" => TILES.parse::<tiles::Board>().unwrap().id(),
        "maze" => MAZE.parse::<maze::Maze>().unwrap().id(),
        _ => LOGIC.parse::<logic::Puzzle>().unwrap().id(),
    };
    format!("{puzzle} play --board {id}")
}

/// How often the output says that a game is won, and lost. The run must have ended cleanly.
fn endings(run: &Run) -> (usize, usize) {
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    (
        run.stdout.matches("You win").count(),
        run.stdout.matches("You lose").count(),
    )
}

#[test]
fn the_default_game_is_nine_by_nine_and_is_won_by_its_71_safe_cells() {
    assert_eq!(gridwise("mines play", "").stdout.matches('*').count(), 81);
    for seed in 0..5 {
        let command = format!("mines play --seed {seed}");
        let shared = gridwise(&command, "1 1\nid\n").stdout;
        let layout: Layout = shared
            .split_whitespace()
            .find(|word| word.starts_with("mines1-"))
            .unwrap()
            .parse()
            .unwrap();
        assert_eq!((layout.size(), layout.total()), (Size::new(9, 9), 10));
        let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
        let moves: String = safe
            .map(|cell| format!("{} {}\n", cell.row + 1, cell.col + 1))
            .collect();
        let run = gridwise(&command, moves);
        assert_eq!(endings(&run), (1, 0));
        assert!(run.stdout.ends_with("You win!\n"));
    }
}

#[test]
fn the_board_has_row_and_column_numbers_and_zeros_open_their_region() {
    let run = gridwise(&game("mines"), "1 1\nf 1 4\n");
    assert!(
        run.stdout
            .contains("\n  1 2 3 4 5\n1 0 0 1 F *\n2 0 0 2 * *\n3 0 0 1 * *\n"),
        "{run:?}"
    );
    assert_eq!(endings(&run), (0, 0));
}

#[test]
fn a_mine_ends_the_game_at_once_and_shows_the_board_and_the_safe_cell() {
    let run = gridwise(&game("mines"), "1 1\n1 4\nundo\nf 1 4\nf 3 4\n");
    assert_eq!(endings(&run), (0, 1));
    let ending = run.stdout.split("You lose").nth(1).unwrap();
    assert!(
        ending.contains("1 0 0 1 X 1\n2 0 0 2 2 2\n3 0 0 1 M 1\n")
            && ending.contains("A safe cell existed: r2c4")
    );
    // A given board moves no mine, even from under the first click.
    assert_eq!(endings(&gridwise(&game("mines"), "1 4\n")), (0, 1));
}

#[test]
fn each_kind_of_bad_move_is_named_and_the_game_goes_on() {
    let faults = [
        ("0 1", "out of range"),
        ("4 1", "out of range"),
        ("f -1 2", "out of range"),
        ("1 99999999999999999999999", "out of range"),
        ("1 2", "already opened"),
        ("f 1 2", "already opened"),
        ("a b", "not numbers"),
        ("1.5 2", "not numbers"),
        ("You win", "not numbers"),
        ("1", "not two numbers"),
        ("1 2 3", "not two numbers"),
    ];
    for (line, fault) in faults {
        let run = gridwise(&game("mines"), format!("1 1\n{line}\nf 1 4\nf 3 4"));
        assert_eq!(
            (run.stdout.matches(fault).count(), endings(&run)),
            (1, (1, 0)),
            "{line}"
        );
    }
}

#[test]
fn export_prints_what_mines_hint_reads_and_leaves_the_flags_out() {
    let run = gridwise(&game("mines"), "1 1\nf 2 4\nexport\n");
    let position = "3 5 2\n001??\n002??\n001??\n";
    assert!(run.stdout.contains(&format!("\n{position}")));
    assert_eq!(
        gridwise("mines hint --json", position).object()["safe"][0],
        serde_json::json!([2, 4])
    );
}

#[test]
fn the_menu_asks_again_and_comes_back_after_a_game() {
    let menus = |input| {
        let run = gridwise(&format!("play --board {}", layout().id()), input);
        (
            run.stdout.matches("1 play\n2 quit\n").count(),
            endings(&run),
        )
    };
    assert_eq!(menus(""), (1, (0, 0)));
    assert_eq!(menus("2\n1\n1 4\n"), (1, (0, 0)));
    assert_eq!(menus("3\nx\n\n0\n2\n"), (5, (0, 0)));
    assert_eq!(menus("1\n1 4\n1\nf 1 4\nf 3 4\n1\nquit\n2\n"), (4, (1, 1)));
    assert_eq!(menus("1\n1 1\n"), (1, (0, 0)));
}

#[test]
fn every_puzzle_is_won_in_both_languages_after_trying_every_command() {
    let commands = "help\nboard\nhint\nodds\nsolve\nsearch\nwhy\nundo\nredo\nrestart\nreplay\nexport\nid\n\n# note\n";
    for (puzzle, moves) in [
        ("mines", "1 1\n2 4\n1 5\n2 5\n3 5"),
        ("tiles", "7\nr"),
        ("maze", "u\nrr\ndown down\nRR"),
        ("logic", "1 1\nx 1 2\n2 2"),
    ] {
        let input = format!("{commands}{moves}\n");
        assert_eq!(
            endings(&gridwise(&game(puzzle), &input)),
            (1, 0),
            "{puzzle}"
        );
        let chinese = gridwise(
            &format!("{} --lang zh", game(puzzle)),
            format!("提示\n{input}"),
        );
        assert_eq!(
            (chinese.stdout.matches("你赢了").count(), endings(&chinese)),
            (1, (0, 0)),
            "{puzzle}"
        );
        assert_eq!(chinese.stdout.matches("提示：").count(), 2);
        assert_eq!(
            endings(&gridwise(&format!("{puzzle} play --help"), "")),
            (0, 0)
        );
    }
}

#[test]
fn a_won_game_of_tiles_is_set_against_the_optimum() {
    assert!(
        gridwise(&game("tiles"), "udrr")
            .stdout
            .contains("You took 4 moves; the optimum is 2.")
    );
    assert!(
        gridwise(&game("tiles"), "8")
            .stdout
            .contains("2 moves is the optimum.")
    );
}

#[test]
fn a_label_cannot_pass_for_an_ending_or_steer_the_terminal() {
    let puzzle: logic::Puzzle = "grid 1x1\nr1c1 \"You win, You lose \x1b[2J\": true"
        .parse()
        .unwrap();
    let run = gridwise(&format!("logic play {}", puzzle.id()), "hint\nwhy\n");
    assert_eq!(endings(&run), (0, 0));
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
fn moves_are_read_as_windows_saves_them() {
    let text = "\u{feff}f 1，4\r\nｆ　３　４\r\n\x1a";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16, b"f 1 4\rf 3 4"] {
        assert_eq!(endings(&gridwise(&game("mines"), input)), (1, 0));
    }
}

#[test]
fn flags_that_make_no_game_are_clear_errors() {
    let faults = [
        ("mines play --size 3x3 --mines 9", "room for at most 8"),
        ("play --mines 81", "room for at most 80"),
        (
            "mines play --size 1000000000x1000000000",
            "limit of 4000000",
        ),
        ("maze play --size 1000x1000", "limit of 4000000"),
        ("tiles play 213456780", "unsolvable"),
        ("mines play --board no-such-file", "no such file"),
        (
            &format!("{} --preset expert", game("mines")),
            "3x5 with 2 mines",
        ),
    ];
    for (command, fault) in faults {
        let run = gridwise(command, "");
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(fault),
            "{command}: {run:?}"
        );
    }
}

#[test]
fn the_command_that_id_prints_starts_the_same_board() {
    for start in [
        "tiles play --size 3x3 --goal spiral",
        "maze play --size 3x3",
        "logic play",
    ] {
        let first = gridwise(start, "id\n").stdout;
        let command = first
            .lines()
            .find_map(|line| line.strip_prefix("gridwise "))
            .unwrap();
        let after_the_title = |text: &str| text.split_once('\n').unwrap().1.to_owned();
        let second = gridwise(command, "id\n").stdout;
        assert_eq!(after_the_title(&second), after_the_title(&first));
        assert!(second.contains("given board") && !first.contains("given board"));
    }
}

#[test]
fn damaged_input_never_crashes_a_game() {
    for (puzzle, seed) in ["mines", "tiles", "maze", "logic"]
        .into_iter()
        .cycle()
        .zip(0..40)
    {
        let run = gridwise(
            &game(puzzle),
            mutate("1 1\nf 2 4\nx 1 2\nurd\n7 8\nundo\nhint\nc 1 3\n", seed),
        );
        assert!(
            run.code == 0 || run.stderr.contains("standard input"),
            "{run:?}"
        );
    }
}
