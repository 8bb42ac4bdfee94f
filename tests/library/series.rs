use std::collections::HashMap;

use fastrand::Rng;
use tictactoe::engine::{Level, Strength};
use tictactoe::rules::{Ending, Mark, Outcome, Shape};
use tictactoe::series::{Command, Event, Phase, Player, Refusal, Series};

use crate::support::*;

const X_WINS: &str = "a1 b1 a2 b2 a3";

fn friends() -> Series {
    let mut series = Series::default();
    series.step(Event::PlayerChosen(Mark::O, Player::Human)).unwrap();
    series
}

/// The command that the series is waiting on. An event that changes nothing returns it again.
fn command(series: &Series) -> Option<Command> {
    series.clone().step(Event::OverlayChosen(series.overlay())).unwrap()
}

/// Plays each move for whoever is to move, and returns the last command.
fn play(series: &mut Series, moves: &str) -> Option<Command> {
    for name in moves.split(' ') {
        let cell = series.game().shape().named(name).unwrap();
        let event = match command(series) {
            Some(Command::Think(ticket, _)) => Event::ComputerMoved(ticket, cell),
            _ => Event::CellChosen(cell),
        };
        series.step(event).unwrap();
    }
    command(series)
}

fn score(series: &Series) -> [u32; 3] {
    let tally = series.tally();
    [tally.wins[Mark::X], tally.wins[Mark::O], tally.draws]
}

#[test]
fn a_win_scores_once_and_the_other_side_opens_the_next_game() {
    let mut series = Series::default();
    let Some(Command::StartPause(ticket)) = play(&mut series, X_WINS) else { panic!() };
    assert_eq!(score(&series), [1, 0, 0]);
    assert!(matches!(
        series.step(Event::PauseEnded(ticket)),
        Ok(Some(Command::Think(_, Strength::Rank(_))))
    ));
    assert_eq!(series.step(Event::PauseEnded(ticket)), Err(Refusal::Stale));
    assert_eq!((score(&series), series.game().turn()), ([1, 0, 0], Mark::O));
}

#[test]
fn undo_takes_back_a_move_with_its_reply_and_its_point() {
    let mut series = Series::default();
    play(&mut series, X_WINS);
    for (event, moves, wins) in
        [(Event::Undo, 4, 0), (Event::Undo, 2, 0), (Event::Redo, 4, 0), (Event::Redo, 5, 1)]
    {
        series.step(event).unwrap();
        assert_eq!((series.game().moves().len(), score(&series)[0]), (moves, wins));
    }
    assert_eq!(series.step(Event::Redo), Err(Refusal::NothingThere));
}

#[test]
fn undo_on_a_fresh_board_brings_back_whatever_was_replaced() {
    let mut series = friends();
    let Some(Command::StartPause(ticket)) = play(&mut series, X_WINS) else { panic!() };
    let link = Event::Opened(game("9x9", 5, "e5f6"), None, Player::AGAINST_AUTO);
    for event in [
        Event::PauseEnded(ticket),
        Event::NewGame,
        Event::Restart,
        Event::ShapeChosen(Shape::PRESETS[4]),
        link,
    ] {
        let seen = |series: &Series| (series.game().clone(), series.players(), score(series));
        let mut replaced = series.clone();
        replaced.step(event).unwrap();
        let replacement = seen(&replaced);
        assert_eq!(replaced.step(Event::Undo), Ok(None), "the pause must not snatch it away again");
        assert_eq!(seen(&replaced), seen(&series));
        replaced.step(Event::Redo).unwrap();
        assert_eq!(seen(&replaced), replacement);
    }
}

#[test]
fn the_computers_opening_move_leaves_the_board_fresh() {
    let mut series = Series::default();
    play(&mut series, X_WINS);
    series.step(Event::NewGame).unwrap();
    play(&mut series, "b2");
    series.step(Event::Undo).unwrap();
    assert_eq!(series.game().moves().len(), 5);
}

#[test]
fn each_pairing_keeps_its_own_score_and_restart_clears_it() {
    let mut series = friends();
    play(&mut series, X_WINS);
    series.step(Event::PlayerChosen(Mark::O, Player::Computer(Level::Easy))).unwrap();
    assert_eq!(score(&series), [0, 0, 0]);
    series.step(Event::NewGame).unwrap();
    series.step(Event::PlayerChosen(Mark::O, Player::Human)).unwrap();
    assert_eq!(score(&series), [1, 0, 0]);
    series.step(Event::Restart).unwrap();
    assert_eq!((score(&series), series.game().turn()), ([0, 0, 0], Mark::X));
}

#[test]
fn a_game_that_arrives_finished_scores_nothing_and_stays() {
    let mut series = Series::default();
    assert_eq!(
        series.step(Event::Opened(
            three_by_three("a1b1a2b2a3"),
            Some(Ending::Line(Mark::X)),
            Player::TWO_PEOPLE
        )),
        Ok(None)
    );
    assert_eq!((series.phase(), score(&series)), (Phase::Over(Outcome::Won(Mark::X)), [0, 0, 0]));
}

#[test]
fn the_pause_waits_for_the_setting() {
    let mut series = friends();
    let Some(Command::StartPause(ticket)) = play(&mut series, X_WINS) else { panic!() };
    assert_eq!(series.step(Event::AutoNextSet(false)), Ok(None));
    assert_eq!(series.step(Event::PauseEnded(ticket)), Err(Refusal::Stale));
    assert!(matches!(series.step(Event::AutoNextSet(true)), Ok(Some(Command::StartPause(_)))));
}

