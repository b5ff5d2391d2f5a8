//! What people keep. Later releases must pass these unchanged.

use gridwise::tiles::{self, Board, GenerateOptions, Goal, Scale, Tables};
use gridwise::{Budget, Size};

#[test]
fn ids_are_permanent() {
    let classic: Board = "2 3 4 1 5 x 7 6 8".parse().unwrap();
    assert_eq!(classic.id(), "tiles1-3x3-AgMEAQUABwYIgO66Jw");
    assert_eq!("tiles1-3x3-AgMEAQUABwYIgO66Jw".parse(), Ok(classic));
    // Over 256 cells a tile takes two bytes.
    let wide = Goal::BlankLast.board(Size::new(1, 257)).unwrap().id();
    assert!(
        wide.starts_with("tiles1-1x257-AQACAAMA") && wide.ends_with("AAAEAAANO0Uc"),
        "{wide}"
    );
}

#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let generate = |size, distance| {
        let mut options = GenerateOptions::default();
        (options.size, options.distance, options.seed) = (size, distance, 1);
        tiles::generate(&options, &Budget::default())
            .unwrap()
            .tiles()
            .to_vec()
    };
    assert_eq!(
        generate(Size::new(4, 4), None),
        [10, 11, 4, 14, 0, 1, 8, 9, 7, 15, 6, 5, 12, 13, 2, 3]
    );
    assert_eq!(
        generate(Size::new(3, 3), Some(20)),
        [0, 5, 3, 1, 8, 2, 4, 6, 7]
    );
    assert_eq!(
        generate(Size::new(3, 4), Some(30)),
        [2, 10, 3, 7, 0, 6, 11, 8, 4, 1, 9, 5]
    );
}

/// A file that holds other bytes under the same name needs a new version.
#[test]
#[cfg(target_endian = "little")]
fn table_files_of_version_1_keep_their_contents() {
    let folder = tempfile::tempdir().unwrap();
    let tables = Tables::in_folder(folder.path());
    tables
        .build(
            Size::new(2, 5),
            &Goal::BlankLast,
            Scale::Default,
            &Budget::default(),
        )
        .unwrap();
    let bytes = std::fs::read(folder.path().join("v1-5x2-7e-1.table")).unwrap();
    assert_eq!(
        sha1_smol::Sha1::from(bytes).digest().to_string(),
        "6e3c2777eee96adc013a1b7943031cf6a9c9e269"
    );
}
