//! What the network should say of each position in some games.

use fastrand::Rng;

use tictactoe::engine::budget::Budget;
use tictactoe::engine::network::{Lines, rows};
use tictactoe::engine::position::{Lookups, Position};
use tictactoe::engine::search::{POINTS_PER_LOGIT, Score, Search, SearchTables};
use tictactoe::rules::{Board, Cell, Mark, Shape};

/// How much of a position's target comes from later scores rather than its own. Later scores see
/// further, but also hold the luck of the moves between. This is the λ of TD(λ).
const LAMBDA: f32 = 0.7;

pub struct Example {
    pub mover: Mark,
    /// The lines through each free cell: the chosen move first, then the other `candidates`, then
    /// the rest.
    pub cells: Vec<Lines>,
    pub candidates: usize,
    /// The chance that the side to move wins.
    pub chance: f32,
}

/// Unlike the standard library's, the `exp` of libm is the same on every machine.
pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

/// The training examples for one rule. Each rule has its own kinds of line.
pub struct Dataset<'a> {
    rule: Shape,
    lookups: &'a Lookups,
    /// For each kind of line and each point of view, the rows of weights that add up to its features.
    pub rows: Vec<[Vec<usize>; 2]>,
    /// The lines through each cell of the empty board.
    pub empty: Vec<Lines>,
    pub examples: Vec<Example>,
}

impl<'a> Dataset<'a> {
    pub fn new(rule: Shape, lookups: &'a Lookups) -> Self {
        let views = |inputs| Mark::BOTH.map(|mark| rows(&inputs, mark).collect());
        let position = Position::new(&Board::new(rule, Mark::X), Mark::X, lookups);
        let empty = rule.cells().map(|cell| position.lines(cell)).collect();
        let rows = lookups.inputs().map(views).collect();
        Self { rule, lookups, rows, empty, examples: Vec::new() }
    }

    pub fn add(&mut self, games: &str) {
        let position = Position::new(&Board::new(self.rule, Mark::X), Mark::X, self.lookups);
        self.examples.extend(read(games, position));
    }
}

fn read(games: &str, empty: Position) -> Vec<Example> {
    let mut tables = SearchTables::new(0, 0, &mut Rng::with_seed(1));
    let mut search = Search::new(empty, &mut tables, Budget::unlimited());
    let mut examples = Vec::new();
    for game in games.lines() {
        let moves: Vec<_> = game.split_whitespace().map(scored_move).collect();
        moves.iter().for_each(|&(cell, _)| search.position.play(cell));
        let mut later = None::<f32>;
        for &(cell, score) in moves.iter().rev() {
            search.position.undo();
            later = later.map(|theirs| 1.0 - theirs);
            let Some(score) = score else { continue };
            let own = logistic(score.0 as f32 / POINTS_PER_LOGIT as f32);
            let chance = match later.filter(|_| !score.is_proved()) {
                Some(later) => LAMBDA * later + (1.0 - LAMBDA) * own,
                None => own,
            };
            later = Some(chance);
            if is_left_to_the_network(&mut search) {
                examples.push(example(&search.position, cell, score, chance));
            }
        }
    }
    examples
}

fn scored_move(word: &str) -> (Cell, Option<Score>) {
    let (index, score) = word.split_once(':').unwrap_or((word, ""));
    (Cell::new(index.parse().expect("a cell's index")), score.parse().ok().map(Score))
}

/// Whether the search would ask the network here. The search settles wins by fours without it.
fn is_left_to_the_network(search: &mut Search) -> bool {
    search.position.immediate_result().is_none() && search.vcf(None).is_none()
}

fn example(position: &Position, chosen: Cell, score: Score, chance: f32) -> Example {
    let candidates = position.forced_replies().unwrap_or_else(|| position.near_cells());
    let mut cells: Vec<_> = position.free_cells().iter().collect();
    cells.sort_by_key(|&cell| (cell != chosen, !candidates.contains(cell)));
    // Where every move loses, the choice teaches nothing.
    let teaches = !score.is_loss() && candidates.contains(chosen);
    Example {
        mover: position.mover,
        cells: cells.iter().map(|&cell| position.lines(cell)).collect(),
        candidates: if teaches { candidates.iter().count() } else { 0 },
        chance,
    }
}
