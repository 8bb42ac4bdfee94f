//! Scripted solvers, which show where the puzzles' levels settle.

use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::app::puzzle::{Progress, game_index};
use tictactoe::engine::{DefenceResult, Engine, Limit, PUZZLE_WORK, Rank, Strength};
use tictactoe::rules::{Cell, Game, Shape};

use super::list;
use super::proof::{after, after_move};

#[derive(Clone, Copy, Debug)]
pub enum Solver {
    /// Sees every win of this many moves, and every loss of one move fewer. Otherwise it guesses.
    Sees(u16),
    /// Plays as this one of Auto's ranks.
    Rank(usize),
}

pub const SOLVERS: [Solver; 5] =
    [Solver::Sees(1), Solver::Sees(2), Solver::Rank(6), Solver::Sees(3), Solver::Rank(9)];
const WARM_UP: usize = 40;
const COUNTED: usize = 100;
const WORK: u32 = PUZZLE_WORK / 50;

pub struct Settled {
    /// Of the counted tries, at new puzzles and at those that came back.
    pub percent_solved: usize,
    pub different_puzzles: usize,
    pub level: usize,
}

impl Solver {
    /// Plays the gomoku puzzles that the page would serve. A solver learns nothing from a miss.
    pub fn settle(self, seed: u64) -> Settled {
        let (list, engine, game) =
            (list(), &mut Engine::new(seed, || 0.0), game_index(Shape::GOMOKU));
        let (mut progress, mut tries) = (Progress::default(), Vec::new());
        while tries.len() < WARM_UP + COUNTED {
            let puzzle = progress.next(&list, game, None, &[]).unwrap();
            let is_solved = self.solves(engine, puzzle);
            tries.push((puzzle.number, is_solved));
            if is_solved { progress.note_solve(puzzle, 0) } else { progress.note_miss(puzzle, 0) }
        }
        let counted = &tries[WARM_UP..];
        Settled {
            percent_solved: counted.iter().filter(|(_, is_solved)| *is_solved).count() * 100
                / COUNTED,
            different_puzzles: counted
                .iter()
                .map(|(number, _)| number)
                .collect::<HashSet<_>>()
                .len(),
            level: progress.level(game),
        }
    }

    fn choose(self, engine: &mut Engine, game: &Game) -> Cell {
        let as_rank = |engine: &mut Engine, rank| {
            let player = Strength::Rank(Rank::new(rank).unwrap());
            engine.choose(player, game.board(), game.turn(), Limit::Nodes(0)).unwrap()
        };
        let moves = match self {
            Self::Rank(rank) => return as_rank(engine, rank),
            Self::Sees(moves) => moves,
        };
        if let Some((cell, _)) = engine.attack(game, moves, WORK) {
            return cell;
        }
        let mut cells: Vec<_> = game.board().free_cells().collect();
        Rng::with_seed(game.moves().len() as u64).shuffle(&mut cells);
        let is_safe = |&cell: &Cell| {
            moves == 1 || engine.attack(&after(game, cell), moves - 1, WORK).is_none()
        };
        cells.iter().copied().find(is_safe).unwrap_or(cells[0])
    }

    /// Plays the puzzle, with no second try.
    pub fn solves(self, engine: &mut Engine, puzzle: &Puzzle) -> bool {
        let mut game = puzzle.game.clone();
        let moves = if let Task::Win(moves) = puzzle.task { moves } else { 1 };
        for left in (1..=moves).rev() {
            let cell = self.choose(engine, &game);
            let is_right = match puzzle.task {
                Task::Defend => return cell == puzzle.answer,
                Task::Win(_) => after_move(engine, &game, cell, left, WORK) == DefenceResult::Fails,
            };
            game.play(cell).unwrap();
            if !is_right || game.outcome().is_some() {
                return is_right;
            }
            game.play(engine.defend(&game, left - 1, PUZZLE_WORK).unwrap().cell).unwrap();
        }
        false
    }
}
