// Many timings in a few words.

/**
 * @param {number[]} times
 * @param {number} share
 */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** @param {number[]} times */
export const median = (times) => percentile(times, 0.5);

/** @param {number[]} times */
export const percentile95 = (times) => percentile(times, 0.95);

/**
 * @param {number[]} times
 * @returns {string} the 95th percentile, and the median
 */
export function summary(times) {
  return `${Math.round(percentile95(times))} ms (median ${Math.round(median(times))})`;
}
