//! Ways to make games for the tests.

use std::collections::HashSet;

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use tictactoe::engine::{Engine, Level, Limit, Verdict};
use tictactoe::formats::link;
use tictactoe::rules::{Cell, Game, Mark, Outcome, Shape};
use tictactoe::series::{Event, Overlay, Player, Series};

pub const NO_TIME: Limit = Limit::Millis(0);

/// A fixed seed, so that every run tries the same cases.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// An engine whose clock stands still: tests limit work, not time.
pub fn engine(seed: u64) -> Engine {
    Engine::new(seed, || 0.0)
}

pub fn game(board: &str, line: usize, moves: &str) -> Game {
    link::read(&format!("moves={moves}&line={line}&board={board}")).unwrap().unwrap().game
}

pub fn three_by_three(moves: &str) -> Game {
    game("3x3", 3, moves)
}

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

pub fn choice(level: Level, game: &Game, seed: u64, limit: Limit) -> Cell {
    engine(seed).choose(level, game.board(), game.turn(), limit).unwrap()
}

pub fn exactly_five(board: &str, moves: &str) -> Game {
    link::read(&format!("moves={moves}&rule=exact&board={board}")).unwrap().unwrap().game
}

/// The cells where `mark` would win at once, found by counting runs and not by the engine.
pub fn winning_cells(game: &Game, mark: Mark) -> Vec<Cell> {
    let shape = game.shape();
    let is_exact = Shape::new(shape.columns(), shape.rows(), shape.line()) != Ok(shape);
    let fills = |cell| {
        let (column, row) = shape.locate(cell);
        let beyond = |across: isize, down: isize| {
            let at = |step| {
                let column = column.checked_add_signed(step * across)?;
                game.board().mark(shape.cell(column, row.checked_add_signed(step * down)?)?)
            };
            (1..).take_while(|&step| at(step) == Some(mark)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(across, down)| {
            let run = beyond(across, down) + 1 + beyond(-across, -down);
            run == shape.line() || run > shape.line() && !is_exact
        })
    };
    game.board().free_cells().filter(|&cell| fills(cell)).collect()
}

/// One game for each of the 5,478 positions of 3×3.
pub fn every_position() -> Vec<Game> {
    let (mut games, mut seen, mut next) = (vec![three_by_three("")], HashSet::new(), 0);
    while let Some(game) = games.get(next).cloned() {
        next += 1;
        let cells = game.board().free_cells().filter(|_| game.outcome().is_none());
        games.extend(cells.map(|cell| after(&game, cell)).filter(|game| seen.insert(marks(game))));
    }
    games
}

pub fn every_unfinished_position() -> Vec<Game> {
    let mut games = every_position();
    games.retain(|game| game.outcome().is_none());
    assert_eq!(games.len(), 4_520);
    games
}

pub fn marks(game: &Game) -> Vec<Option<Mark>> {
    game.shape().cells().map(|cell| game.board().mark(cell)).collect()
}

/// Short lines are drawn more often, as they make the livelier games.
pub fn random_shape(rng: &mut Rng, longest: usize) -> Shape {
    let (columns, rows) = (rng.usize(2..=longest), rng.usize(2..=longest));
    let most = if rng.bool() { 6 } else { longest };
    Shape::new(columns, rows, rng.usize(2..=columns.max(rows).min(most))).unwrap()
}

pub fn random_cell(game: &Game, rng: &mut Rng) -> Cell {
    rng.choice(game.board().free_cells().collect::<Vec<_>>()).unwrap()
}

/// Random moves, until there are `most` or the game ends.
pub fn random_game(shape: Shape, most: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(shape, if rng.bool() { Mark::X } else { Mark::O });
    while game.moves().len() < most && game.outcome().is_none() {
        game.play(random_cell(&game, rng)).unwrap();
    }
    game
}

pub fn unfinished(mut game: Game) -> Game {
    if game.outcome().is_some() {
        game.undo();
    }
    game
}

pub fn play_out(mut game: Game, mut choose: impl FnMut(&Game) -> Cell) -> (Outcome, Game) {
    loop {
        match game.outcome() {
            Some(outcome) => return (outcome, game),
            None => game.play(choose(&game)).unwrap(),
        }
    }
}

/// The rows of a file in `tests/data`, without its heading.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

/// Anything that a person might do next.
pub fn random_event(series: &Series, rng: &mut Rng) -> Event {
    let mark = if rng.bool() { Mark::X } else { Mark::O };
    let players = [
        Player::Human,
        Player::Human,
        Player::Computer(Level::Easy),
        Player::Computer(Level::Classic),
    ];
    match rng.u32(..60) {
        0 => Event::NewGame,
        1 if rng.u32(..4) == 0 => Event::Restart,
        2..=7 => Event::Undo,
        8..=11 => Event::Redo,
        12 => Event::ShapeChosen(random_shape(rng, 4)),
        13 => {
            let game = random_game(random_shape(rng, 4), rng.usize(..12), rng);
            Event::Opened(game.clone(), game.ending(), Player::AGAINST_AUTO)
        }
        14..=16 => Event::PlayerChosen(mark, players[rng.usize(..players.len())]),
        17 => Event::Renamed(
            mark,
            rng.choice(["", " Zoë ", "100%41\nend", "مريم 👨‍👩‍👧"]).unwrap().into(),
        ),
        18 => Event::AutoNextSet(rng.u32(..4) > 0),
        19 => Event::OverlayChosen(rng.choice(Overlay::ALL).unwrap()),
        20..=23 => Event::Continue,
        _ => Event::CellChosen(
            rng.choice(series.game().shape().cells().collect::<Vec<_>>()).unwrap(),
        ),
    }
}

/// What each free cell leads to.
pub fn outcomes(engine: &mut Engine, game: &Game, limit: Limit) -> Vec<(Cell, Verdict)> {
    game.board().free_cells().map(|cell| (cell, engine.rate(game, cell, limit))).collect()
}
