//! `maze scen`.

use std::fs;

use serde_json::json;

use crate::support::{Run, gridwise, mutate};

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n..@.\n";

/// Runs a scenario whose lines are `queries`, beside its map.
fn run(flags: &str, map_path: &str, queries: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let lines: String = queries
        .iter()
        .map(|query| format!("0\t{map_path}\t4\t3\t{query}\r\n\r\n"))
        .collect();
    fs::write(folder.path().join("my map.map"), MAP).unwrap();
    fs::write(
        folder.path().join("a.scen"),
        format!("version 1.0\r\n{lines}"),
    )
    .unwrap();
    gridwise(
        &format!(
            "maze scen {flags} '{}'",
            folder.path().join("a.scen").display()
        ),
        "",
    )
}

#[test]
fn real_files_have_rounded_lengths_stale_paths_and_zero_for_no_path() {
    for path in ["my map.map", "gone/maps/my map.map", r"C:\maps\my map.map"] {
        let run = run(
            "--json",
            path,
            &["0 0 1 2 2.41", "1 1 1 1 0", "0 0 3 0 0", "2 0 0 0 0"],
        );
        let found: Vec<_> = run
            .objects()
            .iter()
            .map(|answer| json!([answer["status"], answer["length"], answer["expected"]]))
            .collect();
        let expected = json!([
            ["solved", 1.0 + 2f64.sqrt(), 2.41],
            ["solved", 0, 0.0],
            ["unreachable", null, 0.0],
            ["unreachable", null, 0.0]
        ]);
        assert_eq!((run.code, json!(found)), (0, expected));
    }
}

#[test]
fn a_length_that_differs_is_reported_and_not_copied() {
    assert_eq!(run("", "my map.map", &["0 0 0 2 2.01"]).code, 0);
    for query in ["0 0 0 2 2.02", "0 0 0 2 0", "0 0 3 0 5"] {
        assert_eq!(run("", "my map.map", &[query]).code, 1, "{query}");
    }
    assert_eq!(
        run("", "my map.map", &["0 0 0 2 7"]).stdout,
        "r1c1\tr3c1\t2\tline 2 expects 7\n"
    );
}

#[test]
fn a_bad_line_loses_no_other_answer() {
    let run = run(
        "--json",
        "my map.map",
        &["0 0 4 0 1", "0 x 1 0 1", "0 0", "0 0 1 0 1"],
    );
    let codes: Vec<_> = run
        .objects()
        .iter()
        .map(|answer| json!([answer["error"]["code"], answer["error"]["line"]]))
        .collect();
    assert_eq!(
        (run.code, json!(codes)),
        (
            2,
            json!([
                ["off_grid", 2],
                ["bad_symbol", 4],
                ["row_length", 6],
                [null, null]
            ])
        )
    );
}

#[test]
fn the_map_can_be_named_and_a_missing_one_is_one_error() {
    let missing = run("--json", "other.map", &["0 0 1 0 1", "0 0 1 0 1"]);
    assert!(
        missing.code == 2
            && missing.object()["status"] == "error"
            && missing.stderr.contains("--map")
    );
    let named = gridwise(
        "maze scen --json --map examples/maze/yard.map",
        "version 1\n0 other.map 12 6 0 0 1 0 1\n",
    );
    assert_eq!((named.code, &named.object()["length"]), (0, &json!(1)));
    assert_eq!(run("--timeout 0", "my map.map", &["0 0 1 0 1"]).code, 3);
    for input in ["", "version 1\n", "version 2\n"] {
        assert_eq!(gridwise("maze scen", input).code, 2);
    }
}

#[test]
fn damaged_scenarios_never_panic() {
    let valid = "version 1\n0\ta.map\t4\t3\t0\t0\t1\t2\t2.41\n";
    let refused = (0..3000).filter(|&seed| {
        gridwise::maze::read_scenario(&mutate(valid, seed)[..]).any(|query| query.is_err())
    });
    assert!(refused.count() > 1000);
}
