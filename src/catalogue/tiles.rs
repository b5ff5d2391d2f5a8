//! Messages: tiles.
