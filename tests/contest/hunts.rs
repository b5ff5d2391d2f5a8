//! Every wrong solution is caught and shrunk, and no right one is accused.

use std::process::Command;

use gridwise::Budget;
use gridwise::contest::{self, Ending, Problem, Run, StressOptions};

use crate::support::run;
use crate::{SOLUTIONS, problem, stress, stress_in};

/// The problem, the mistake, its verdict, and the most characters (white space apart) of its input.
const BUGS: [(&str, &str, &str, usize); 34] = [
    ("lanqiao-549", "swapped-sides", "WA", 4),
    ("lanqiao-549", "index-above-zero", "WA", 4),
    ("luogu-b4167", "flag-not-reset", "WA", 7),
    ("luogu-b4167", "last-subset-skipped", "WA", 4),
    ("luogu-b4167", "zeros-unchecked", "WA", 6),
    ("luogu-p2670", "missing-offset", "WA", 6),
    ("luogu-p2670", "array-one-short", "RE", 104),
    ("luogu-p2327", "mine-past-the-end", "WA", 3),
    ("luogu-p2327", "negative-mines", "WA", 5),
    ("uva-10189", "no-blank-line", "WA", 8),
    ("uva-10189", "field-not-cleared", "WA", 9),
    ("codeforces-984b", "dots-unchecked", "WA", 4),
    ("codeforces-984b", "no-eight", "WA", 11),
    ("kickstart-2014c", "four-way-flood", "WA", 11),
    ("kickstart-2014c", "numbers-clicked-first", "WA", 11),
    ("codejam-2014q", "lone-cell-forgotten", "WA", 4),
    ("codejam-2014q", "cell-left-over", "WA", 4),
    ("acwing-844", "never-up", "WA", 32),
    ("acwing-844", "never-left", "WA", 32),
    ("acwing-844", "stack", "WA", 32),
    ("acwing-844", "square-bounds", "WA", 4),
    ("acwing-844", "start-is-never-the-goal", "WA", 3),
    ("acwing-845", "rows-wrap", "WA", 9),
    ("acwing-845", "depth-limit-30", "WA", 9),
    ("acwing-845", "blank-in-inversions", "WA", 9),
    ("acwing-179", "path-backwards", "WA", 9),
    ("acwing-179", "estimate-too-high", "WA", 9),
    ("luogu-p1379", "leading-zero-lost", "RE", 9),
    ("luogu-p1379", "estimate-too-high", "WA", 9),
    ("uva-10181", "no-line-when-solved", "WA", 45),
    ("uva-10181", "blank-row-ignored", "WA", 23),
    ("uva-10181", "rows-wrap", "WA", 23),
    ("uva-10189", "missing-offset", "WA", 8),
    ("kickstart-2014c", "index-above-zero", "WA", 11),
];

fn length(input: &str) -> usize {
    input.split_whitespace().map(str::len).sum()
}

#[test]
fn no_right_solution_is_accused() {
    for problem in Problem::ALL {
        let run = stress(&format!("{} --json", problem.name()), problem.name());
        let report = run.object();
        assert_eq!(
            (run.code, &report["verdict"], &report["passed"]),
            (0, &"AC".into(), &200.into()),
            "{run:?}"
        );
        assert!(
            report["input"].is_null() && report["expected"].is_null() && report["got"].is_null()
        );
    }
}

#[test]
fn every_wrong_solution_is_caught_and_shrunk() {
    for (name, bug, verdict, longest) in BUGS {
        let run = stress(&format!("{name} --json"), &format!("{name} {bug}"));
        let report = run.object();
        let text = |key: &str| report[key].as_str().unwrap_or_default();
        assert_eq!((run.code, text("verdict")), (1, verdict), "{bug}: {run:?}");
        assert!(length(text("input")) <= longest, "{bug}: {}", text("input"));
        let is_right = |output| {
            problem(name)
                .check(text("input"), output, &Budget::default())
                .unwrap()
                .is_none()
        };
        assert!(
            is_right(text("expected")) && !is_right(text("got")),
            "{bug}"
        );
    }
}

