//! Runs every suite, or those named, each of which rewrites its table in the manual.

use std::process::{Command, ExitCode};

use gridwise_bench::root;

fn main() -> ExitCode {
    let named: Vec<String> = std::env::args().skip(1).collect();
    let suites = if named.is_empty() {
        all_suites()
    } else {
        named
    };
    let failed: Vec<&String> = suites.iter().filter(|suite| !passes(suite)).collect();
    if failed.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("failed: {failed:?}");
    ExitCode::FAILURE
}

fn all_suites() -> Vec<String> {
    let entries = root()
        .join("bench/src/bin")
        .read_dir()
        .expect("the suites' folder exists");
    let mut suites: Vec<String> = entries
        .filter_map(|entry| Some(entry.ok()?.path().file_stem()?.to_str()?.to_owned()))
        .collect();
    suites.sort();
    suites
}

fn passes(suite: &str) -> bool {
    Command::new("cargo")
        .args([
            "run",
            "--quiet",
            "--release",
            "--all-features",
            "--bin",
            suite,
        ])
        .current_dir(root().join("bench"))
        .status()
        .is_ok_and(|status| status.success())
}
