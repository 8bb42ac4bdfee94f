//! What the network should say at each move of a game.

use fastrand::Rng;

use tictactoe::engine::budget::Budget;
use tictactoe::engine::position::{CellSet, Lookups, Position};
use tictactoe::engine::search::{POINTS_PER_LOGIT, Score, Search, SearchTables};
use tictactoe::rules::{Board, Cell, Mark, Shape};

/// How much of a position's target comes from later scores rather than its own. Later scores see
/// further, but also hold the luck of the moves between. This is the λ of TD(λ).
const LAMBDA: f32 = 0.7;

/// A game to learn from. Its positions are played again when needed, which takes little memory.
pub struct Example<'a> {
    shape: Shape,
    lookups: &'a Lookups,
    /// Each move, with the target for the position in which it was played.
    pub moves: Vec<(Cell, Option<Target>)>,
}

#[derive(Clone, Copy)]
pub struct Target {
    /// The chance that the side to move wins.
    pub chance: f32,
    /// Whether the policy should learn the move. Where every move loses, the choice teaches nothing.
    pub is_good_move: bool,
}

impl<'a> Example<'a> {
    /// Reads a game as `self_play` wrote it.
    pub fn read(game: &str, shape: Shape, lookups: &'a Lookups) -> Self {
        let mut example = Self { shape, lookups, moves: Vec::new() };
        let mut tables = SearchTables::new(0, 0, &mut Rng::with_seed(1));
        let mut search = Search::new(example.start(), &mut tables, Budget::unlimited());
        let moves: Vec<_> = game.split_whitespace().map(scored_move).collect();
        moves.iter().for_each(|&(cell, _)| search.position.play(cell));
        let mut later = None::<f32>;
        for &(cell, score) in moves.iter().rev() {
            search.position.undo();
            later = later.map(|theirs| 1.0 - theirs);
            let target = score.and_then(|score| {
                let own = logistic(score.0 as f32 / POINTS_PER_LOGIT as f32);
                let chance = match later.filter(|_| !score.is_proved()) {
                    Some(later) => LAMBDA * later + (1.0 - LAMBDA) * own,
                    None => own,
                };
                later = Some(chance);
                let is_good_move =
                    !score.is_loss() && candidates(&mut search.position).contains(cell);
                is_left_to_the_network(&mut search).then_some(Target { chance, is_good_move })
            });
            if target.is_some() || !example.moves.is_empty() {
                example.moves.push((cell, target));
            }
        }
        example.moves.reverse();
        example
    }

    pub fn start(&self) -> Position<'a> {
        Position::new(&Board::new(self.shape, Mark::X), Mark::X, self.lookups)
    }
}

/// The moves among which the policy chooses.
pub fn candidates(position: &mut Position) -> CellSet {
    position.forced_replies().unwrap_or_else(|| position.near_cells()).without(position.forbidden())
}

/// Unlike the standard library's, the `exp` of libm is the same on every machine.
pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

fn scored_move(word: &str) -> (Cell, Option<Score>) {
    let (index, score) = word.split_once(':').unwrap_or((word, ""));
    (Cell::new(index.parse().expect("a cell's index")), score.parse().ok().map(Score))
}

/// Whether the search would ask the network here. The search settles wins by fours without it.
fn is_left_to_the_network(search: &mut Search) -> bool {
    search.position.immediate_result().is_none() && search.vcf(None).is_none()
}
