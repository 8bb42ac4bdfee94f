//! Seeded runs with take-backs, in which messages are lost, repeated and out of order, with two devices on each side.

use fastrand::Rng;

use super::{ID, friend};
use crate::app::friend::{LocalMatch, Match};
use crate::rules::{Cell, Mark, Shape};

fn act(device: &mut LocalMatch, rng: &mut Rng) {
    match rng.u32(..40) {
        0 => device.resign(),
        1..=9 => device.show_next_game(),
        10..=17 => device.take_back(),
        _ => device.play(Cell::new(rng.usize(..9))),
    }
}

/// The devices after a run, and every state that any of them has held.
fn run(seed: u64) -> ([LocalMatch; 4], Vec<Match>) {
    let rng = &mut Rng::with_seed(seed);
    let start = Match::new(ID.into(), true, friend::Terms::plain(Shape::PRESETS[0]));
    let mut devices =
        [Mark::X, Mark::O, Mark::X, Mark::O].map(|side| LocalMatch::new(start.clone(), side, 0));
    let mut sent = vec![start];
    for _ in 0..600 {
        let device = &mut devices[rng.usize(..4)];
        let before = device.state.clone();
        if rng.bool() {
            act(device, rng);
        } else {
            let reach = if rng.u32(..8) == 0 { sent.len() } else { sent.len().min(3) };
            let text = friend::text::write(&sent[sent.len() - 1 - rng.usize(..reach)], None);
            device.merge(&friend::text::read_message(&text).unwrap().unwrap(), 0);
        }
        if device.state != before {
            assert!(
                device.state.has_news_for(&before) && !before.has_news_for(&device.state),
                "seed {seed}"
            );
            sent.push(device.state.clone());
        }
        // Each game up to the one on screen has counted once, and that one if it is over.
        let (shown, tally) = device.shown();
        let counted = tally.wins[Mark::X] + tally.wins[Mark::O] + tally.draws;
        assert_eq!(counted, device.showing - u32::from(shown.outcome().is_none()), "seed {seed}");
    }
    (devices, sent)
}

#[test]
fn once_each_has_heard_the_others_all_show_the_same_and_no_result_counts_twice() {
    let (mut games, mut take_backs) = (0, 0);
    for seed in 0..300 {
        let (mut devices, sent) = run(seed);
        take_backs += sent.iter().filter(|state| state.take_backs > 0).count();
        for _ in 0..3 {
            for state in devices.clone().map(|device| device.state) {
                devices.iter_mut().for_each(|device| device.merge(&state, 0));
            }
            devices.iter_mut().for_each(LocalMatch::show_next_game);
        }
        for device in &devices {
            assert_eq!(
                (&device.state, device.shown()),
                (&devices[0].state, devices[0].shown()),
                "seed {seed}"
            );
        }
        games += devices[0].state.number;
    }
    assert!(games > 1_500 && take_backs > 1_500, "only {games} games, {take_backs} take-backs");
}

#[test]
fn the_order_is_total() {
    for seed in 0..20 {
        let (_, mut states) = run(seed);
        // Joining is merged apart from the order.
        states.iter_mut().for_each(|state| state.is_joined = true);
        states.sort_by(|a, b| a.is_further_than(b).cmp(&b.is_further_than(a)));
        for (index, earlier) in states.iter().enumerate() {
            for later in &states[index..] {
                assert_eq!(
                    (later.is_further_than(earlier), earlier.is_further_than(later)),
                    (later != earlier, false)
                );
            }
        }
    }
}
