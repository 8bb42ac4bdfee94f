//! Wins that need no full search: those that the threats show at once, and VCF (victory by
//! continuous fours).

use super::Search;
use super::score::Score;
use crate::engine::position::{CellSet, Pattern, Position, Threat};
use crate::rules::{Cell, Direction};

impl Position<'_> {
    /// The result, if the patterns alone prove it.
    pub fn immediate_result(&mut self) -> Option<Score> {
        let (mover, opponent, ply) = (self.mover, self.mover.other(), self.ply());
        let win_in = |plies| Score::win_at(ply + plies);
        if self.can_make(mover, Threat::Five) {
            return Some(win_in(1));
        }
        if self.is_stalemate() {
            return Some(Score::EVEN);
        }
        if let Some(block) = self.first(opponent, Threat::Five) {
            let cannot_block = self.count(opponent, Threat::Five) > 1
                || self.is_restricted(mover) && self.is_forbidden(block);
            return cannot_block.then(|| -win_in(2));
        }
        let can_force = || !self.is_restricted(opponent) || self.has_room_for_black();
        if self.can_make(mover, Threat::OpenFour) {
            return can_force().then(|| win_in(3));
        }
        // Black's three may be a false one, so under renju Black's forks are left to the search.
        let can_fork = (self.can_make(mover, Threat::FourAndOpenThree)
            || self.can_make(mover, Threat::TwoOpenThrees))
            && !self.is_restricted(mover);
        let has_counter_four = || {
            [Threat::Four, Threat::FourAndMore, Threat::FourAndOpenThree, Threat::OpenFour]
                .iter()
                .any(|&threat| self.can_make(opponent, threat))
                || self.is_restricted(opponent) && self.can_make(opponent, Threat::TwoOpenThrees)
        };
        (can_fork && !has_counter_four() && can_force()).then(|| win_in(5))
    }

    /// Whether the mover's `four` could help another: it makes a three as well, or a two that is in
    /// line with another four.
    fn leads_on(&self, four: Cell) -> bool {
        let fours = self.fours(self.mover);
        let helps_along = |direction| {
            (Pattern::Two..Pattern::Four).contains(&self.pattern(four, self.mover, direction))
                && (self.bitboards.near(four, direction))
                    .any(|(cell, _)| cell != four && fours.contains(cell))
        };
        !self.cells(self.mover, Threat::Four).contains(four)
            || Direction::ALL.into_iter().any(helps_along)
    }

    /// The free cells that share a line with a taken one.
    fn in_line_with(&self, taken: Cell) -> CellSet {
        let mut cells = CellSet::default();
        for direction in Direction::ALL {
            self.bitboards.near(taken, direction).for_each(|(cell, _)| cells.toggle(cell));
        }
        cells
    }
}

impl Search<'_> {
    /// A win for the side to move in which every move is a four, so that every
    /// reply is forced. Each four must build on the `previous` one.
    pub fn vcf(&mut self, previous: Option<Cell>) -> Option<Score> {
        let position = &self.position;
        let (mover, opponent) = (position.mover, position.mover.other());
        let mut fours = position.fours(mover);
        if position.can_make(opponent, Threat::Five) {
            fours = fours | position.cells(mover, Threat::OpenFour);
            fours = fours & position.cells(opponent, Threat::Five);
        } else if !fours.is_empty() {
            // Under renju even a lone four wins, if its block is forbidden.
            let is_promising =
                |&four: &Cell| position.is_restricted(opponent) || position.leads_on(four);
            fours = previous.map_or(fours, |previous| fours & position.in_line_with(previous));
            fours = fours.iter().filter(is_promising).collect();
        }
        fours.iter().find_map(|four| self.vcf_after(four))
    }

    fn vcf_after(&mut self, four: Cell) -> Option<Score> {
        if self.budget.spent {
            return None;
        }
        let attacker = self.position.mover;
        self.play(four);
        let result = self.position.immediate_result().map(|result| -result).or_else(|| {
            self.play(self.position.first(attacker, Threat::Five)?);
            let result = self.position.immediate_result().or_else(|| self.vcf(Some(four)));
            self.position.undo();
            result
        });
        self.position.undo();
        result.filter(|result| result.is_win())
    }
}
