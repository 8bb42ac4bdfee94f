//! Renju: the forbidden points, the engine's quick form of them, and its proofs.

use fastrand::Rng;
use tictactoe::engine::position::{Lookups, Position};
use tictactoe::engine::{Level, Limit, Rank, Strength, Verdict};
use tictactoe::formats::link::{self, Link};
use tictactoe::formats::moves;
use tictactoe::rules::{ByMark, Cell, Ending, Foul, Game, IllegalMove, Mark, Outcome, Rule, Shape};

use crate::minimax::{Minimax, merit};
use crate::support::*;

/// White's f6 makes a four whose block, at e5, would give Black two open threes.
const TRAP: &str = "set-x=a1c5d5e3e4&set-o=b2c3d4i9&turn=O";

fn renju(keys: &str, board: &str) -> Game {
    link::read(&format!("{keys}&rule=renju&board={board}")).unwrap().unwrap().game
}

fn shape(side: usize) -> Shape {
    Shape::new(side, side, 5).unwrap().under(Rule::Renju).unwrap()
}

fn forbidden_by_the_rule(game: &Game) -> Vec<Cell> {
    game.board()
        .free_cells()
        .filter(|&cell| game.board().foul(cell, game.turn()).is_some())
        .collect()
}

fn forbidden_by_the_engine(game: &Game, lookups: &Lookups) -> Vec<Cell> {
    Position::new(game.board(), game.turn(), lookups).forbidden().iter().collect()
}

/// Stones at random on all but `free` cells, of which about this percentage are black. A stone that
/// would end the game is left out.
fn scattered(shape: Shape, free: usize, percent_black: u32, rng: &mut Rng) -> Option<Game> {
    let (black, turn) = (Mark::BOTH[rng.usize(..2)], Mark::BOTH[rng.usize(..2)]);
    let (mut cells, mut stones): (Vec<_>, ByMark<Vec<_>>) =
        (shape.cells().collect(), ByMark::default());
    rng.shuffle(&mut cells);
    for &cell in &cells[free..] {
        let first = if rng.u32(..100) < percent_black { black } else { black.other() };
        let fills_a_line = |mark| {
            shape
                .lines_through(cell)
                .any(|line| line.cells().all(|each| each == cell || stones[mark].contains(&each)))
        };
        if let Some(mark) = [first, first.other()].into_iter().find(|&mark| !fills_a_line(mark)) {
            stones[mark].push(cell);
        }
    }
    Game::from_position(shape, black, &stones, turn).ok()
}

#[test]
fn every_listed_point_is_forbidden_for_its_reason_and_no_other_is() {
    let (lookups, mut count) = (Lookups::new(shape(15)), 0);
    for row in rows(include_str!("../data/forbidden.tsv")) {
        for (black, white, first) in [("x", "o", "X"), ("o", "x", "O")] {
            let game = renju(
                &format!("set-{black}={}&set-{white}={}&first={first}", row[0], row[1]),
                "15x15",
            );
            let reason = |&cell: &Cell| {
                let why = match game.board().foul(cell, game.turn()).unwrap() {
                    Foul::Overline => "overline",
                    Foul::DoubleFour => "double-four",
                    Foul::DoubleThree => "double-three",
                };
                format!("{}:{why}", game.shape().name(cell))
            };
            let (forbidden, mut listed) =
                (forbidden_by_the_rule(&game), row[2].split_whitespace().collect::<Vec<_>>());
            let mut found: Vec<_> = forbidden.iter().map(reason).collect();
            found.sort();
            listed.sort_unstable();
            assert_eq!(found, listed, "{row:?}");
            assert_eq!(forbidden_by_the_engine(&game, &lookups), forbidden, "{row:?}");
            for cell in moves::cells(game.shape(), row.get(3).unwrap_or(&"")).unwrap() {
                assert_eq!(game.clone().play(cell), Ok(()), "{row:?}");
            }
        }
        count += 1;
    }
    assert_eq!(count, 145);
}

#[test]
fn the_engines_quick_form_agrees_with_the_rule_in_crowded_positions() {
    let (rng, lookups, mut forbidden) = (&mut Rng::with_seed(1), Lookups::new(shape(11)), 0);
    for _ in 0..6_000 {
        let Some(game) = scattered(shape(11), rng.usize(60..105), 85, rng) else { continue };
        let by_the_rule = forbidden_by_the_rule(&game);
        assert_eq!(
            forbidden_by_the_engine(&game, &lookups),
            by_the_rule,
            "{}",
            link::write(&Link::new(game))
        );
        forbidden += by_the_rule.len();
    }
    assert!(forbidden > 10_000, "only {forbidden}");
}

#[test]
fn a_forbidden_move_is_refused_but_a_link_may_end_on_one() {
    let mut game = renju("moves=f8a15g8a13h10a11h9o1", "15x15");
    let (before, h8) = (game.clone(), game.shape().named("h8").unwrap());
    assert_eq!((game.play(h8), &game), (Err(IllegalMove::Forbidden(Foul::DoubleThree)), &before));

    let lost = renju("moves=f8a15g8a13h10a11h9o1h8", "15x15");
    assert_eq!(
        (lost.ending(), lost.outcome()),
        (Some(Ending::Foul(Mark::X)), Some(Outcome::Won(Mark::O)))
    );
    let went_on = link::read("moves=f8a15g8a13h10a11h9o1h8o2&rule=renju&board=15x15");
    assert_eq!(went_on.unwrap_err().to_string(), "move 9, h8, is forbidden, but the game goes on");
}

