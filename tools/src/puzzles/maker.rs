//! Adds puzzles from the engine's own games to the list, until it has as many as are wanted.
//! `scripts/puzzles` runs it.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{LIST, difficulty, games, likeness, proof};
use tictactoe::app::exercise::Idea;
use tictactoe::app::puzzle::list::PuzzleList;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::search::POINTS_PER_LOGIT;
use tictactoe::engine::{Engine, Limit, Reason};
use tictactoe::formats::moves;
use tictactoe::rules::{Cell, Game, Shape};

/// Some puzzles that are wanted.
struct Batch {
    shape: Shape,
    /// The numbers that the batch's puzzles have. Today's puzzle relies on those staying as they are.
    numbers: RangeInclusive<usize>,
    /// How many defences, and how many wins of one move, of two, and so on.
    defences: usize,
    wins: &'static [usize],
    /// The ranks whose games are searched.
    ranks: RangeInclusive<usize>,
    /// More marks than this are hard to take in.
    max_marks: usize,
}

const FIRST_EASY: usize = 1_033;
const EXPERTS_LOOKS: [u32; 2] = [30_000, 1_000_000];

#[rustfmt::skip]
const WANTED: [Batch; 4] = [
    Batch { shape: Shape::TIC_TAC_TOE, numbers: 1..=1_032, defences: 20, wins: &[8, 18, 4], ranks: 1..=6, max_marks: 9 },
    Batch { shape: Shape::FOUR_IN_A_ROW, numbers: 1..=1_032, defences: 66, wins: &[8, 32, 42, 42, 36, 16], ranks: 1..=6, max_marks: 25 },
    Batch { shape: Shape::GOMOKU, numbers: 1..=1_032, defences: 180, wins: &[8, 44, 116, 140, 116, 76, 38, 16, 4], ranks: 5..=10, max_marks: 50 },
    Batch { shape: Shape::GOMOKU, numbers: FIRST_EASY..=1_242, defences: 60, wins: &[36, 56, 58], ranks: 1..=5, max_marks: 16 },
];

/// The list as text, with every puzzle that it has now in its place.
pub fn make() -> String {
    let PuzzleList(mut puzzles) = PuzzleList::read(LIST).expect("the list is sound");
    let mut outlines: HashSet<_> =
        puzzles.iter().map(|puzzle| likeness::outline(&puzzle.game)).collect();
    let rng = &mut Rng::with_seed(puzzles.len() as u64);
    let engine = &mut Engine::new(rng.u64(..), || 0.0);
    for batch in WANTED {
        while let tasks @ [_, ..] = &lacking(&puzzles, &batch)[..] {
            // One from each game, so that no puzzle is the end of another.
            let game = games::play(engine, batch.shape, &batch.ranks, rng);
            let positions =
                (1..game.moves().len().min(batch.max_marks)).map(|at| game.rewound_to(at));
            let found = positions
                .filter(|position| !outlines.contains(&likeness::outline(position)))
                .find_map(|position| puzzle_in(engine, position, puzzles.len() + 1, tasks));
            if let Some(puzzle) = found {
                outlines.insert(likeness::outline(&puzzle.game));
                puzzles.push(puzzle);
            }
        }
    }
    puzzles.iter().map(line).collect()
}

/// The tasks of which a batch has too few.
fn lacking(puzzles: &[Puzzle], Batch { shape, numbers, defences, wins, .. }: &Batch) -> Vec<Task> {
    let is_in_it = |puzzle: &&Puzzle| {
        puzzle.is_offered() && puzzle.game.shape() == *shape && numbers.contains(&puzzle.number)
    };
    let made = |task| puzzles.iter().filter(is_in_it).filter(|puzzle| puzzle.task == task).count();
    let wanted = wins.iter().zip(1..).map(|(&count, moves)| (Task::Win(moves), count));
    wanted
        .chain([(Task::Defend, *defences)])
        .filter(|&(task, count)| made(task) < count)
        .map(|(task, _)| task)
        .collect()
}

fn puzzle_in(engine: &mut Engine, game: Game, number: usize, tasks: &[Task]) -> Option<Puzzle> {
    let (task, answer) = match proof::quick_win(engine, &game) {
        Some((answer, moves)) => (Task::Win(moves), answer),
        None if tasks.contains(&Task::Defend) => (Task::Defend, proof::sole_escape(engine, &game)?),
        None => return None,
    };
    let idea = tasks.contains(&task).then(|| proof::idea(engine, &game, task, answer))??;
    let puzzle = Puzzle { number, game, task, answer, difficulty: 0, idea };
    let is_fit = is_worth_solving(engine, &puzzle) && proof::is_proved(engine, &puzzle);
    is_fit.then(|| Puzzle { difficulty: difficulty::of(engine, &puzzle), ..puzzle })
}

/// Whether Expert favours the other side after a defence, which may hide a loss that is too long to
/// prove. This is the network's opinion, so it only chooses new puzzles, and checks no old ones.
fn looks_lost(Puzzle { game, answer, .. }: &Puzzle) -> bool {
    // A fresh Expert, so that the verdict does not hang on what was asked before.
    let points =
        |work| Engine::new(1, || 0.0).score(&proof::after(game, *answer), Limit::Nodes(work));
    EXPERTS_LOOKS
        .into_iter()
        .any(|work| points(work).is_none_or(|points| points >= POINTS_PER_LOGIT))
}

/// A block that has to be made anyway is no puzzle, nor is a win that is long only through
/// the defender's idle fours. But 3×3 has few others, and an easy defence is a plain block.
fn is_worth_solving(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let Puzzle { number, game, task, answer, idea, .. } = puzzle;
    let is_a_block = |game: &Game, cell| matches!(Reason::of(game, cell), Reason::Blocks(_));
    let has_few_blocks = |line: Vec<Cell>| {
        let mut game = game.clone();
        let mut blocks = 0;
        for pair in line.chunks(2) {
            blocks += usize::from(is_a_block(&game, pair[0]));
            game = pair.iter().fold(game, |game, &cell| proof::after(&game, cell));
        }
        blocks * 4 <= line.len().div_ceil(2)
    };
    match *task {
        _ if game.shape() == Shape::TIC_TAC_TOE => true,
        Task::Defend if *number >= FIRST_EASY => {
            matches!(idea, Idea::Four | Idea::Blocking) && !looks_lost(puzzle)
        }
        _ if is_a_block(game, *answer) => false,
        Task::Win(moves) => engine.win(game, moves).is_some_and(|win| has_few_blocks(win.line)),
        Task::Defend => !looks_lost(puzzle),
    }
}

fn line(puzzle: &Puzzle) -> String {
    let shape = puzzle.game.shape();
    let (played, details) = (moves::write(shape, puzzle.game.moves()), puzzle.write_details());
    let (line, columns, rows) = (shape.line(), shape.columns(), shape.rows());
    format!("moves={played}&line={line}&board={columns}x{rows} {details}\n")
}
