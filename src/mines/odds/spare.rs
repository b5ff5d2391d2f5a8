//! A counter that each thread keeps between calls. Making one costs a tenth of an ordinary count.

use std::cell::Cell;

use super::counter::Counter;
use crate::{Budget, Stop};

/// A counter with more work or spots than this behind it holds too much memory to keep.
const MOST_KEPT: u64 = 1 << 12;

thread_local! {
    static SPARE: Cell<Option<Box<Counter<f64>>>> = const { Cell::new(None) };
}

/// Lends `count` a counter under `budget`, for a field of `spots`.
pub fn with_counter<T>(
    spots: usize,
    budget: &Budget,
    count: impl FnOnce(&mut Counter<f64>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let spare = SPARE.try_with(Cell::take).ok().flatten();
    let mut counter = spare.unwrap_or_else(|| Box::new(Counter::new(&Budget::default())));
    // The caller's budget may hold a listener, which must not outlive the call.
    let idle = std::mem::replace(&mut counter.budget, budget.clone());
    let answer = count(&mut counter)?;
    if counter.work.max(spots as u64) <= MOST_KEPT {
        counter.budget = idle;
        let _ = SPARE.try_with(|spare| spare.set(Some(counter)));
    }
    Ok(answer)
}
