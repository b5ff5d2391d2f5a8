// What the WebAssembly module imports from its worker: a clock, and a way to report progress.

const MILLISECONDS_BETWEEN_REPORTS = 80;
let lastReport = 0;

export function milliseconds() {
  return performance.now();
}

/**
 * @param {string} stage
 * @param {number} done
 * @param {number | undefined} total
 */
export function report(stage, done, total) {
  if (milliseconds() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
  lastReport = milliseconds();
  self.postMessage({ progress: { stage, done, total } });
}
