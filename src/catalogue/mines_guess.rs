//! Messages: mines_guess.
