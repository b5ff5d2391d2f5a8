//! Messages: page.
