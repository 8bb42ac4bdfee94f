use fastrand::Rng;
use tictactoe::engine::{Level, Limit, Verdict};
use tictactoe::rules::{Game, Outcome, Shape};

use crate::minimax::{Minimax, merit};
use crate::solver::endgame;
use crate::support::*;

/// Checks each claim about some endgames against minimax, and counts the wins and losses among them.
fn true_claims(shape: Shape, games: usize, rng: &mut Rng) -> usize {
    let (mut engine, mut claims) = (engine(1), 0);
    for game in (0..games).filter_map(|_| endgame(shape, rng)) {
        let mut minimax = Minimax::default();
        // With little work the proofs are cut short at every stage.
        for nodes in [60, 2_000] {
            for (cell, verdict) in outcomes(&mut engine, &game, Limit::Nodes(nodes)) {
                let (claimed, truth) = (merit(verdict), merit(minimax.verdict(&game, cell)));
                // The result must be right; the distance may be too long.
                let is_true = claimed.signum() == truth.signum() && claimed.abs() <= truth.abs();
                assert!(is_true || matches!(verdict, Verdict::Estimate(_)), "{cell:?} in {game:?}");
                claims += usize::from(claimed != 0);
            }
        }
    }
    claims
}

#[test]
fn what_is_called_proved_is_true() {
    let rng = &mut Rng::with_seed(1);
    let for_the_solver =
        [(6, 5, 4), (6, 6, 5), (7, 4, 4), (13, 2, 3), (7, 7, 6), (9, 3, 4), (8, 8, 5), (19, 3, 18)];
    let for_the_search = [(9, 9, 5), (13, 5, 5), (17, 4, 4), (10, 7, 6)];
    for sizes in [&for_the_solver[..], &for_the_search] {
        let shapes = sizes.iter().map(|&(columns, rows, line)| Shape::new(columns, rows, line));
        let claims: usize = shapes.map(|shape| true_claims(shape.unwrap(), 25, rng)).sum();
        assert!(claims > 100, "only {claims} on {sizes:?}");
    }
}

#[test]
fn what_is_called_proved_is_true_under_exactly_five() {
    let rng = &mut Rng::with_seed(1);
    for board in ["9x9", "11x9"] {
        let claims = true_claims(exactly_five(board, "").shape(), 60, rng);
        assert!(claims > 100, "only {claims} on {board}");
    }
}

#[test]
fn a_proved_win_comes_within_its_distance_against_any_reply() {
    let (mut engine, mut replies_tried) = (engine(1), 0);
    for row in rows(include_str!("../data/forced-wins.tsv")).take(10) {
        let game = game("15x15", 5, row[0]);
        let hint = engine.hint(&game, Limit::Nodes(100_000)).unwrap();
        let Verdict::Win(moves) = hint.verdict else { panic!("no win found in {row:?}") };
        let game = after(&game, hint.cell);
        for reply in game.board().free_cells() {
            let verdict = engine.hint(&after(&game, reply), Limit::Nodes(100_000)).unwrap().verdict;
            assert!(
                matches!(verdict, Verdict::Win(left) if left < moves),
                "{verdict:?} after {reply:?} in {row:?}"
            );
            replies_tried += 1;
        }
    }
    assert!(replies_tried > 1_000);
}

/// In each, the likely defences are soon seen to lose. A proof must go on to try the rest.
#[test]
fn a_position_that_looks_hopeless_is_proved_lost() {
    for moves in [
        "h10h8d12f7f12i9e12g12i10",
        "e11h8g7i8g8g9h9i10i7h7g6j8k8i11g4",
        "e11h8g7i8g8g9h9i10i7h7g6j8k8i11i9",
    ] {
        let hint = engine(1).hint(&game("15x15", 5, moves), Limit::Nodes(900_000)).unwrap();
        assert!(matches!(hint.verdict, Verdict::Win(_)), "{:?} in {moves}", hint.verdict);
    }
}

#[test]
fn expert_converts_forced_wins_of_up_to_eleven_plies() {
    // The longer ones are a matter of strength, which the benchmark measures.
    for row in rows(include_str!("../data/forced-wins.tsv")).take(13) {
        let (start, mut engine) = (game("15x15", 5, row[0]), engine(1));
        let (outcome, end) = play_out(start.clone(), |game| {
            engine.choose(Level::Expert, game.board(), game.turn(), Limit::Nodes(100_000)).unwrap()
        });
        assert_eq!(outcome, Outcome::Won(start.turn()), "{row:?}");
        assert!(
            end.moves().len() - start.moves().len() <= row[1].parse::<usize>().unwrap() + 6,
            "{row:?} took {}",
            end.moves().len() - start.moves().len()
        );
    }
}

#[test]
fn a_limit_on_work_is_kept_and_gives_the_same_move_every_time() {
    let game = game("15x15", 5, "j12j13m8");
    let search = || {
        let mut engine = engine(7);
        (
            engine.choose(Level::Expert, game.board(), game.turn(), Limit::Nodes(30_000)),
            engine.nodes(),
        )
    };
    assert_eq!(search(), search());
    assert!((30_000..30_100).contains(&search().1));
}

#[test]
fn hard_plays_alike_whatever_the_limit() {
    let game = game("15x15", 5, "j12j13m8k11");
    for seed in 0..5 {
        assert_eq!(
            choice(Level::Hard, &game, seed, NO_TIME),
            choice(Level::Hard, &game, seed, Limit::Nodes(1 << 30))
        );
    }
}

/// Change these only with a change that is meant to alter the engine's play.
#[test]
fn the_moves_for_a_seed_and_a_limit_on_work_are_pinned() {
    let lines = Level::ALL.map(|level| {
        let play_on = |game: Game, seed| {
            unfinished(after(&game, choice(level, &game, seed, Limit::Nodes(20_000))))
        };
        let game = (0..8).fold(game("15x15", 5, "j12j13m8"), play_on);
        game.moves()[3..].iter().map(|&cell| game.shape().name(cell)).collect::<String>()
    });
    let pinned = [
        "i13k13i12i11g10h10l14",
        "h11i12h12h10i11j11k10j10",
        "i11k10i12h11i13i10i14i15",
        "h11i12h12h10i11g11g13j10",
        "i9j7k11e6h6k9k6h10",
    ];
    assert_eq!(lines, pinned);
}
