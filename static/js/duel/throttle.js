/**
 * Wraps a job so that it runs at once when it is rare, and at most once in a gap when it is not.
 * @param {number} gap In milliseconds.
 * @param {() => void} job
 */
export function throttle(gap, job) {
  let resting = false;
  let wanted = false;
  return function run() {
    wanted = resting;
    if (resting) return;
    resting = true;
    job();
    setTimeout(() => {
      resting = false;
      if (wanted) run();
    }, gap);
  };
}

/**
 * Wraps a job so that it waits until the page has been drawn, and does not hold up a tap.
 * @param {() => void} job
 */
export function onceDrawn(job) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() =>
      setTimeout(() => {
        waiting = false;
        job();
      }),
    );
  };
}