#[test]
fn a_search_that_never_ends_is_a_tle_on_a_tidy_board() {
    let report = stress(
        "acwing-845 --json --timeout 1",
        "acwing-845 no-parity-check",
    )
    .object();
    assert_eq!(
        (&report["verdict"], &report["input"]),
        (&"TLE".into(), &"1 2 3 4 5 6 8 7 x\n".into())
    );
}

#[test]
fn a_mistake_that_needs_a_long_answer_is_caught() {
    let report = stress("acwing-844 --json --no-shrink", "acwing-844 small-infinity").object();
    assert_eq!(
        (&report["verdict"], &report["got"]),
        (&"WA".into(), &"1000\n".into())
    );
}

/// The edge cases are small already, so here the shrinker starts from large random tests.
#[test]
fn large_failures_shrink_to_a_glance() {
    for (name, bug, longest) in [
        ("acwing-844", "never-up", 32),
        ("acwing-844", "never-left", 32),
        ("luogu-p2670", "missing-offset", 6),
        ("luogu-b4167", "zeros-unchecked", 12),
        ("luogu-p2327", "mine-past-the-end", 4),
        ("uva-10189", "field-not-cleared", 12),
        ("codeforces-984b", "no-eight", 11),
        ("kickstart-2014c", "four-way-flood", 18),
        ("codejam-2014q", "cell-left-over", 4),
    ] {
        let program = |input: &str| {
            let output = run(Command::new(&*SOLUTIONS).args([name, bug]), input).stdout;
            Ok(Run::new(Ending::Finished, output))
        };
        let failures = problem(name).tests(200, 1).skip(150).filter_map(|input| {
            let mut options = StressOptions::default();
            options.input = Some(input);
            contest::stress(problem(name), program, &options, &Budget::default())
                .unwrap()
                .failure
        });
        let inputs: Vec<String> = failures.take(2).map(|failure| failure.input).collect();
        assert!(
            inputs.len() == 2 && inputs.iter().all(|input| length(input) <= longest),
            "{bug}: {inputs:?}"
        );
    }
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    let hunt = |threads| {
        stress(
            &format!("179 --json --threads {threads}"),
            "acwing-179 estimate-too-high",
        )
        .stdout
    };
    let alone = hunt(1);
    assert!(alone.contains(r#""verdict":"WA""#), "{alone}");
    assert_eq!(alone, hunt(4));
}

#[test]
fn the_printed_command_repeats_the_failure() {
    let folder = tempfile::tempdir().unwrap();
    let first = run(
        &mut stress_in(
            folder.path(),
            "844 --json --save 'my case.in'",
            "acwing-844 stack",
        ),
        "",
    )
    .object();
    assert_eq!(
        first["input"],
        std::fs::read_to_string(folder.path().join("my case.in")).unwrap()
    );
    let line = first["repeat"].as_str().unwrap().replace('\\', "\\\\");
    let line = line.replacen("gridwise stress", "stress --json", 1);
    let again = run(&mut crate::gridwise_in(folder.path(), &line), "").object();
    assert_eq!(
        (&again["input"], &again["got"]),
        (&first["input"], &first["got"])
    );
}

/// The manual's program is in C++; `never-up` makes the same mistake.
#[test]
fn the_manual_shows_what_the_hunt_prints() {
    for (lang, page) in [
        ("en", include_str!("../../docs/contests.md")),
        ("zh", include_str!("../../docs/contests.zh-CN.md")),
    ] {
        let printed = stress(&format!("acwing-844 --lang {lang}"), "acwing-844 never-up").stdout;
        let (report, _) = printed.split_once(" -- ").unwrap();
        assert!(page.contains(report), "{report}");
    }
}
