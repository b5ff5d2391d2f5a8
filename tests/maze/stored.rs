//! IDs and seeded mazes that every later release must keep.

use gridwise::maze::{Generator, Maze};

use crate::plain::generated;

#[test]
fn ids_keep_their_meaning() {
    for (id, text) in [
        (
            "maze1-5x5-AAAAAAAYAAAAQgGHAA-miBU",
            include_str!("../../examples/maze/classic.txt"),
        ),
        (
            "maze1-7x11-CgAAAAAOAAAAvkytTB_gwyWU",
            include_str!("../../examples/maze/rooms.txt"),
        ),
        (
            "maze1-6x12-AQAAAABHAAAAAIADIAMyPAAAjAYYnw",
            include_str!("../../examples/maze/yard.map"),
        ),
    ] {
        let maze: Maze = text.parse().unwrap();
        assert_eq!(maze.id(), id);
        assert_eq!(Maze::from_id(id), Ok(maze));
    }
}

#[test]
fn a_seed_gives_the_same_maze_everywhere() {
    for (algorithm, braid, id) in [
        (
            Generator::Backtracker,
            0.0,
            "maze1-9x13-CAEAAABzAAAA_lLqilsq-gH9lUtQ",
        ),
        (
            Generator::Backtracker,
            0.5,
            "maze1-9x13-CAEAAABzAAAA_hLqilsq-gGE4EAU",
        ),
        (
            Generator::Prim,
            0.0,
            "maze1-9x13-CAEAAABzAAAAfjEvxnnk-AFtwjTG",
        ),
        (
            Generator::Kruskal,
            0.0,
            "maze1-9x13-CAEAAABzAAAAfl8IJ9Ws-gFzNqJZ",
        ),
        (
            Generator::Wilson,
            0.0,
            "maze1-9x13-CAEAAABzAAAAftoJftki_AGNo_SK",
        ),
        (
            Generator::Eller,
            0.0,
            "maze1-9x13-CAEAAABzAAAAflqoAv-w-wFBjA_Y",
        ),
        (
            Generator::Division,
            0.0,
            "maze1-9x13-CAEAAABzAAAAfpRZg1dz-gG7E0gU",
        ),
    ] {
        assert_eq!(generated(4, 6, algorithm, braid, 7).id(), id);
    }
}
