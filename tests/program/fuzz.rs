//! The quick, seeded run of what `fuzz/run` does at length.

use crate::readers::READERS;
use crate::support::mutate;

#[test]
fn every_reader_accepts_its_samples_and_survives_their_mutations() {
    for reader in READERS {
        for sample in (reader.samples)() {
            assert!(
                (reader.read)(&sample),
                "{}: {}",
                reader.name,
                String::from_utf8_lossy(&sample)
            );
            let refused = (0..150)
                .filter(|&seed| !(reader.read)(&mutate(&sample, seed)))
                .count();
            assert!(refused > 0, "{} refuses nothing", reader.name);
        }
    }
}
