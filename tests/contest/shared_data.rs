//! The official tests of two Google contests.

use std::fs;
use std::process::Command;

use crate::support::{Run, command, run, shared_data};

fn judge(name: &str) -> Command {
    let mut judge = command();
    judge.args(["judge", name]);
    judge
}

fn impossible_lines(output: &str) -> Vec<usize> {
    let lines = output.lines().enumerate();
    lines
        .filter(|(_, line)| *line == "Impossible")
        .map(|(number, _)| number)
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn kick_start() {
    for set in 1..=2 {
        let file = |extension| {
            shared_data(&format!(
                "contest/kickstart-2014c-minesweeper-{set}.{extension}"
            ))
        };
        let ours = run(judge("kickstart-2014c").arg(file("in")), "");
        assert_eq!(ours.stdout, fs::read_to_string(file("ans")).unwrap());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn code_jam() {
    for set in 1..=2 {
        let file = |extension| {
            shared_data(&format!(
                "contest/codejam-2014q-minesweeper-master-{set}.{extension}"
            ))
        };
        let check = |output: &str| -> Run {
            run(
                judge("codejam-2014q")
                    .arg("--check")
                    .arg(file("in"))
                    .arg("-"),
                output,
            )
        };
        let ours = run(judge("codejam-2014q").arg(file("in")), "").stdout;
        let official = fs::read_to_string(file("ans")).unwrap();
        assert_eq!(impossible_lines(&ours), impossible_lines(&official));
        assert_eq!([check(&ours).code, check(&official).code], [0, 0]);
    }
}
