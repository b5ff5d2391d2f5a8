//! Processor time, which other load on the machine disturbs far less than the wall clock.

use std::hint::black_box;

fn processor_seconds() -> f64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: `time` is a valid place for the answer.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

/// What `work` gives, and the processor seconds that it took on all threads.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = processor_seconds();
    let result = black_box(work());
    (result, processor_seconds() - start)
}

/// Like [`timed`], keeping the fastest of `runs`.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, f64) {
    let all = (0..runs).map(|_| timed(&mut work));
    all.min_by(|a, b| a.1.total_cmp(&b.1))
        .expect("at least one run")
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// A time to three figures, in a unit that suits it.
pub fn seconds(time: f64) -> String {
    match time {
        1.0.. => format!("{} s", three_figures(time)),
        1e-3.. => format!("{} ms", three_figures(time * 1e3)),
        _ => format!("{} µs", three_figures(time * 1e6)),
    }
}

pub(crate) fn three_figures(value: f64) -> String {
    let decimals = match value {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}
