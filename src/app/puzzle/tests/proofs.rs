//! Every puzzle, proved again by code that shares only the list of lines with the engine.

use std::collections::HashMap;

use super::PUZZLES;
use crate::app::puzzle::position::Puzzle;
use crate::app::puzzle::{maker, text};
use crate::app::tests::page::*;
use crate::engine::Engine;
use crate::rules::{Cell, Game, Mark, Shape};

fn all() -> Vec<Puzzle> {
    text::read(PUZZLES).unwrap()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

/// Plain minimax to a fixed depth, with a memo. A set of cells is the bits of a number.
struct Minimax {
    lines: Vec<u32>,
    area: usize,
    known: HashMap<(u32, u32, u16), bool>,
}

impl Minimax {
    fn new(shape: Shape) -> Self {
        let lines = shape.lines().map(|line| line.cells().map(|cell| 1 << cell.index()).sum());
        Self { lines: lines.collect(), area: shape.area(), known: HashMap::new() }
    }

    /// Those on the fullest lines come first, which changes only how soon an answer is found.
    fn free(&self, own: u32, other: u32) -> Vec<u32> {
        let fullness =
            |marks: u32, rival| if rival == 0 { 1 << (2 * marks.count_ones()) } else { 0 };
        let weight =
            |line: &u32| fullness(line & own, line & other) + fullness(line & other, line & own);
        let mut cells: Vec<u32> = (0..self.area).map(|index| 1 << index).collect();
        cells.retain(|cell| cell & (own | other) == 0);
        cells.sort_by_cached_key(|cell| {
            -self.lines.iter().filter(|&line| line & cell != 0).map(weight).sum::<i32>()
        });
        cells
    }

    fn can_finish(&self, own: u32, other: u32, moves: u16) -> bool {
        self.lines
            .iter()
            .any(|line| line & other == 0 && (line & !own).count_ones() <= moves.into())
    }

    /// Whether `own`, having just moved, wins with at most `left` more.
    fn has_won(&mut self, own: u32, other: u32, left: u16) -> bool {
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

    fn wins_with(&mut self, game: &Game, cell: Cell, moves: u16) -> bool {
        let bits = |mark| {
            let held = game.moves().iter().filter(|&&each| game.board().mark(each) == Some(mark));
            held.map(|each| 1 << each.index()).sum::<u32>()
        };
        self.has_won(bits(game.turn()) | 1 << cell.index(), bits(game.turn().other()), moves - 1)
    }
}

#[test]
fn on_small_boards_the_moves_accepted_are_exactly_those_that_win_in_time() {
    let mut engine = Engine::new(1, || 0.0);
    for puzzle in all().into_iter().filter(|puzzle| puzzle.game.shape().area() <= 25) {
        let (mut game, mut minimax) = (puzzle.game.clone(), Minimax::new(puzzle.game.shape()));
        for (left, pair) in (1..=puzzle.moves()).rev().zip(puzzle.solution.chunks(2)) {
            for cell in game.board().free_cells() {
                let wins = minimax.wins_with(&game, cell, left);
                assert_eq!(maker::wins_in_time(&mut engine, &game, cell, left), wins, "{game:?}");
                assert!(wins == (cell == pair[0]) || wins && game != puzzle.game, "{game:?}");
            }
            assert!(left == 1 || !minimax.wins_with(&game, pair[0], left - 1), "{game:?}");
            game = pair.iter().fold(game, |game, &cell| after(&game, cell));
        }
    }
}

/// The free cells of each line in which `mark` lacks only so many.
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
fn is_proved(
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
                let attack = engine.attack(&next, moves - 1);
                attack.is_some_and(|(cell, moves)| is_proved(engine, lines, &next, cell, moves))
            }
    })
}

#[test]
fn on_the_large_board_each_wins_against_every_reply_and_no_other_move_is_accepted() {
    let (mut engine, shape) = (Engine::new(1, || 0.0), Shape::PRESETS[4]);
    let lines: Vec<Vec<Cell>> = shape.lines().map(|line| line.cells().collect()).collect();
    for puzzle in all().into_iter().filter(|puzzle| puzzle.game.shape() == shape) {
        let (game, first, moves) = (&puzzle.game, puzzle.solution[0], puzzle.moves());
        assert!(is_proved(&mut engine, &lines, game, first, moves), "{game:?}");
        assert_eq!(engine.attack(game, moves), Some((first, moves)));
        let mut accepted: Vec<_> = game.board().free_cells().collect();
        accepted.retain(|&cell| maker::wins_in_time(&mut engine, game, cell, moves));
        assert_eq!(accepted, [first], "{game:?}");
    }
}

#[test]
fn there_are_enough_from_easy_to_hard_and_no_two_alike() {
    let all = all();
    assert!(all.len() >= 150 && all.is_sorted_by_key(Puzzle::moves));
    assert_eq!((all[0].moves(), all[all.len() - 1].moves()), (1, 7));
    for (index, puzzle) in all.iter().enumerate() {
        assert!(all[..index].iter().all(|other| !maker::is_same(&other.game, &puzzle.game)));
    }
    let like = |a, b| maker::is_same(&Page::open(a).game(), &Page::open(b).game());
    assert!(like("moves=a1b1&board=3x3", "moves=c3c2&first=o&board=3x3"));
    assert!(!like("moves=a1b1&board=3x3", "moves=a1c2&board=3x3"));
}
