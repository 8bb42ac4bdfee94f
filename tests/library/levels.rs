use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::engine::{Level, Limit, priorities};
use tictactoe::rules::{Cell, Game, Mark, Outcome};

use crate::support::*;

const MEDIUM_AND_UP: [Level; 3] = [Level::Medium, Level::Hard, Level::Expert];

/// Every move that Classic might make.
fn classic_moves(game: &Game) -> Vec<Cell> {
    let priorities = priorities(game.board());
    let highest = *priorities.iter().max().unwrap();
    game.shape().cells().filter(|cell| priorities[cell.index()] == highest).collect()
}

#[test]
fn classic_cannot_tell_a_win_from_a_block() {
    #[rustfmt::skip]
    assert_eq!(priorities(three_by_three("a3a2b3b2a1").board()), [
        -1, -1, 4,
        -1, -1, 3,
        -1,  0, 1,
    ]);
}

#[test]
fn classic_rates_any_board_by_its_lines() {
    // A corner of 4×4 is on 3 lines of 3, an edge on 4 and the middle on 7, so the gain is 5.
    #[rustfmt::skip]
    assert_eq!(priorities(game("4x4", 3, "a4d1b4").board()), [
        -1, -1, 6,  0,
         1,  4, 4,  1,
         1,  4, 4,  1,
         0,  1, 1, -1,
    ]);
}

#[test]
fn classic_may_pass_over_464_of_2_358_wins() {
    let (mut wins, mut passed) = (0, 0);
    for (seed, game) in (0..).zip(every_unfinished_position()) {
        let (moves, winning) = (classic_moves(&game), winning_cells(&game, game.turn()));
        assert!(moves.contains(&choice(Level::Classic, &game, seed, NO_TIME)));
        if !winning.is_empty() {
            wins += 1;
            passed += u32::from(moves.iter().any(|cell| !winning.contains(cell)));
        }
    }
    assert_eq!((passed, wins), (464, 2_358));
}

/// Whether Classic loses against the best play, given the worst or the best of its luck.
fn classic_loses(game: &Game, classic: Mark, however_lucky: bool) -> bool {
    let loses = |cell| classic_loses(&after(game, cell), classic, however_lucky);
    match game.outcome() {
        Some(outcome) => outcome == Outcome::Won(classic.other()),
        None if game.turn() != classic => game.board().free_cells().any(loses),
        None if however_lucky => classic_moves(game).into_iter().all(loses),
        None => classic_moves(game).into_iter().any(loses),
    }
}

#[test]
fn classic_never_loses_moving_first_and_can_always_be_beaten_moving_second() {
    assert!(!classic_loses(&three_by_three(""), Mark::X, false));
    assert!(classic_loses(&three_by_three(""), Mark::O, true));
}

fn replies(level: Level, game: &Game, limit: Limit) -> HashSet<String> {
    (0..10).map(|seed| game.shape().name(choice(level, game, seed, limit))).collect()
}

#[test]
fn no_level_but_classic_puts_off_a_win() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        assert_eq!(replies(level, &three_by_three("c1b2b1a1b3"), NO_TIME), ["c3".into()].into());
    }
}

#[test]
fn expert_sees_a_fork_coming() {
    let safe = ["a1", "c1", "c3"].map(String::from).into();
    assert!(replies(Level::Expert, &three_by_three("b1b2c2"), NO_TIME).is_subset(&safe));
}

#[test]
fn medium_can_be_forked() {
    let game = three_by_three("a1b2c3");
    let game = after(&game, choice(Level::Medium, &game, 1, NO_TIME));
    let forks = |cell| winning_cells(&after(&game, cell), Mark::X).len() > 1;
    assert!(winning_cells(&game, Mark::O).into_iter().any(forks));
}

#[test]
fn a_four_is_blocked_with_or_without_time() {
    let game = game("15x15", 5, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    for level in MEDIUM_AND_UP {
        for limit in [NO_TIME, Limit::Nodes(20_000)] {
            assert_eq!(replies(level, &game, limit), ["e7".into()].into());
        }
    }
}

#[test]
fn on_any_shape_every_level_plays_a_free_cell_and_medium_and_up_win_or_block() {
    let rng = &mut Rng::with_seed(1);
    for seed in 0..400 {
        let shape = random_shape(rng, if seed % 2 == 0 { 19 } else { 6 });
        // The end of a random game is crowded, and often lost.
        let game = random_game(shape, usize::MAX, rng);
        let game = game.rewound_to(game.moves().len().saturating_sub(rng.usize(1..4)));
        let [wins, blocks] =
            [game.turn(), game.turn().other()].map(|mark| winning_cells(&game, mark));
        let urgent = if wins.is_empty() { blocks } else { wins };
        for level in Level::ALL {
            let cell =
                choice(level, &game, seed, if seed % 3 == 0 { Limit::Nodes(500) } else { NO_TIME });
            assert_eq!(game.clone().play(cell), Ok(()));
            let may_miss = urgent.is_empty() || !MEDIUM_AND_UP.contains(&level);
            assert!(may_miss || urgent.contains(&cell), "{level:?} in {game:?}");
        }
    }
}

#[test]
fn the_replies_to_one_opening_vary() {
    for game in [three_by_three("b2"), game("15x15", 5, "h8")] {
        for level in Level::ALL {
            assert!(
                replies(level, &game, Limit::Nodes(5_000)).len() > 1,
                "{level:?} in {:?}",
                game.moves()
            );
        }
    }
}

#[test]
fn an_opening_with_no_symmetry_still_leads_to_different_games() {
    for level in Level::ALL {
        let line = |seed| {
            let play_on = |game: Game, _| {
                unfinished(after(&game, choice(level, &game, seed, Limit::Nodes(5_000))))
            };
            (0..6).fold(game("15x15", 5, "j12j13m8"), play_on).moves().to_vec()
        };
        assert!((0..10).map(line).collect::<HashSet<_>>().len() > 2, "{level:?}");
    }
}

#[test]
fn a_player_who_only_wins_and_blocks_beats_easy_often() {
    let rng = &mut Rng::with_seed(1);
    let mut beats_easy = |child: Mark| {
        let choose = |game: &Game| match game.turn() == child {
            true => {
                let urgent = [child, child.other()].map(|mark| winning_cells(game, mark)).concat();
                urgent.first().copied().unwrap_or_else(|| random_cell(game, rng))
            }
            false => choice(Level::Easy, game, rng.u64(..), NO_TIME),
        };
        play_out(three_by_three(""), choose).0 == Outcome::Won(child)
    };
    let wins = (0..2_000).filter(|game| beats_easy(Mark::BOTH[game % 2])).count();
    assert!(wins >= 800, "{wins} of 2,000");
}
