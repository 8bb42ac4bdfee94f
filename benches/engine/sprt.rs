//! The sequential probability ratio test (SPRT): play only until the answer is plain.
//!
//! It weighs "no stronger" against "stronger by [`ELO_WORTH_HAVING`]", and is wrong
//! about one time in twenty either way. The two games of an opening count as one
//! result, which cancels out whatever the opening gave to one side.

pub const ELO_WORTH_HAVING: f64 = 40.0;
/// The logarithm of 0.95 / 0.05.
const ENOUGH_EVIDENCE: f64 = 2.944;

/// Whether the player is stronger, once that is known. Each result is a score from 0 to 1.
pub fn verdict(results: &[f64]) -> Option<bool> {
    let evidence = log_likelihood_ratio(results);
    (evidence.abs() >= ENOUGH_EVIDENCE).then_some(evidence > 0.0)
}

/// By the normal approximation.
fn log_likelihood_ratio(results: &[f64]) -> f64 {
    let (even, better) = (0.5, 1.0 / (1.0 + 10f64.powf(-ELO_WORTH_HAVING / 400.0)));
    let (mean, variance) = spread(results);
    results.len() as f64 * (better - even) * (2.0 * mean - even - better) / (2.0 * variance)
}

/// How far the mean may be from the truth, at 95%.
pub fn margin(results: &[f64]) -> f64 {
    1.96 * (spread(results).1 / results.len() as f64).sqrt()
}

/// The mean, and the variance with a win and a loss thrown in, lest a few like results seem certain.
fn spread(results: &[f64]) -> (f64, f64) {
    let mean = results.iter().sum::<f64>() / results.len() as f64;
    let squares = results.iter().chain(&[0.0, 1.0]).map(|result| (result - mean).powi(2));
    (mean, squares.sum::<f64>() / (results.len() + 2) as f64)
}
