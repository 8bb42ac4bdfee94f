//! The rule under which six in a row win nothing.

use fastrand::Rng;
use tictactoe::engine::{Level, Limit, Reason, Verdict};
use tictactoe::formats::link;
use tictactoe::rules::Outcome;

use crate::support::*;

/// X is to move, and d5 would make six. O has nothing.
const SIX_AT_D5: &str = "a5a1b5c1c5e1e5g1f5i1";

#[test]
fn a_move_wins_only_if_it_makes_a_run_of_five() {
    let (rng, mut sixes) = (&mut Rng::with_seed(1), 0);
    for board in ["9x9", "12x9", "9x19"].repeat(100) {
        let mut game = exactly_five(board, "");
        while game.outcome().is_none() {
            let (mover, cell) = (game.turn(), random_cell(&game, rng));
            let wins = winning_cells(&game, mover).contains(&cell);
            game.play(cell).unwrap();
            assert_eq!(game.outcome() == Some(Outcome::Won(mover)), wins, "{game:?}");
            let mut lines = game.shape().lines_through(cell);
            sixes += usize::from(!wins && lines.any(|line| game.board().sum(line).abs() == 5));
        }
    }
    assert!(sixes > 30, "only {sixes}");
}

#[test]
fn a_five_wins_though_the_same_move_makes_six_and_only_the_five_is_drawn() {
    let game = exactly_five("9x9", &format!("{SIX_AT_D5}d6a9d7c9d8f9d4h9d5"));
    let drawn: Vec<_> = game.winning_lines().map(|line| game.shape().name(line.ends().0)).collect();
    assert_eq!(drawn, ["d8"]);
}

#[test]
fn no_level_takes_six_for_a_win_or_a_threat() {
    // Each side in turn can make five at h9, and X six at d5.
    let to_win = exactly_five("9x9", &format!("{SIX_AT_D5}d9c9e9a3f9i3g9i7"));
    let to_block = exactly_five("9x9", &format!("{SIX_AT_D5}d9c9e9a3f9i3g9"));
    for (level, game) in [Level::Medium, Level::Hard, Level::Expert]
        .into_iter()
        .flat_map(|level| [(level, &to_win), (level, &to_block)])
        .chain([(Level::Easy, &to_win)])
    {
        for seed in 0..4 {
            assert_eq!(game.shape().name(choice(level, game, seed, NO_TIME)), "h9", "{level:?}");
        }
    }
    let game = exactly_five("9x9", SIX_AT_D5);
    let hint = engine(1).hint(&game, Limit::Nodes(20_000)).unwrap();
    assert!(
        !matches!(Reason::of(&game, hint.cell), Reason::Completes(_))
            && hint.verdict != Verdict::Win(1)
    );
}

#[test]
fn a_proved_win_comes_in_time_against_every_reply() {
    let (mut engine, mut wins) = (engine(1), 0);
    for seed in 0..12 {
        let mut game = exactly_five("10x10", "");
        while game.outcome().is_none() {
            let hint = engine.hint(&game, Limit::Nodes(3_000)).unwrap();
            if let Verdict::Win(moves @ 3..=5) = hint.verdict {
                let game = after(&game, hint.cell);
                for reply in game.board().free_cells() {
                    let left = engine.hint(&after(&game, reply), Limit::Nodes(60_000)).unwrap();
                    assert!(matches!(left.verdict, Verdict::Win(left) if left < moves), "{game:?}");
                }
                wins += 1;
                break;
            }
            let seed = 100 * seed + game.moves().len() as u64;
            let level = [Level::Hard, Level::Medium][game.moves().len() % 2];
            game.play(choice(level, &game, seed, NO_TIME)).unwrap();
        }
    }
    assert!(wins > 5, "only {wins}");
}

#[test]
fn a_link_names_the_rule_before_the_board() {
    let game = exactly_five("9x9", "e5");
    let text = link::write(&link::Link::new(game.clone()));
    assert_eq!(text, "moves=e5&first=X&x=human&o=human&line=5&rule=exact&board=9x9");
    assert_eq!(link::read(&text.to_uppercase()).unwrap().unwrap().game, game);
    assert_ne!(link::read(&text.replace("exact", "freestyle")).unwrap().unwrap().game, game);

    let no_room = "that rule needs 5 in a row, on a board of at least 9×9";
    for (from, to, cause) in [
        ("exact", "caro", "rule must be freestyle, exact or renju, not “caro”"),
        ("9x9", "19x8", no_room),
        ("line=5", "line=6", no_room),
    ] {
        assert_eq!(link::read(&text.replace(from, to)).unwrap_err().to_string(), cause);
    }
}
