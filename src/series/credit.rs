//! Playing a round, and who gets the credit for the result if a side changes player on the way.

use super::{DrawCall, Handover, Player, Round};
use crate::rules::{ByMark, Cell, IllegalMove, Mark};

impl Round {
    /// Gives a side to another player, and remembers who made the moves so far.
    pub fn seat(&mut self, mark: Mark, player: Player) {
        let moves = self.game.moves().len();
        let has_played = moves > self.handovers.last().map_or(0, |last| last.moves);
        if has_played && self.players[mark] != player {
            self.handovers.push(Handover { moves, players: self.players });
        }
        self.players[mark] = player;
    }

    /// Plays a move and records who is credited with the game. The final move is not counted, so
    /// taking over a side just to make the winning move does not take the win.
    pub fn play(
        &mut self,
        cell: Cell,
        name: impl Fn(Mark, Player) -> String,
    ) -> Result<(), IllegalMove> {
        if self.draw_call == DrawCall::Made {
            return Err(IllegalMove::GameOver);
        }
        let (credited, mover) = (self.main_players(), self.game.turn());
        self.game.play(cell)?;
        let has_won = self.game.winning_lines().next().is_some();
        self.winner_name = if has_won { name(mover, credited[mover]) } else { String::new() };
        self.credited = Some(credited);
        self.forget_handovers_after(self.game.moves().len() - 1);
        self.forget_undone();
        Ok(())
    }

    pub fn call_draw(&mut self) {
        self.forget_undone();
        (self.draw_call, self.credited) = (DrawCall::Made, Some(self.main_players()));
    }

    /// Moves that were undone no longer count for the players who made them.
    fn forget_handovers_after(&mut self, moves: usize) {
        if let Some(index) = self.handovers.iter().position(|handover| handover.moves >= moves) {
            self.handovers[index].moves = moves;
            self.handovers.truncate(index + 1);
        }
    }

    /// For each side, the player who made most of its moves in this round. If the side has only
    /// moves that the round began with, the player who held the side at the last of them.
    fn main_players(&self) -> ByMark<Player> {
        if self.handovers.is_empty() {
            return self.players;
        }
        ByMark::from_fn(|mark| {
            let own =
                || (0..self.game.moves().len()).filter(|&index| self.game.mover(index) == mark);
            let made_here = || own().filter(|&index| index >= self.given);
            let player_at = |index| {
                let handover = self.handovers.iter().find(|handover| index < handover.moves);
                handover.map_or(self.players, |handover| handover.players)[mark]
            };
            let moves_by =
                |player: &Player| made_here().filter(|&index| player_at(index) == *player).count();
            let most = made_here().rev().map(player_at).max_by_key(moves_by);
            most.or(own().next_back().map(player_at)).unwrap_or(self.players[mark])
        })
    }
}
