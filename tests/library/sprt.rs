//! The sequential test that stops the benchmark's matches.

#[path = "../../benches/engine/sprt.rs"]
mod sequential;

use fastrand::Rng;
use sequential::{ELO_WORTH_HAVING, margin, verdict};

/// Of 400 matches with a player that is so much stronger, how many find it stronger.
fn accepted(elo: f64) -> usize {
    let (chance, rng) = (1.0 / (1.0 + 10f64.powf(-elo / 400.0)), &mut Rng::with_seed(1));
    let mut play = || {
        let mut results = Vec::new();
        loop {
            results.push((0..2).filter(|_| rng.f64() < chance).count() as f64 / 2.0);
            if let Some(is_stronger) = verdict(&results) {
                return is_stronger;
            }
        }
    };
    (0..400).filter(|_| play()).count()
}

#[test]
fn it_errs_about_one_time_in_twenty() {
    assert!((8..32).contains(&accepted(0.0)));
    assert!((368..392).contains(&accepted(ELO_WORTH_HAVING)));
}

#[test]
fn a_few_like_results_are_not_certain() {
    assert_eq!(verdict(&[1.0, 1.0]), None);
    assert!(margin(&[0.5; 4]) > 0.25);
}
