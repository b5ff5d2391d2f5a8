//! IDs that every later release must read.

use gridwise::mines::Position;

#[test]
fn position_ids_never_change() {
    for (text, id) in [
        ("0123\n4567\n8*.?\n", "mines1-3x4-UAEjRWeJq2WuaqI"),
        ("1 3 1\n?1?\n", "mines1-1x3-ULGwAAAAAAAAAAFGzqiX"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap().id(), id);
        assert_eq!(id.parse::<Position>().unwrap().to_string(), text);
    }
}
