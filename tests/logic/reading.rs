//! Puzzles and answers as people really save them.

use gridwise::logic::{self, Puzzle, Ticks};
use gridwise::{ErrorCode, Place, Result};

use crate::support::mutate;
use crate::{example, example_text, listed, puzzle, solve};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Puzzle>> {
    logic::read(bytes.as_ref(), &Default::default()).collect()
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let text = example_text("bingo-zh");
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
    let texts = [
        text.replace('\n', "\r\n") + "\x1a",
        text.replace('\n', "\r"),
        text.replace('\n', " \u{a0}\n\n\t"),
        format!("\u{feff}version 1\n{text}"),
        format!("Grid puzzle: bingo\nRule of the game\n```text\n{text}```\n"),
        format!("1\n{text}0 0\nnot read"),
        text.replace(" \"", "\u{3000}“")
            .replace("\":", "”：")
            .replace('(', "（")
            .replace("==", "＝＝")
            .replace("r1", "Ｒ１"),
        text.replace(" \"", "「")
            .replace("\":", "」 :")
            .replace("5x5", "５×５ # size"),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16, gbk])
    {
        assert_eq!(
            read(&bytes),
            [Ok(example("bingo-zh"))],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn labels_keep_their_own_punctuation_and_read_back() {
    for (written, label) in [
        (r#""Cell #1: Yes""#, "Cell #1: Yes"),
        ("“她说“对”，（真的）”", "她说“对”，（真的）"),
        (r#"'Say "A": it's so'"#, r#"Say "A": it's so"#),
        (r#""a \": b \\ c \d""#, r#"a ": b \ c \d"#),
    ] {
        let card = puzzle(&format!("grid 1x1\nr1c1 {written}: true # \"note\": x"));
        assert_eq!(card.statements()[0].label(), Some(label));
        assert_eq!(puzzle(&card.to_string()).statements(), card.statements());
    }
}

#[test]
fn a_quantifier_reaches_as_far_right_as_it_can() {
    let truth = |statement: &str| {
        listed(&solve(
            &puzzle(&format!("grid 1x1\nr1c1: {statement}")),
            |_| {},
        )) == ["1"]
    };
    assert!(!truth("some x in {}: false or true"));
    assert!(truth("(some x in {}: false) or true"));
    assert!(!truth("false and every x in grid: true or true"));
    assert!(truth("not some x in {}: true iff false"));
    assert!(truth("some row in rows: size(row) = size(row(1))"));
    assert!(truth("every 格 in grid: some 格 in rows: size(格) ≥ 1"));
}

#[test]
fn a_bad_puzzle_loses_no_other() {
    let id = puzzle("grid 1x3").id();
    let text = format!(
        "grid 1x1\n\nSecond puzzle\ngrid 1x2\nrule: oops\nrule: worse\n{id}\nversion 9\ngrid 2x2\ngrid 1x4"
    );
    let widths: Vec<_> = read(text)
        .into_iter()
        .map(|case| {
            case.map(|case| case.size().cols)
                .map_err(|error| error.place().unwrap().line)
        })
        .collect();
    assert_eq!(widths, [Ok(1), Err(5), Ok(3), Err(8), Ok(4)]);
    assert_eq!(
        read("2\ngrid 1x1")[1].as_ref().unwrap_err().code(),
        ErrorCode::RowCount
    );
}

#[test]
fn answers_come_in_many_forms() {
    let expected = Ticks::from_rows(&[[true, false, false], [false, true, true]]).unwrap();
    for text in [
        "100/011",
        "100\r\n011\r\n",
        "1 0 0 / 0 1 1",
        "１００／０１１",
        "2 3\n100\n011",
        "[[1,0,0],[0,1,1]]",
        "// a/b\n1,0,0\n0,1,1",
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
    assert_eq!(
        "100/0x1".parse::<Ticks>().unwrap_err().place(),
        Some(Place::new(1, 6))
    );
    assert_eq!(
        "100/01".parse::<Ticks>().unwrap_err().code(),
        ErrorCode::RowLength
    );
}

#[test]
fn damaged_files_never_panic() {
    let samples = ["bingo", "bingo-zh", "knights", "statements"].map(example_text);
    let mut survivors = 0;
    for seed in 0..3000 {
        for card in read(mutate(&samples[seed as usize % 4], seed))
            .into_iter()
            .flatten()
        {
            assert_eq!(puzzle(&card.to_string()), card);
            let solution = solve(&card, |options| options.limit = 1);
            assert!(
                solution
                    .solutions
                    .iter()
                    .all(|ticks| logic::check(&card, ticks).unwrap().ok)
            );
            survivors += 1;
        }
        read(mutate(example("knights").id(), seed));
        let answer = mutate("2 3\n100/011\n\n[[1, 0]]", seed);
        logic::read_answers(&String::from_utf8_lossy(&answer), &Default::default()).for_each(drop);
    }
    assert!((100..2900).contains(&survivors));
}
