//! Messages: contest.
