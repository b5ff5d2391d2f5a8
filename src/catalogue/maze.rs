//! Messages: maze.
