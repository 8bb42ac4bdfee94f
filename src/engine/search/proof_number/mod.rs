//! Depth-first proof-number search (df-pn): can the side to move force a win, of any length?
//!
//! Alpha-beta looks about equally far down every line. This looks wherever the least
//! work seems left, and so finds a long, narrow win sooner. It tries every defence but
//! only likely attacks: a win is proved, and a failure proves nothing.

mod node;
mod numbers;
mod simulation;

use std::collections::HashMap;

use super::Search;
use super::score::Score;
use crate::engine::position::{CellSet, Threat};
use crate::rules::{Cell, Mark};
use node::Node;
use numbers::{NEVER, Numbers};

/// A proof takes about this many positions for each unit of its number. One that could
/// never fit the table is given up early, which leaves the time for those that are close.
const POSITIONS_FOR_A_UNIT: usize = 750;

struct Prover<'s, 'a> {
    search: &'s mut Search<'a>,
    attacker: Mark,
    known: HashMap<u64, Numbers>,
    most_known: usize,
}

impl Search<'_> {
    /// A move with which the side to move is proved to win. Its table holds `most_known` positions.
    pub fn prove_win(&mut self, most_known: usize) -> Option<(Cell, Score)> {
        // Alpha-beta finds these at once, and by the shortest way.
        if self.position.plain_result().is_some() {
            return None;
        }
        let attacker = self.position.mover;
        let mut prover = Prover { search: self, attacker, known: HashMap::new(), most_known };
        let numbers = prover.expand((most_known / POSITIONS_FOR_A_UNIT) as u32, NEVER);
        Some((numbers.winning_move()?, Score::win_at(numbers.plies.into())))
    }
}

impl Prover<'_, '_> {
    /// Works on this position until one of its numbers reaches its limit.
    fn expand(&mut self, most_proof: u32, most_disproof: u32) -> Numbers {
        let is_attacking = self.is_attacking();
        let mut node = Node::new(&mut self.search.position, is_attacking);
        for threat in self.threats().iter() {
            node.add(threat, self.first_look(threat));
        }
        loop {
            self.widen(&mut node);
            let numbers = node.numbers();
            let is_spent = self.search.budget.spent || !self.has_room();
            if is_spent || numbers.proof >= most_proof || numbers.disproof >= most_disproof {
                return self.keep(numbers);
            }
            // One side's proof is the other's disproof, so the limits change places.
            let (cell, child) = node.most_promising();
            let child_proof = child.proof + (most_disproof - numbers.disproof);
            let child_disproof = child.disproof + (most_proof.min(node.patience()) - numbers.proof);
            let key = self.search.position.key_after(cell);
            node.update(key, self.after(cell, |it| it.expand(child_proof, child_disproof)));
        }
    }

    /// A full table forgets the positions that had only a glance, as that is cheap to repeat.
    fn has_room(&mut self) -> bool {
        if self.known.len() < self.most_known {
            return true;
        }
        // Unlike `retain`, draining leaves no gaps that would make the map grow.
        let kept: Vec<_> = self.known.drain().filter(|(_, known)| known.best.is_some()).collect();
        self.known.extend(kept);
        self.search.budget.spent |= self.known.len() > self.most_known / 4 * 3;
        !self.search.budget.spent
    }

    /// Takes on further moves in place of those that have failed.
    fn widen(&mut self, node: &mut Node) {
        while let Some(cell) = node.next_move(&self.search.position) {
            self.try_models(cell, &mut node.models);
            node.add(cell, self.first_look(cell));
        }
    }

    /// The attacker's fours and open threes, which are all tried from the start.
    fn threats(&self) -> CellSet {
        let position = &self.search.position;
        let cells = |threat| position.cells(self.attacker, threat);
        if !self.is_attacking() || position.forced_replies().is_some() {
            return CellSet::default();
        }
        position.fours(self.attacker) | cells(Threat::OpenThree) | cells(Threat::TwoOpenThrees)
    }

    /// The numbers of the position after `cell`, from the table or else at a glance.
    fn first_look(&mut self, cell: Cell) -> Numbers {
        let known = self.known.get(&self.search.position.key_after(cell)).copied();
        known.unwrap_or_else(|| self.after(cell, Self::glance))
    }

    fn glance(&mut self) -> Numbers {
        let numbers = match (self.search.position.plain_result(), self.forced_block()) {
            (Some(result), _) => self.settled_by(result),
            // A four says little until it has been blocked.
            (None, Some(block)) => {
                let estimate = -self.after(block, |it| it.search.evaluate());
                Numbers::guessed(estimate, self.is_attacking(), false)
            }
            (None, None) => match self.search.vcf(None) {
                Some(win) => self.settled_by(win),
                None => {
                    let is_free = !self.search.position.can_make(self.attacker, Threat::OpenFour);
                    Numbers::guessed(self.search.evaluate(), self.is_attacking(), is_free)
                }
            },
        };
        self.keep(numbers)
    }

    fn settled_by(&self, result: Score) -> Numbers {
        Numbers::settled(result.is_win(), (result.plies() - self.search.position.ply()) as u16)
    }

    fn forced_block(&self) -> Option<Cell> {
        let position = &self.search.position;
        position.cells(position.mover.other(), Threat::Five).iter().next()
    }

    fn is_attacking(&self) -> bool {
        self.search.position.mover == self.attacker
    }

    fn keep(&mut self, numbers: Numbers) -> Numbers {
        self.known.insert(self.search.position.key(), numbers);
        numbers
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.search.play(cell);
        let found = look(self);
        self.search.position.undo();
        found
    }
}
