//! Two checks of a win that share only the list of lines with the engine.

use std::collections::HashMap;

use super::proof::after;
use tictactoe::engine::{Engine, PUZZLE_WORK};
use tictactoe::rules::{Cell, Game, Mark, Shape};

/// Plain minimax to a fixed depth, with a memo. A set of cells is the bits of a number.
pub struct Minimax {
    lines: Vec<u64>,
    area: usize,
    known: HashMap<(u64, u64, u16), bool>,
}

impl Minimax {
    pub fn new(shape: Shape) -> Self {
        let lines = shape.lines().map(|line| line.cells().map(|cell| 1 << cell.index()).sum());
        Self { lines: lines.collect(), area: shape.area(), known: HashMap::new() }
    }

    /// Those on the fullest lines come first, which changes only how soon an answer is found.
    fn free(&self, own: u64, other: u64) -> Vec<u64> {
        let fullness =
            |marks: u64, rival| if rival == 0 { 1 << (2 * marks.count_ones()) } else { 0 };
        let weight =
            |line: &u64| fullness(line & own, line & other) + fullness(line & other, line & own);
        let mut cells: Vec<u64> = (0..self.area).map(|index| 1 << index).collect();
        cells.retain(|cell| cell & (own | other) == 0);
        cells.sort_by_cached_key(|cell| {
            -self.lines.iter().filter(|&line| line & cell != 0).map(weight).sum::<i32>()
        });
        cells
    }

    fn can_finish(&self, own: u64, other: u64, moves: u16) -> bool {
        self.lines
            .iter()
            .any(|line| line & other == 0 && (line & !own).count_ones() <= moves.into())
    }

    /// Whether `own`, having just moved, wins with at most `left` more.
    fn has_won(&mut self, own: u64, other: u64, left: u16) -> bool {
        if self.can_finish(own, other, 0) {
            return true;
        }
        if !self.can_finish(own, other, left) || self.can_finish(other, own, 1) {
            return false;
        }
        if let Some(&known) = self.known.get(&(own, other, left)) {
            return known;
        }
        let wins = self.free(own, other).into_iter().all(|reply| {
            let other = other | reply;
            self.can_finish(own, other, 1)
                || self
                    .free(own, other)
                    .into_iter()
                    .any(|cell| self.has_won(own | cell, other, left - 1))
        });
        self.known.insert((own, other, left), wins);
        wins
    }

    pub fn wins_with(&mut self, game: &Game, cell: Cell, moves: u16) -> bool {
        let bits = |mark| {
            let held = game.moves().iter().filter(|&&each| game.board().mark(each) == Some(mark));
            held.map(|each| 1 << each.index()).sum::<u64>()
        };
        self.has_won(bits(game.turn()) | 1 << cell.index(), bits(game.turn().other()), moves - 1)
    }
}

/// The free cells of each line in which `mark` is exactly `lacking` marks short.
fn gaps(game: &Game, lines: &[Vec<Cell>], mark: Mark, lacking: usize) -> Vec<Vec<Cell>> {
    let other = Some(mark.other());
    let live =
        lines.iter().filter(|line| line.iter().all(|&cell| game.board().mark(cell) != other));
    let free = |line: &Vec<Cell>| {
        line.iter().copied().filter(|&cell| game.board().mark(cell).is_none()).collect()
    };
    live.map(free).filter(|gap: &Vec<Cell>| gap.len() == lacking).collect()
}

/// Whether `cell` wins within `moves` against every reply on the board. The engine only
/// suggests the attacker's moves, and a wrong suggestion can only fail the proof.
pub fn wins_against_all(
    engine: &mut Engine,
    lines: &[Vec<Cell>],
    game: &Game,
    cell: Cell,
    moves: u16,
) -> bool {
    let (attacker, defender, game) = (game.turn(), game.turn().other(), after(game, cell));
    if game.outcome().is_some() || moves == 1 || !gaps(&game, lines, defender, 1).is_empty() {
        return game.winning_lines().next().is_some();
    }
    let (fours, threes) = (gaps(&game, lines, attacker, 1), gaps(&game, lines, attacker, 2));
    let counters = gaps(&game, lines, defender, 2).concat();
    game.board().free_cells().all(|reply| {
        // A reply that makes no four, and leaves two threes that cross, loses to the cell that they share.
        let left: Vec<_> = threes.iter().filter(|gap| !gap.contains(&reply)).collect();
        let cross =
            |a: &&Vec<Cell>| left.iter().any(|b| a != b && a.iter().any(|cell| b.contains(cell)));
        fours.iter().any(|gap| gap[0] != reply)
            || moves > 2 && !counters.contains(&reply) && left.iter().any(cross)
            || {
                let next = after(&game, reply);
                let attack = engine.attack(&next, moves - 1, 4 * PUZZLE_WORK);
                attack.is_some_and(|(cell, moves)| {
                    wins_against_all(engine, lines, &next, cell, moves)
                })
            }
    })
}
