//! The moves being tried in one position. Only a few are open at once (dynamic
//! widening), as a sum over two hundred would drown out those that matter.

use super::numbers::{NEVER, Numbers, WORK_OF_A_FREE_HAND};
use crate::engine::position::{CellSet, Position};
use crate::engine::search::move_order::MoveOrder;
use crate::rules::Cell;

/// Besides its threats, the attacker keeps this many moves open, and tries this many in all.
const OPEN_ATTACKS: usize = 4;
const MOST_ATTACKS: u32 = 12;
const OPEN_DEFENCES: usize = 2;
/// Each place further down the move order makes an attack seem this much more work.
const HANDICAP: u32 = 4;

struct Child {
    cell: Cell,
    numbers: Numbers,
    handicap: u32,
}

impl Child {
    /// The work of showing that this move gets the mover its way.
    fn work(&self) -> u32 {
        if self.numbers.disproof == 0 {
            0
        } else {
            NEVER.min(self.numbers.disproof + self.handicap)
        }
    }
}

pub struct Node {
    is_attacking: bool,
    is_forced: bool,
    order: MoveOrder,
    /// How many moves have come from the `order`.
    taken: u32,
    /// How many may be open at once.
    width: usize,
    seen: CellSet,
    /// The most promising first.
    open: Vec<Child>,
    /// The most plies that a failed move lasts.
    longest: u16,
    /// The positions after the defences that have failed, the latest first.
    pub models: Vec<u64>,
}

impl Node {
    pub fn new(position: &mut Position, is_attacking: bool) -> Self {
        let mut order = MoveOrder::default();
        let is_forced = order.start(position, None);
        let width = match (is_attacking, is_forced) {
            (true, _) => OPEN_ATTACKS,
            (false, false) => OPEN_DEFENCES,
            (false, true) => usize::MAX,
        };
        let (seen, open, models) = Default::default();
        Self { is_attacking, is_forced, order, taken: 0, width, seen, open, longest: 0, models }
    }

    /// The next move to open, if there is room and need for one.
    pub fn next_move(&mut self, position: &Position) -> Option<Cell> {
        let is_settled = self.open.iter().any(|child| child.work() == 0);
        if is_settled || self.open.len() >= self.width {
            return None;
        }
        if self.is_attacking && self.taken == MOST_ATTACKS {
            return None;
        }
        let mut cells = std::iter::from_fn(|| self.order.pop(position));
        let cell = cells.find(|&cell| !self.seen.contains(cell))?;
        self.taken += 1;
        Some(cell)
    }

    /// Those added before any [`Self::next_move`] take none of its room.
    pub fn add(&mut self, cell: Cell, numbers: Numbers) {
        self.seen.toggle(cell);
        self.width += usize::from(self.taken == 0);
        let handicap = if self.is_attacking { self.taken * HANDICAP } else { 0 };
        self.place(Child { cell, numbers, handicap });
    }

    pub fn most_promising(&self) -> (Cell, Numbers) {
        (self.open[0].cell, self.open[0].numbers)
    }

    /// How much work that move may come to need before another is tried. Staying
    /// half as long again as the runner-up warrants saves going back and forth.
    pub fn patience(&self) -> u32 {
        self.open.get(1).map_or(NEVER, |runner_up| runner_up.work() * 3 / 2 + 1)
    }

    /// What was found for that move, which leads to the position with this `key`.
    pub fn update(&mut self, key: u64, numbers: Numbers) {
        if self.has_free_hand() && numbers.proof == 0 {
            self.models.insert(0, key);
        }
        let child = Child { numbers, ..self.open.remove(0) };
        self.place(child);
    }

    fn place(&mut self, child: Child) {
        if child.numbers.proof == 0 {
            self.longest = self.longest.max(child.numbers.plies + 1);
        } else {
            self.open
                .insert(self.open.partition_point(|other| other.work() <= child.work()), child);
        }
    }

    /// One good move is a proof, but a disproof has to answer them all.
    pub fn numbers(&self) -> Numbers {
        let Some(best) = self.open.first() else {
            let is_drawn = self.seen.is_empty();
            return Numbers::settled(is_drawn && !self.is_attacking, self.longest);
        };
        let unopened = u32::from(self.has_free_hand()) * WORK_OF_A_FREE_HAND;
        let sum = |sum: u32, child: &Child| (sum + child.numbers.proof).min(NEVER - 1);
        Numbers {
            proof: best.work(),
            disproof: if best.work() == 0 { NEVER } else { self.open.iter().fold(unopened, sum) },
            plies: best.numbers.plies + 1,
            best: Some(best.cell),
        }
    }

    const fn has_free_hand(&self) -> bool {
        !self.is_attacking && !self.is_forced
    }
}
