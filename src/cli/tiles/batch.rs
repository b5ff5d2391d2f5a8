//! Many cases on many threads, answered in order.

use std::time::{Duration, Instant};

use gridwise::{Budget, parallel};

use crate::shared::{Context, Limits};

/// A batch that takes less than this is followed by a larger one, and otherwise by a smaller.
const QUICK: Duration = Duration::from_millis(500);
/// The most cases in a batch, and the most cells, which bounds the answers that wait to be printed.
const MAX_CASES: usize = 4_096;
const MAX_CELLS: usize = 100_000;

/// Cuts cases into batches that keep the threads busy but keep no answer waiting long.
pub struct Batches {
    least: usize,
    most: usize,
    next: usize,
}

/// How one case uses the machine.
#[derive(Clone, Copy)]
pub enum Appetite {
    /// Mostly one thread, so others should run beside it.
    OneThread,
    /// Every thread, if it is slow.
    AllThreads,
    /// The whole memory ceiling, so it must run alone.
    AllMemory,
}

impl Batches {
    pub fn new(appetite: Appetite, context: &Context) -> Self {
        let threads = || parallel::threads(&context.quiet_budget());
        let (least, most) = match appetite {
            Appetite::OneThread => (threads(), MAX_CASES),
            Appetite::AllThreads => (1, MAX_CASES),
            Appetite::AllMemory => (1, 1),
        };
        Self {
            least,
            most,
            next: least,
        }
    }

    /// The next batch of `cases`, which is empty at their end.
    pub fn take<T>(
        &self,
        cases: &mut impl Iterator<Item = T>,
        cells: impl Fn(&T) -> usize,
    ) -> Vec<T> {
        let (mut batch, mut held) = (Vec::new(), 0);
        while batch.len() < self.next
            && held < MAX_CELLS
            && let Some(case) = cases.next()
        {
            held += cells(&case);
            batch.push(case);
        }
        batch
    }

    /// Does `work` on each case, under limits of its own. A lone case gets every thread.
    pub fn run<T: Send, R: Send>(
        &mut self,
        batch: Vec<T>,
        (limits, context): (&Limits, &Context),
        work: impl Fn(T, &Budget) -> R + Sync,
    ) -> Vec<R> {
        let (start, whole) = (Instant::now(), context.budget());
        let each = if batch.len() > 1 {
            whole.for_item()
        } else {
            whole.clone()
        };
        let results = parallel::map(&whole, batch, |case| {
            work(case, &limits.apply(each.clone()))
        });
        let next = if start.elapsed() < QUICK {
            self.next * 4
        } else {
            self.next / 2
        };
        self.next = next.min(self.most).max(self.least);
        results
    }
}