#[test]
fn after_undo_a_computer_that_is_to_move_waits_for_continue() {
    let mut series = Series::default();
    play(&mut series, "b2");
    series.step(Event::NewGame).unwrap();
    assert_eq!(series.step(Event::Undo), Ok(None));
    assert!(matches!(series.step(Event::Continue), Ok(Some(Command::Think(..)))));
}

#[test]
fn empty_boards_do_not_push_a_game_out_of_reach() {
    let mut series = friends();
    play(&mut series, "b2 a1");
    for _ in 0..100 {
        series.step(Event::NewGame).unwrap();
    }
    while series.game().moves().is_empty() {
        series.step(Event::Undo).unwrap();
    }
    assert_eq!(series.game(), &three_by_three("b2a1"));
}

#[test]
fn undo_reaches_back_one_game() {
    let mut series = friends();
    for _ in 0..40 {
        play(&mut series, X_WINS);
        series.step(Event::NewGame).unwrap();
    }
    let mut results = 0;
    while series.step(Event::Undo).is_ok() {
        results += u32::from(series.game().outcome().is_some());
    }
    assert_eq!(results, 1);
}

#[test]
fn changing_the_board_passes_the_first_move_on_only_once_someone_has_moved() {
    let mut series = friends();
    series.step(Event::ShapeChosen(Shape::PRESETS[1])).unwrap();
    assert_eq!(series.game().turn(), Mark::X);
    play(&mut series, "a1 b2");
    series.step(Event::ShapeChosen(Shape::PRESETS[0])).unwrap();
    assert_eq!(series.game().turn(), Mark::O);
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut series = Series::default();
    play(&mut series, "b2");
    let corner = series.game().shape().named("a1").unwrap();
    assert_eq!(series.step(Event::CellChosen(corner)), Err(Refusal::NotYourTurn));
}

/// An independent count. It writes down each result as it happens, and remembers what the count
/// was in every position that Undo or Redo might return to.
#[derive(Default)]
struct Scorer {
    count: Count,
    /// For each game's id: the count while the game is on, and once it is over.
    games: HashMap<u64, [Count; 2]>,
}

type Count = HashMap<String, [u32; 3]>;

impl Scorer {
    fn observe(&mut self, event: &Event, series: &Series) {
        let (id, outcome) = (series.snapshot().now.round.id, series.game().outcome());
        match (event, outcome) {
            (Event::CellChosen(_) | Event::ComputerMoved(..), Some(outcome)) => {
                let outcomes = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw];
                let column = outcomes.iter().position(|&each| each == outcome).unwrap();
                self.count.entry(board_and_pairing(series)).or_default()[column] += 1;
                self.games.entry(id).or_default()[1] = self.count.clone();
            }
            (Event::Undo | Event::Redo, _) => {
                self.count =
                    self.games.entry(id).or_default()[usize::from(outcome.is_some())].clone();
            }
            (Event::Restart, _) => {
                self.count.remove(&board_and_pairing(series));
            }
            _ => {}
        }
        self.games.entry(id).or_insert([self.count.clone(), self.count.clone()]);
    }
}

fn board_and_pairing(series: &Series) -> String {
    format!("{:?} {:?}", series.game().shape(), series.players())
}

fn answer(command: Command, series: &Series, rng: &mut Rng) -> Event {
    match command {
        Command::Think(ticket, _) if series.game().outcome().is_none() => {
            Event::ComputerMoved(ticket, random_cell(series.game(), rng))
        }
        Command::Think(ticket, _) => Event::ComputerMoved(ticket, series.game().moves()[0]),
        Command::StartPause(ticket) => Event::PauseEnded(ticket),
    }
}

#[test]
fn under_random_events_the_score_is_right_and_the_game_never_stalls() {
    for seed in 0..300 {
        let (rng, mut series) = (&mut Rng::with_seed(seed), Series::default());
        let mut scorer = Scorer::default();
        let mut asked: Vec<Command> = Vec::new();
        for _ in 0..600 {
            let event = match (rng.u32(..10), asked.last()) {
                (0..=2, Some(&latest)) => answer(latest, &series, rng),
                (3, Some(_)) => answer(asked[rng.usize(..asked.len())], &series, rng),
                _ => random_event(&series, rng),
            };
            let before = series.clone();
            match series.step(event.clone()) {
                Ok(command) => {
                    asked.extend(command.filter(|command| asked.last() != Some(command)));
                    scorer.observe(&event, &series);
                }
                Err(_) => assert_eq!(series, before),
            }
            assert_eq!(
                score(&series),
                scorer.count.get(&board_and_pairing(&series)).copied().unwrap_or_default(),
                "seed {seed}"
            );
            match (series.phase(), command(&series)) {
                _ if series.snapshot().is_held => assert_eq!(command(&series), None),
                (Phase::Turn(_, Player::Human) | Phase::Over(_), None) => {}
                (Phase::Turn(..), Some(now @ Command::Think(..)))
                | (Phase::Pausing(_), Some(now @ Command::StartPause(_))) => {
                    assert_eq!(asked.last(), Some(&now));
                }
                stalled => panic!("{stalled:?}"),
            }
        }
    }
}
