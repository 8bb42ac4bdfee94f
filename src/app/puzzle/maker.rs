//! Makes the puzzles from the engine's own games, and proves each. `scripts/puzzles` runs it.

use fastrand::Rng;

use super::position::Puzzle;
use crate::engine::{Engine, Limit, Rank, Reason, Strength};
use crate::rules::{Cell, Game, Mark, Shape};

/// For each game, how many puzzles to make of one move, of two, and so on.
const WANTED: [(Shape, &[usize]); 3] = [
    (Shape::TIC_TAC_TOE, &[6, 14, 4]),
    (Shape::FOUR_IN_A_ROW, &[4, 10, 12, 12, 10, 4]),
    (Shape::GOMOKU, &[2, 8, 14, 16, 16, 14, 10]),
];

const RANDOM_MOVES: usize = 3;
/// More marks than this are hard to take in.
const MOST_MARKS: usize = 44;
/// The most positions that checking every first move may take. It keeps each answer on the page instant.
const MOST_WORK: u64 = 1_500_000;

/// The easiest first. The same seed always gives the same ones.
pub fn make(seed: u64) -> Vec<Puzzle> {
    let (rng, mut puzzles) = (&mut Rng::with_seed(seed), Vec::new());
    for (shape, wanted) in WANTED {
        let (engine, mut wanted) = (&mut Engine::new(rng.u64(..), || 0.0), wanted.to_vec());
        while wanted.iter().any(|&count| count > 0) {
            // One from each game, so that no puzzle is the end of another.
            let game = play_a_game(engine, shape, rng);
            let found = (2..game.moves().len().min(MOST_MARKS)).find_map(|count| {
                let position = game.rewound_to(count);
                let is_new = puzzles.iter().all(|old: &Puzzle| !is_same(&old.game, &position));
                is_new.then(|| puzzle_in(engine, position, &wanted))?
            });
            if let Some(puzzle) = found {
                wanted[usize::from(puzzle.moves()) - 1] -= 1;
                puzzles.push(puzzle);
            }
        }
    }
    puzzles.sort_by_key(|puzzle| {
        (puzzle.moves(), puzzle.game.shape().area(), puzzle.game.moves().len())
    });
    puzzles
}

/// Between ranks that make mistakes, as a puzzle needs one.
fn play_a_game(engine: &mut Engine, shape: Shape, rng: &mut Rng) -> Game {
    let ranks = if shape.line() < 5 { 1..=6 } else { 5..=10 };
    let players = [(); 2].map(|()| Rank::new(rng.usize(ranks.clone())).map(Strength::Rank));
    let mut game = Game::new(shape, Mark::X);
    // Left to themselves, they open a small board in only a few ways.
    while shape.line() < 5 && game.moves().len() < RANDOM_MOVES {
        game.play(shape.cells().nth(rng.usize(..shape.area())).expect("it is in range")).ok();
    }
    while game.outcome().is_none()
        && let Some(player) = players[game.moves().len() % 2]
        && let Some(cell) = engine.choose_as(player, game.board(), game.turn(), Limit::Nodes(0))
    {
        game.play(cell).expect("the engine plays by the rules");
    }
    game
}

fn puzzle_in(engine: &mut Engine, game: Game, wanted: &[usize]) -> Option<Puzzle> {
    let longest = wanted.iter().rposition(|&count| count > 0)? as u16 + 1;
    let (first, moves) = engine.attack(&game, longest)?;
    // A block that has to be made anyway is no puzzle, but 3×3 has few others.
    let is_forced =
        game.shape().line() > 3 && matches!(Reason::of(&game, first), Reason::Blocks(_));
    if wanted[usize::from(moves) - 1] == 0 || is_forced {
        return None;
    }
    let most_nodes = engine.nodes() + MOST_WORK;
    let is_sole = game
        .board()
        .free_cells()
        .filter(|&cell| cell != first)
        .all(|cell| !wins_in_time(engine, &game, cell, moves) && engine.nodes() < most_nodes);
    let solution = is_sole.then(|| solution(engine, &game, moves))??;
    Some(Puzzle { game, solution }).filter(|puzzle| puzzle.moves() == moves)
}

/// Whether playing `cell` wins within `moves`, itself included. The page judges a move the same way.
pub fn wins_in_time(engine: &mut Engine, game: &Game, cell: Cell, moves: u16) -> bool {
    let mut after = game.clone();
    after.play(cell).expect("the cell is free");
    match after.outcome() {
        Some(_) => after.winning_lines().next().is_some(),
        None => engine.defend(&after, moves - 1).is_some_and(|defence| !defence.holds),
    }
}

fn solution(engine: &mut Engine, start: &Game, moves: u16) -> Option<Vec<Cell>> {
    let mut game = start.clone();
    for left in (0..moves).rev() {
        game.play(engine.attack(&game, left + 1)?.0).ok()?;
        if game.outcome().is_some() {
            break;
        }
        game.play(engine.defend(&game, left)?.cell).ok()?;
    }
    Some(game.moves()[start.moves().len()..].to_vec())
}

/// Whether two positions on square boards are the same but for turning, mirroring or swapping sides.
pub fn is_same(a: &Game, b: &Game) -> bool {
    a.shape() == b.shape()
        && a.moves().len() == b.moves().len()
        && (0..8).any(|symmetry| outline(a, symmetry) == outline(b, 0))
}

/// Each mark's place, and whether it belongs to the side to move.
fn outline(game: &Game, symmetry: u8) -> Vec<(usize, usize, bool)> {
    let (shape, last) = (game.shape(), game.shape().columns() - 1);
    let place = |&cell: &Cell| {
        let (x, y) = shape.locate(cell);
        let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
        let flipped = |bit, at| if symmetry & bit == 0 { at } else { last - at };
        (flipped(2, x), flipped(4, y), game.board().mark(cell) == Some(game.turn()))
    };
    let mut marks: Vec<_> = game.moves().iter().map(place).collect();
    marks.sort_unstable();
    marks
}
