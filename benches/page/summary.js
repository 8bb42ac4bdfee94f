// Many timings in a few words.

/**
 * @param {number[]} times
 * @returns {string} the 95th percentile, and the median
 */
export function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [high, median] = [0.95, 0.5].map((share) => sorted[Math.ceil(times.length * share) - 1]);
  return `${Math.round(high)} ms (median ${Math.round(median)})`;
}
