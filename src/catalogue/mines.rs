//! Messages: mines.
