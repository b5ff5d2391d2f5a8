//! The public benchmark maps and pictures.

use std::fs::File;

use gridwise::Budget;
use gridwise::maze::{self, Maze, PrepareOptions, Prepared};
use gridwise::text::ReadOptions;

use crate::plain::{solved, steps};
use crate::support::shared_data;

fn open(name: &str) -> File {
    File::open(shared_data(&format!("maze/{name}"))).unwrap()
}

fn read(name: &str) -> Maze {
    maze::read(open(name), &ReadOptions::default())
        .next()
        .unwrap()
        .unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_pictures_have_their_known_lengths() {
    for (name, length) in [
        ("normal", 308),
        ("braid200", 596),
        ("combo400", 1008),
        ("perfect2k", 24668),
    ] {
        assert_eq!(steps(&read(&format!("{name}.png"))), Some(length));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_scenario_matches_and_every_path_can_be_walked() {
    for name in [
        "Berlin_0_512",
        "16room_000",
        "random512-10-0",
        "maze512-1-0",
    ] {
        let mut map = read(&format!("{name}.map"));
        let prepared = Prepared::new(&map, &PrepareOptions::default(), &Budget::default()).unwrap();
        let mut router = prepared.router();
        for (index, query) in maze::read_scenario(open(&format!("{name}.map.scen")))
            .map(Result::unwrap)
            .enumerate()
        {
            map.set_ends(query.from, query.to).unwrap();
            let walked = router
                .path(query.from, query.to)
                .map(|path| maze::check(&map, path.cells()).unwrap());
            assert!(query.agrees_with(walked), "{query:?}");
            if index % 100 == 0 {
                assert_eq!(solved(&map).length(), walked);
            }
        }
    }
}
