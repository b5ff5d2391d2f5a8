//! Thinking on another thread, so that the screen never freezes.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use gridwise::{Budget, Result, Stop};

/// Work that is done within this is waited for, so that the screen does not flicker.
const BLINK: Duration = Duration::from_millis(20);

/// Work under way. Dropping it cancels it.
pub struct Job<T> {
    budget: Budget,
    started: Instant,
    result: Receiver<Result<T>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(budget: Budget, work: impl FnOnce(&Budget) -> Result<T> + Send + 'static) -> Self {
        let ((sender, result), shared) = (mpsc::channel(), budget.clone());
        // The engines are tested on a main thread's stack, which is larger than a spawned one's.
        let worker = thread::Builder::new().stack_size(16 << 20);
        // A thread that cannot start drops its sender, which reads as cancelled work.
        let _ = worker.spawn(move || sender.send(work(&shared)).ok());
        Self {
            budget,
            started: Instant::now(),
            result,
        }
    }

    /// The result of the job in `slot`, which is then emptied, if it is ready.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T>> {
        let job = slot.as_ref()?;
        let result = match job
            .result
            .recv_timeout(BLINK.saturating_sub(job.started.elapsed()))
        {
            Ok(result) => result,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => Err(Stop::Cancelled.into()),
        };
        *slot = None;
        Some(result)
    }

    /// A spinner's frame.
    pub fn spinner(&self) -> char {
        ['|', '/', '-', '\\'][self.started.elapsed().as_millis() as usize / 150 % 4]
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
