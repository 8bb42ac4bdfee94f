//! What is proved of a puzzle. The questions are the page's own, asked with less work than the
//! page allows: so whatever is settled here is settled there.

use fastrand::Rng;

use tictactoe::app::exercise::Idea;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{DefenceResult, Engine, MAX_PUZZLE_MOVES, Reason, by_heuristic};
use tictactoe::rules::{Cell, Game, Shape};

/// For finding a puzzle's win, and for finding the loss after each wrong defence.
const WORK_FOR_A_WIN: u32 = 30_000;
const WORK_FOR_A_LOSS: u32 = 12_000;
/// For refuting one wrong move, and all of a puzzle's.
const WORK_FOR_ONE: u32 = 1_200_000;
const WORK_FOR_ALL: u64 = 30_000_000;

/// After a defence, no win of this length, in moves, may be left.
const SAFE_FOR: u16 = 5;

pub fn quick_win(engine: &mut Engine, game: &Game) -> Option<(Cell, u16)> {
    engine.attack(game, MAX_PUZZLE_MOVES, WORK_FOR_A_WIN)
}

/// The one move that is not found to lose, if there is just one.
pub fn sole_escape(engine: &mut Engine, game: &Game) -> Option<Cell> {
    let mut escapes = likeliest_first(game).filter(|&cell| loss(engine, game, cell).is_none());
    escapes.next().filter(|_| escapes.next().is_none())
}

/// The idea that the proof of a puzzle shows.
pub fn idea(engine: &mut Engine, game: &Game, task: Task, answer: Cell) -> Option<Idea> {
    Some(match task {
        Task::Win(moves) => Idea::of_a_win(game, moves, &engine.win(game, moves)?.line),
        Task::Defend => Idea::of_a_defence(game, answer),
    })
}

pub fn is_proved(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    match puzzle.task {
        Task::Win(moves) => is_sole_win(engine, puzzle, moves),
        Task::Defend => slowest_loss(engine, puzzle).is_some() && is_safe(engine, puzzle),
    }
}

/// The answer wins in `moves` and in no fewer, and no other move wins in as many.
fn is_sole_win(engine: &mut Engine, puzzle: &Puzzle, moves: u16) -> bool {
    let (game, max_nodes) = (&puzzle.game, engine.nodes() + WORK_FOR_ALL);
    let mut is = |result, cell, moves| {
        after_move(engine, game, cell, moves, WORK_FOR_ONE) == result && engine.nodes() < max_nodes
    };
    is(DefenceResult::Fails, puzzle.answer, moves)
        && (moves == 1 || is(DefenceResult::Holds, puzzle.answer, moves - 1))
        && others(puzzle).all(|cell| is(DefenceResult::Holds, cell, moves))
}

/// How the defence stands when `cell` is the first of `moves` to win in.
pub fn after_move(
    engine: &mut Engine,
    game: &Game,
    cell: Cell,
    moves: u16,
    work: u32,
) -> DefenceResult {
    let next = after(game, cell);
    match next.outcome() {
        Some(_) if next.winning_lines().next().is_some() => DefenceResult::Fails,
        Some(_) => DefenceResult::Holds,
        None => {
            engine.defend(&next, moves - 1, work).map_or(DefenceResult::Unknown, |it| it.result)
        }
    }
}

/// If every move but the answer is proved to lose, the most moves that it takes.
pub fn slowest_loss(engine: &mut Engine, puzzle: &Puzzle) -> Option<u16> {
    let losses = others(puzzle).map(|cell| loss(engine, &puzzle.game, cell));
    losses.collect::<Option<Vec<_>>>()?.into_iter().max()
}

fn loss(engine: &mut Engine, game: &Game, cell: Cell) -> Option<u16> {
    let next = after(game, cell);
    next.outcome()
        .is_none()
        .then(|| Some(engine.attack(&next, MAX_PUZZLE_MOVES, WORK_FOR_A_LOSS)?.1))?
}

/// Whether the answer is proved to leave the other side no short win.
fn is_safe(engine: &mut Engine, Puzzle { game, answer, .. }: &Puzzle) -> bool {
    let next = after(game, *answer);
    // The solver is exact, so on its boards no win at all may be left.
    let safe_for =
        if game.shape() == Shape::GOMOKU { SAFE_FOR } else { game.shape().area() as u16 };
    // A four only puts the question off.
    let is_a_delay =
        game.shape().line() > 3 && matches!(Reason::of(game, *answer), Reason::Threatens(_));
    !is_a_delay
        && likeliest_first(&next).all(|cell| {
            after_move(engine, &next, cell, safe_for, WORK_FOR_ONE) == DefenceResult::Holds
        })
}

fn others(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    likeliest_first(&puzzle.game).filter(|&cell| cell != puzzle.answer)
}

/// The order changes only how soon an unfit position is given up.
fn likeliest_first(game: &Game) -> impl Iterator<Item = Cell> + use<> {
    by_heuristic(game.board(), game.turn(), 0, &mut Rng::with_seed(0)).into_iter()
}

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).expect("the cell is free");
    next
}
