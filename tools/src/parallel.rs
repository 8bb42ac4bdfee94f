//! Independent trials, shared among the machine's cores.

use std::ops::Range;
use std::sync::Mutex;
use std::thread;

/// The result of a trial for each seed, in the order of the seeds.
pub fn for_each_seed<T: Send>(seeds: Range<u64>, trial: impl Fn(u64) -> T + Sync) -> Vec<T> {
    on_threads(cores(), seeds, trial)
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub fn on_threads<T: Send>(
    threads: usize,
    seeds: Range<u64>,
    trial: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    let (seeds, results) = (Mutex::new(seeds), Mutex::new(Vec::new()));
    let next_seed = || seeds.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(seed) = next_seed() {
                    let result = trial(seed);
                    results.lock().unwrap().push((seed, result));
                }
            });
        }
    });
    let mut results = results.into_inner().unwrap();
    results.sort_by_key(|&(seed, _)| seed);
    results.into_iter().map(|(_, result)| result).collect()
}
