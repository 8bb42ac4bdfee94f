//! VCT, victory by continuous threats: a win within so many moves, each of them a
//! four or a three. It settles the puzzles on large boards.
//!
//! Every defence is tried, so a win is proved. The attacker tries only threats,
//! which misses no win of three moves or fewer: that leaves no time for a quiet one.

use std::collections::HashMap;

use super::Search;
use super::move_order::MoveOrder;
use crate::engine::position::{Pattern, Threat};
use crate::rules::{Cell, Direction};

/// The winning move, if any, by position and by the moves that are allowed.
pub type Attacks = HashMap<(u64, u16), Option<Cell>>;

impl Search<'_> {
    /// A move with which the side to move wins within `moves`.
    pub fn attack(&mut self, moves: u16, known: &mut Attacks) -> Option<Cell> {
        let position = &self.position;
        let first = |mark, threat| position.cells(mark, threat).iter().next();
        let block = first(position.mover.other(), Threat::Five);
        let (five, open_four) =
            (first(position.mover, Threat::Five), first(position.mover, Threat::OpenFour));
        match moves {
            0 => return None,
            _ if moves == 1 || five.is_some() => return five,
            _ if block.is_none() && (moves == 2 || open_four.is_some()) => return open_four,
            _ => {}
        }
        let key = (position.key(), moves);
        if let Some(&win) = known.get(&key) {
            return win;
        }
        let mut cells = block.map_or_else(|| self.threes_and_fours(), |block| vec![block]);
        let policy_weights = self.position.policy_weights();
        cells.sort_by_key(|&cell| -self.position.policy(cell, &policy_weights));
        let win = cells.into_iter().find(|&cell| {
            self.play(cell);
            let wins = self.is_threatened() && self.defence(moves - 1, known).is_none();
            self.position.undo();
            wins
        });
        known.insert(key, win);
        win
    }

    /// A move after which the other side cannot win within `moves`.
    pub fn defence(&mut self, moves: u16, known: &mut Attacks) -> Option<Cell> {
        if let Some(five) = self.position.cells(self.position.mover, Threat::Five).iter().next() {
            return Some(five);
        }
        let mut order = MoveOrder::default();
        order.start(&mut self.position, None);
        while let Some(cell) = order.pop(&self.position) {
            self.play(cell);
            let holds = self.attack(moves, known).is_none();
            self.position.undo();
            if holds {
                return Some(cell);
            }
        }
        None
    }

    fn is_threatened(&self) -> bool {
        let attacker = self.position.mover.other();
        [Threat::Five, Threat::OpenFour]
            .iter()
            .any(|&threat| self.position.can_make(attacker, threat))
    }

    /// Even a closed three can be a threat, by crossing another.
    fn threes_and_fours(&self) -> Vec<Cell> {
        let position = &self.position;
        let makes_three = |&cell: &Cell| {
            let crossing = position.crossing(cell, position.mover);
            Direction::ALL.into_iter().any(|direction| crossing.get(direction) >= Pattern::Three)
        };
        position.busy_cells().iter().filter(makes_three).collect()
    }
}
