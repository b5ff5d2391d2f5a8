//! Work spread over the threads that a budget allows, with results in a fixed order.
//!
//! Without the feature `parallel` everything runs on the calling thread. This module serves
//! gridwise's own front ends and is not a stable interface.

use std::sync::LazyLock;
use std::thread::available_parallelism;

use crate::Budget;

/// How many threads [`map`] uses under `budget`.
pub fn threads(budget: &Budget) -> usize {
    // Asking the pool would start it, which takes longer than a small job does.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| available_parallelism().map_or(1, usize::from));
    match budget.thread_limit() {
        _ if !cfg!(feature = "parallel") => 1,
        0 => *CORES,
        limit => limit,
    }
}

/// `work(item)` for each item, in the items' order.
pub fn map<T: Send, R: Send>(
    budget: &Budget,
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    map_with(budget, items, || (), |(), item| work(item))
}

/// Like [`map`], with scratch space made once for each thread.
///
/// Threads take items one at a time and in order, so uneven items still share out evenly.
pub fn map_with<T: Send, S, R: Send>(
    budget: &Budget,
    items: impl IntoIterator<Item = T>,
    new_scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    let workers = if items.len() > 1 {
        threads(budget).min(items.len())
    } else {
        1
    };
    match workers {
        #[cfg(feature = "parallel")]
        2.. => share_out(workers, items, new_scratch, work),
        _ => {
            let mut scratch = new_scratch();
            items
                .into_iter()
                .map(|item| work(&mut scratch, item))
                .collect()
        }
    }
}

#[cfg(feature = "parallel")]
fn share_out<T: Send, S, R: Send>(
    workers: usize,
    items: Vec<T>,
    new_scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let queue = std::sync::Mutex::new(items.into_iter().zip(&mut results));
    let take = || queue.lock().ok()?.next();
    let drain = || {
        let mut scratch = new_scratch();
        while let Some((item, result)) = take() {
            *result = Some(work(&mut scratch, item));
        }
    };
    rayon::in_place_scope(|scope| {
        (1..workers).for_each(|_| scope.spawn(|_| drain()));
        drain();
    });
    drop(queue);
    results.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_on_any_number_of_threads() {
        for threads in [0, 1, 2, 7] {
            let squares = map(&Budget::default().with_threads(threads), 0..500, |n| n * n);
            assert!(squares.into_iter().eq((0..500).map(|n| n * n)));
        }
    }
}
