//! Messages: text.
