//! Messages: screens.
