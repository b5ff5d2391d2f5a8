//! Feeds the reader named by `READER` whatever libFuzzer makes of its samples, kept in `CORPUS`.
#![no_main]

#[path = "../../tests/program/readers.rs"]
mod readers;

use std::sync::LazyLock;
use std::{env, fs};

use readers::{READERS, Reader};

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = env::var("READER").expect("READER is set");
    READERS
        .iter()
        .find(|reader| reader.name == name)
        .expect("READER names a reader")
});

fn plant_samples() {
    let corpus = env::var("CORPUS").expect("CORPUS is set");
    for (index, sample) in (READER.samples)().iter().enumerate() {
        fs::write(format!("{corpus}/sample-{index}"), sample).expect("the corpus is writable");
    }
}

libfuzzer_sys::fuzz_target!(init: plant_samples(), |bytes: &[u8]| {
    (READER.read)(bytes);
});
