//! The README and the manual tell the truth: their examples run, and their links lead somewhere.
#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;
mod transcript;

use std::fs;
use std::path::{Path, PathBuf};

use transcript::Example;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = [
        root.to_owned(),
        root.join("docs"),
        root.join("docs/benchmarks"),
    ];
    let entries = folders
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

#[test]
fn every_console_example_prints_what_its_page_shows() {
    let (mut examples, mut faults) = (0, Vec::new());
    for page in pages() {
        for example in Example::all_in(&fs::read_to_string(&page).unwrap()) {
            examples += 1;
            let printed = example.run();
            if !example.allows(&printed) {
                faults.push(format!(
                    "{}: $ {}\n{printed}",
                    page.display(),
                    example.command
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(examples > 20, "only {examples} examples were found");
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .filter(|link| !link.starts_with("http"))
        {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}

#[test]
fn a_transcript_is_matched_line_by_line() {
    let page = "```console\n$ gridwise x\na\n...\nd\n```\n```sh\n$ gridwise y\n```";
    let [example] = &Example::all_in(page)[..] else {
        panic!("one example")
    };
    assert!(example.allows("a\nb\nc\nd\n") && example.allows("a\nd"));
    assert!(!example.allows("a\nb\n") && !example.allows("a\nd\ne"));
}
