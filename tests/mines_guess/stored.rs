//! What later releases must keep: a seed and a game number deal the same layout.

use gridwise::Budget;
use gridwise::mines::{Effort, Preset, replay_bot};

#[test]
fn a_seeded_game_keeps_its_layout() {
    let options = crate::bot::options(Preset::Beginner, Effort::Fast, 1);
    let game = replay_bot(&options, 3, &Budget::default()).unwrap();
    assert_eq!(game.layout.id(), "mines1-9x9-TECACEQGEgAAAAgAAAAAAFgNQn8");
}
