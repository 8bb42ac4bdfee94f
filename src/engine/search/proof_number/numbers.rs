//! Proof and disproof numbers.

use crate::engine::search::score::Score;
use crate::rules::Cell;

pub const NEVER: u32 = 1 << 28;
/// The extra work of proving a win when the defender may play anywhere.
pub const WORK_OF_A_FREE_HAND: u32 = 20;

const LEAST_WORK: f32 = 4.0;
/// With this lead, the attacker is taken to be as likely to win as not.
const EVEN_CHANCE: i32 = 300;
/// So many points more are taken to halve the work of the proof, and double that of the disproof.
const POINTS_TO_DOUBLE: f32 = 140.0;

/// About how much work is left to show that the side to move gets its way, and that it
/// does not. The attacker's way is to win, and the defender's is not to lose.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub proof: u32,
    pub disproof: u32,
    /// Once the attacker is proved to win, in at most how many plies.
    pub plies: u16,
    pub best: Option<Cell>,
}

impl Numbers {
    pub const fn settled(gets_its_way: bool, plies: u16) -> Self {
        let (proof, disproof) = if gets_its_way { (0, NEVER) } else { (NEVER, 0) };
        Self { proof, disproof, plies, best: None }
    }

    /// From the `estimate` for the side to move. A defender `is_free` if nothing is threatened.
    pub fn guessed(estimate: Score, is_attacking: bool, is_free: bool) -> Self {
        let lead = if is_attacking { estimate.0 } else { -estimate.0 };
        let odds = ((lead - EVEN_CHANCE) as f32 / POINTS_TO_DOUBLE).clamp(-12.0, 12.0).exp2();
        let [to_win, to_hold] = [odds.recip(), odds].map(|odds| (LEAST_WORK * (1.0 + odds)) as u32);
        let (proof, disproof) = match is_attacking {
            true => (to_win, to_hold),
            false => (to_hold, to_win + u32::from(is_free) * WORK_OF_A_FREE_HAND),
        };
        Self { proof, disproof, plies: 0, best: None }
    }

    pub fn winning_move(self) -> Option<Cell> {
        self.best.filter(|_| self.proof == 0)
    }
}
