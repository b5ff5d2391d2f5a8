//! The one adapter to a SAT solver.
