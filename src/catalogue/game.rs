//! Messages: game.
