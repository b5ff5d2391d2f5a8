//! Flags whose value is one of a few names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Other names that people know algorithms by.
const ALIASES: [(&str, &str); 6] = [
    ("astar", "a*"),
    ("astar", "a-star"),
    ("bfs", "dijkstra"),
    ("backtracker", "dfs"),
    ("backtracker", "recursive-backtracker"),
    ("division", "recursive-division"),
];

/// The value parser that picks one of `all` by its `name`.
pub fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let possible = move |&item: &T| {
        let aliases = ALIASES.iter().filter(|(own, _)| *own == name(item));
        PossibleValue::new(name(item)).aliases(aliases.map(|(_, alias)| alias))
    };
    PossibleValuesParser::new(all.iter().map(possible)).map(move |text| {
        let chosen = all.iter().find(|item| possible(item).matches(&text, true));
        *chosen.expect("clap lets only possible values through")
    })
}
