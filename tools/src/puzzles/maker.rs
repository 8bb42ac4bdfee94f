//! Adds puzzles from the engine's own games to the list, until it has as many as are wanted.
//! `scripts/puzzles` runs it.

use std::collections::HashSet;

use fastrand::Rng;

use super::{LIST, difficulty, games, likeness, proof};
use tictactoe::app::puzzle::list::PuzzleList;
use tictactoe::app::puzzle::position::{Puzzle, Task};
use tictactoe::engine::{Engine, Reason};
use tictactoe::formats::moves;
use tictactoe::rules::{Cell, Game, Shape};

/// For each game: how many defences are wanted, and how many wins of one move, of two, and so on.
const WANTED: [(Shape, usize, &[usize]); 3] = [
    (Shape::TIC_TAC_TOE, 20, &[8, 18, 4]),
    (Shape::FOUR_IN_A_ROW, 66, &[8, 32, 42, 42, 36, 16]),
    (Shape::GOMOKU, 180, &[8, 44, 116, 140, 116, 76, 38, 16, 4]),
];

/// More marks than this are hard to take in.
const MAX_MARKS: usize = 50;

/// The list as text, with every puzzle that it has now in its place.
pub fn make() -> String {
    let PuzzleList(mut puzzles) = PuzzleList::read(LIST).expect("the list is sound");
    let mut outlines: HashSet<_> =
        puzzles.iter().map(|puzzle| likeness::outline(&puzzle.game)).collect();
    let rng = &mut Rng::with_seed(puzzles.len() as u64);
    let engine = &mut Engine::new(rng.u64(..), || 0.0);
    for (shape, defences, wins) in WANTED {
        let wanted = wins.iter().zip(1..).map(|(&count, moves)| (Task::Win(moves), count));
        let wanted: Vec<_> = wanted.chain([(Task::Defend, defences)]).collect();
        while let tasks @ [_, ..] = &lacking(&puzzles, shape, &wanted)[..] {
            // One from each game, so that no puzzle is the end of another.
            let game = games::play(engine, shape, rng);
            let positions = (1..game.moves().len().min(MAX_MARKS)).map(|at| game.rewound_to(at));
            let found = positions
                .filter(|position| !outlines.contains(&likeness::outline(position)))
                .find_map(|position| puzzle_in(engine, position, tasks));
            if let Some(puzzle) = found {
                outlines.insert(likeness::outline(&puzzle.game));
                puzzles.push(Puzzle { number: puzzles.len() + 1, ..puzzle });
            }
        }
    }
    puzzles.iter().map(line).collect()
}

/// The tasks of which a game has too few.
fn lacking(puzzles: &[Puzzle], shape: Shape, wanted: &[(Task, usize)]) -> Vec<Task> {
    let on_it =
        || puzzles.iter().filter(|puzzle| puzzle.is_offered() && puzzle.game.shape() == shape);
    let made = |task| on_it().filter(|puzzle| puzzle.task == task).count();
    wanted.iter().filter(|&&(task, count)| made(task) < count).map(|&(task, _)| task).collect()
}

fn puzzle_in(engine: &mut Engine, game: Game, tasks: &[Task]) -> Option<Puzzle> {
    let (task, answer) = match proof::quick_win(engine, &game) {
        Some((answer, moves)) => (Task::Win(moves), answer),
        None if tasks.contains(&Task::Defend) => (Task::Defend, proof::sole_escape(engine, &game)?),
        None => return None,
    };
    let puzzle = Puzzle { number: 0, game, task, answer, difficulty: 0 };
    let is_fit = tasks.contains(&task)
        && is_worth_solving(engine, &puzzle)
        && proof::is_proved(engine, &puzzle);
    is_fit.then(|| Puzzle { difficulty: difficulty::of(engine, &puzzle), ..puzzle })
}

/// A block that has to be made anyway is no puzzle, nor is a win that is long only through
/// the defender's idle fours. But 3×3 has few others.
fn is_worth_solving(engine: &mut Engine, Puzzle { game, task, answer, .. }: &Puzzle) -> bool {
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
        _ if is_a_block(game, *answer) => false,
        Task::Win(moves) => engine.win(game, moves).is_some_and(|win| has_few_blocks(win.line)),
        Task::Defend => true,
    }
}

fn line(Puzzle { game, task, answer, difficulty, .. }: &Puzzle) -> String {
    let shape = game.shape();
    let (played, answer) = (moves::write(shape, game.moves()), shape.name(*answer));
    let (line, columns, rows) = (shape.line(), shape.columns(), shape.rows());
    let task = match task {
        Task::Win(moves) => moves.to_string(),
        Task::Defend => "defend".into(),
    };
    format!("moves={played}&line={line}&board={columns}x{rows} {task} {answer} {difficulty}\n")
}
