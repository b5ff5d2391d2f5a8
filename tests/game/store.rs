//! The folder of saves and records.

use std::fs;

use gridwise::ErrorCode;
use gridwise::game::{Game, Store};
use gridwise::mines::{Layout, Play};

use crate::boards::{after, mines_game};

#[test]
fn threads_that_win_at_once_lose_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let won = after(mines_game(), "f 1 4; f 3 4");
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                (0..5).for_each(|_| _ = Store::new(folder.path()).add_record(&won).unwrap())
            });
        }
    });
    assert_eq!(
        Store::new(folder.path()).records().unwrap().value.all()[0].wins,
        30
    );
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let (store, whole) = (Store::new(folder.path()), after(mines_game(), "1 1").save());
    let damages: [&[u8]; 4] = [
        b"",
        &whole.as_bytes()[..60],
        b"\0\xff\0",
        b"{\"version\":1}",
    ];
    for (damage, number) in damages.into_iter().zip(1..) {
        fs::write(folder.path().join("mines.json"), damage).unwrap();
        let (loaded, aside) = (
            store.load::<Play>().unwrap(),
            format!("mines.json.damaged-{number}"),
        );
        assert!(loaded.value.is_none() && loaded.set_aside.unwrap().to_string().ends_with(&aside));
        assert_eq!(fs::read(folder.path().join(aside)).unwrap(), damage);
    }
    fs::write(folder.path().join("records.json"), "[").unwrap();
    assert!(
        store
            .add_record(&after(mines_game(), "f 1 4; f 3 4"))
            .unwrap()
            .set_aside
            .is_some()
    );
    assert_eq!(
        fs::read(folder.path().join("records.json.damaged-1")).unwrap(),
        b"["
    );
}

#[test]
fn a_save_that_an_editor_has_rewritten_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let save = after(mines_game(), "1 1").save();
    let utf16 = format!("\u{feff}{}", save.replace(',', ",\r\n"));
    fs::write(
        folder.path().join("mines.json"),
        utf16
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    assert_eq!(
        Store::new(folder.path())
            .load::<Play>()
            .unwrap()
            .value
            .unwrap()
            .save(),
        save
    );
}

#[test]
fn records_from_a_newer_release_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (
        folder.path().join("records.json"),
        r#"{"version":2,"other":[]}"#,
    );
    fs::write(&path, newer).unwrap();
    let refused = Store::new(folder.path()).add_record(&after(mines_game(), "f 1 4; f 3 4"));
    assert_eq!(refused.unwrap_err().code(), ErrorCode::NewerVersion);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn finishing_one_game_does_not_remove_the_save_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let (store, game) = (Store::new(folder.path()), after(mines_game(), "1 1"));
    store.save(&game).unwrap();
    let other = Game::new(Play::new(Layout::from_rows(&[[true, false]]).unwrap()).unwrap());
    store.forget::<Play>(&other.id()).unwrap();
    assert!(store.has::<Play>());
    store.forget::<Play>(&game.id()).unwrap();
    assert!(!store.has::<Play>());
}
