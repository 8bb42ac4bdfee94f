//! The prover, which settles puzzles on large boards: can the side to move win within a number of
//! moves?
//!
//! Unlike the search, the prover never guesses, so "no" is a proof too. It assumes that an extra
//! mark never harms its owner, which is true only under freestyle.

mod allowance;
mod choices;

pub use allowance::Allowance;

use super::budget::Budget;
use super::position::{Position, Threat};
use super::table::{HashTable, TableKey};
use crate::rules::Cell;

const TABLE_BITS: u32 = 16;
const PLIES: usize = 2 * Allowance::MAX_MOVES as usize + 1;

/// One proof. Once the budget is spent, a win that is found is still proved, but a defence is not.
pub struct Prover<'a> {
    position: Position<'a>,
    pub budget: Budget,
    /// The winning move, if any, for each position and allowance that has been settled.
    known: HashTable<u64, Option<Cell>>,
    /// The killer heuristic: the move that last worked at each ply, which often works again.
    killers: [Option<Cell>; PLIES],
}

impl<'a> Prover<'a> {
    pub fn new(position: Position<'a>, budget: Budget) -> Self {
        Self { position, budget, known: HashTable::new(TABLE_BITS), killers: [None; PLIES] }
    }

    /// A move with which the side to move wins within the allowance.
    pub fn attack(&mut self, allowed: Allowance) -> Option<Cell> {
        let mover = self.position.mover;
        let (five, open_four) = (
            self.position.first(mover, Threat::Five),
            self.position.first(mover, Threat::OpenFour),
        );
        let is_free = !self.position.can_make(mover.other(), Threat::Five);
        match allowed.moves {
            0 => return None,
            moves if moves == 1 || five.is_some() => return five,
            moves if is_free && (moves == 2 || open_four.is_some()) => return open_four,
            _ => {}
        }
        let hash = self.position.key() ^ allowed.key();
        let key = TableKey { hash, check: hash };
        if let Some(win) = self.known.get(key) {
            return win;
        }
        // Most wins need no quiet move, and such wins are by far the cheapest to find.
        let by_threats = allowed.threats_only().and_then(|narrower| self.attack(narrower));
        let killer = *self.killer();
        let win = by_threats.or_else(|| {
            let cells = choices::attacks(&self.position, allowed);
            let cells = choices::in_order(&self.position, cells, mover, killer);
            cells.into_iter().find(|&cell| self.wins_with(cell, allowed))
        });
        if !self.budget.spent {
            self.known.put(key, win);
        }
        *self.killer() = win.or(killer);
        win
    }

    fn wins_with(&mut self, cell: Cell, allowed: Allowance) -> bool {
        if self.budget.spent {
            return false;
        }
        let attacker = self.position.mover;
        self.play(cell);
        let threatens = [Threat::Five, Threat::OpenFour]
            .iter()
            .any(|&threat| self.position.can_make(attacker, threat));
        let wins = !self.position.free_cells().is_empty()
            && allowed.after(threatens).is_some_and(|rest| self.defence(rest).is_none());
        self.position.undo();
        wins
    }

    /// A move after which the other side cannot win within the allowance.
    pub fn defence(&mut self, allowed: Allowance) -> Option<Cell> {
        if let Some(five) = self.position.first(self.position.mover, Threat::Five) {
            return Some(five);
        }
        let (attacker, killer) = (self.position.mover.other(), *self.killer());
        let holding = choices::defences(&self.position, killer).into_iter().find_map(|group| {
            let cells = choices::in_order(&self.position, group, attacker, killer);
            cells.into_iter().find(|&cell| self.holds_with(cell, allowed))
        });
        *self.killer() = holding.or(killer);
        holding
    }

    fn holds_with(&mut self, cell: Cell, allowed: Allowance) -> bool {
        self.play(cell);
        let holds = self.attack(allowed).is_none();
        self.position.undo();
        holds
    }

    fn killer(&mut self) -> &mut Option<Cell> {
        &mut self.killers[self.position.ply() as usize]
    }

    fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.position.play(cell);
    }
}