#[test]
fn six_win_for_white_and_a_five_outranks_any_foul() {
    let six = renju("set-o=a5b5c5e5f5&turn=O&moves=d5", "9x9");
    assert_eq!(six.ending(), Some(Ending::Line(Mark::O)));
    let five_and_six = renju("set-x=a5b5c5e5f5d6d7d8d9&moves=d5", "9x9");
    assert_eq!(five_and_six.ending(), Some(Ending::Line(Mark::X)));
}

#[test]
fn no_strength_plays_a_forbidden_point() {
    let (rng, mut engine, mut tempted) = (&mut Rng::with_seed(2), engine(1), 0);
    let strengths: Vec<Strength> = Level::ALL
        .map(Strength::from)
        .into_iter()
        .chain(Rank::all().take(11).map(Strength::from))
        .collect();
    while tempted < 60 {
        let Some(game) = scattered(shape(9), rng.usize(3..65), 70, rng) else { continue };
        let forbidden = forbidden_by_the_rule(&game);
        tempted += usize::from(!forbidden.is_empty());
        for &strength in strengths.iter().filter(|_| !forbidden.is_empty()) {
            for limit in [NO_TIME, Limit::Nodes(500)] {
                let cell = engine.choose(strength, game.board(), game.turn(), limit).unwrap();
                assert_eq!(game.clone().play(cell), Ok(()), "{strength:?} in {game:?}");
            }
        }
    }
}

#[test]
fn white_sets_the_trap_from_medium_up_and_the_win_is_proved() {
    let game = renju(TRAP, "9x9");
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        assert_eq!(
            game.shape().name(choice(level, &game, 1, Limit::Nodes(5_000))),
            "f6",
            "{level:?}"
        );
    }
    assert_eq!(engine(1).hint(&game, Limit::Nodes(5_000)).unwrap().verdict, Verdict::Win(2));
}

#[test]
fn near_the_end_of_a_game_every_proof_agrees_with_plain_minimax() {
    let (rng, mut engine) = (&mut Rng::with_seed(3), engine(1));
    let (mut proofs, mut with_fouls, mut stalemates) = (0, 0, 0);
    for _ in 0..2_500 {
        let Some(game) = scattered(shape(9), rng.usize(2..9), 62, rng) else { continue };
        let mut minimax = Minimax::default();
        let hint = engine.hint(&game, Limit::Nodes(2_000)).unwrap();
        assert!(
            hint.verdict.chances() < 100 || merit(minimax.verdict(&game, hint.cell)) > 0,
            "{game:?}"
        );
        with_fouls += usize::from(!forbidden_by_the_rule(&game).is_empty());
        for cell in game.board().legal_cells(game.turn()) {
            let next = after(&game, cell);
            stalemates += usize::from(
                next.outcome() == Some(Outcome::Draw) && next.board().free_cells().count() > 0,
            );
            let (found, exact) =
                (engine.rate(&game, cell, Limit::Nodes(500)), minimax.verdict(&game, cell));
            match (found, exact) {
                (Verdict::Estimate(_), _) => {}
                (Verdict::Win(bound), Verdict::Win(moves))
                | (Verdict::Loss(bound), Verdict::Loss(moves))
                    if moves <= bound =>
                {
                    proofs += 1
                }
                _ => assert_eq!(
                    found,
                    exact,
                    "{cell:?} in {}",
                    link::write(&Link::new(game.clone()))
                ),
            }
        }
    }
    assert!(
        proofs > 2_000 && with_fouls > 200 && stalemates > 5,
        "{proofs} {with_fouls} {stalemates}"
    );
}

/// Whether the side to move wins within `moves`, by the rules alone, with the engine's choice of attack.
fn wins_against_every_reply(
    game: &Game,
    moves: u16,
    engine: &mut tictactoe::engine::Engine,
) -> bool {
    let hint = engine.hint(game, Limit::Nodes(40_000)).unwrap();
    let next = after(game, hint.cell);
    let loses_after = |reply| {
        let replied = after(&next, reply);
        replied.outcome().is_none() && wins_against_every_reply(&replied, moves - 1, engine)
    };
    next.outcome() == Some(Outcome::Won(game.turn()))
        || moves > 1
            && next.outcome().is_none()
            && next.board().legal_cells(next.turn()).all(loses_after)
}

#[test]
fn on_an_open_board_a_proved_win_comes_in_time_against_every_reply() {
    let (rng, mut engine, mut wins) = (&mut Rng::with_seed(4), engine(1), [0; 2]);
    while wins.iter().any(|&count| count < 12) {
        let Some(game) = scattered(shape(9), rng.usize(55..66), 55, rng) else { continue };
        let is_black = usize::from(game.turn() == game.black());
        if let Verdict::Win(moves @ 3) = engine.hint(&game, Limit::Nodes(3_000)).unwrap().verdict
            && wins[is_black] < 12
        {
            assert!(
                wins_against_every_reply(&game, moves, &mut engine),
                "{}",
                link::write(&Link::new(game))
            );
            wins[is_black] += 1;
        }
    }
}
