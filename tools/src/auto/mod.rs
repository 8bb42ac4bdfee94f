//! Measures whether Auto makes an even game for players of different strength.

mod scripted_players;

use fastrand::Rng;
use tictactoe::engine::{Engine, Limit};
use tictactoe::rules::{Mark, Outcome, Shape};
use tictactoe::series::{Command, Event, Series};

use scripted_players::Person;

/// Prints the figures that `docs/engine.md` quotes.
pub fn measure() {
    for (person, shape) in pairings() {
        println!("{person:?} on {0}×{0}: {1}%", shape.rows(), settled_score(person, shape));
    }
    println!("Child wins within five games of 3×3 in {} runs of 1,000", early_wins());
    println!("Targets: 35–65% each; 900 runs");
}

fn pairings() -> impl Iterator<Item = (Person, Shape)> {
    let shapes = [Shape::TIC_TAC_TOE, Shape::FOUR_IN_A_ROW, Shape::GOMOKU].into_iter();
    shapes.flat_map(|shape| {
        [Person::Child, Person::Casual, Person::Keen].map(|person| (person, shape))
    })
}

/// The results of a person's first games against Auto, from their first visit.
fn results(person: Person, shape: Shape, games: usize, seed: u64) -> Vec<Outcome> {
    let (rng, mut engine) = (&mut Rng::with_seed(seed), Engine::new(!seed, || 0.0));
    let (mut series, mut outcomes) = (Series::default(), Vec::new());
    let mut command = series.step(Event::ShapeChosen(shape)).unwrap();
    while outcomes.len() < games {
        let game = series.game();
        let event = match (game.outcome(), command) {
            (Some(outcome), _) => {
                outcomes.push(outcome);
                Event::NewGame
            }
            (_, Some(Command::Think(ticket, strength))) => {
                let cell =
                    engine.choose(strength, game.board(), game.turn(), Limit::Nodes(950_000));
                Event::ComputerMoved(ticket, cell.unwrap())
            }
            _ => Event::CellChosen(person.choose(game, rng)),
        };
        command = series.step(event).unwrap();
    }
    outcomes
}

/// The person's score in percent, over games 11 to 60 of four fresh starts. A draw counts half.
fn settled_score(person: Person, shape: Shape) -> usize {
    let later: Vec<_> =
        (0..4).flat_map(|seed| results(person, shape, 60, seed).split_off(10)).collect();
    let count = |outcome| later.iter().filter(|&&each| each == outcome).count();
    (100 * count(Outcome::Won(Mark::X)) + 50 * count(Outcome::Draw)) / later.len()
}

/// In how many of 1,000 fresh starts the child wins one of its first five games of 3×3.
fn early_wins() -> usize {
    let wins = |&seed: &u64| {
        results(Person::Child, Shape::TIC_TAC_TOE, 5, seed).contains(&Outcome::Won(Mark::X))
    };
    (0..1_000).filter(wins).count()
}

#[test]
fn three_players_of_different_strength_each_get_an_even_game() {
    for (person, shape) in pairings() {
        assert!((35..=65).contains(&settled_score(person, shape)), "{person:?} on {shape:?}");
    }
}

#[test]
fn a_child_wins_within_its_first_five_games() {
    assert!(early_wins() >= 900);
}
