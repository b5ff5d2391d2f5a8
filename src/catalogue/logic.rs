//! Messages: logic.
