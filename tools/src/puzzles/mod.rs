//! Making the puzzles, and checking them.

mod difficulty;
mod games;
mod likeness;
mod maker;
mod minimax;
mod outside_check;
mod proof;
mod recheck;
mod solvers;
#[cfg(test)]
mod tests;

pub use maker::make;
use tictactoe::app::puzzle::list::PuzzleList;
use tictactoe::engine::Engine;

pub const LIST: &str = include_str!("../../../public/app/puzzles.txt");

fn list() -> PuzzleList {
    PuzzleList::read(LIST).expect("every line is a puzzle")
}

/// Proves every puzzle again, plays the list with scripted solvers, and asks any other `engine`.
pub fn check(engine: Option<&str>) {
    let (PuzzleList(all), mut prover) = (list(), Engine::new(1, || 0.0));
    all.iter().for_each(|puzzle| recheck::prove(puzzle, &mut prover));
    println!("Puzzles: all {} are proved, and solved by the moves of Show me", all.len());
    for solver in solvers::SOLVERS {
        let solvers::Settled { percent_solved, different_puzzles, level } = solver.settle(2);
        println!(
            "Puzzles: {solver:?} solves {percent_solved}% at level {level}, of {different_puzzles} different ones"
        );
    }
    if let Some(command) = engine {
        outside_check::run(command);
    }
}
