//! Messages: mines_generate.
