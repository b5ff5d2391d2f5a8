//! Messages: cli.
