//! What can be read from a series. All of it is derived from the moves, and none is stored.

use super::{Command, DrawCall, Overlay, Player, Round, Series, Tally, Ticket};
use crate::engine::Strength;
use crate::rules::{ByMark, Game, Mark, Outcome};

/// What the series is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This side's move.
    Turn(Mark, Player),
    /// The end of the pause after this result.
    Pausing(Outcome),
    /// Someone to start the next game.
    Over(Outcome),
}

impl Series {
    /// What the series is waiting for.
    pub fn phase(&self) -> Phase {
        let round @ Round { game, credited, .. } = self.round();
        // A game that arrived finished, or that Undo brought back, is there to be looked at.
        let was_just_played = credited.is_some() && !self.snapshot().history.can_redo();
        match round.outcome() {
            None => Phase::Turn(game.turn(), self.players()[game.turn()]),
            Some(outcome) if was_just_played && self.auto_next() => Phase::Pausing(outcome),
            Some(outcome) => Phase::Over(outcome),
        }
    }

    /// The work that the phase calls for, under this ticket.
    pub(super) fn command(&self, ticket: Ticket) -> Option<Command> {
        match self.phase() {
            _ if self.snapshot().is_held => None,
            Phase::Turn(..) => Some(Command::Think(ticket, self.strength_to_move()?)),
            Phase::Pausing(_) => Some(Command::StartPause(ticket)),
            Phase::Over(_) => None,
        }
    }

    /// The round on the board.
    pub(crate) const fn round(&self) -> &Round {
        &self.snapshot().history.current
    }

    /// The game on the board.
    pub const fn game(&self) -> &Game {
        &self.round().game
    }

    /// The game that Review would show: the one on the board or, until a person
    /// has moved in that, the one before.
    pub fn just_played(&self) -> Option<&Game> {
        Some(&self.snapshot().history.round_to_review().game).filter(|game| game.has_begun())
    }

    /// Who plays each side.
    pub const fn players(&self) -> ByMark<Player> {
        self.round().players
    }

    /// The scores of the current pairing.
    pub fn tally(&self) -> Tally {
        self.round().scores().of(self.players())
    }

    /// The name that was typed for a side, or an empty one.
    pub fn name(&self, mark: Mark) -> &str {
        self.snapshot().name_when(mark, self.players()[mark])
    }

    /// Whether the next game starts by itself.
    pub const fn auto_next(&self) -> bool {
        self.snapshot().auto_next
    }

    /// Which numbers are laid over the board.
    pub const fn overlay(&self) -> Overlay {
        self.snapshot().overlay
    }

    /// The strength of the computer that is to move. `None` on a person's turn, or after the end.
    pub(super) fn strength_to_move(&self) -> Option<Strength> {
        let round = self.round();
        round.players[round.game.turn()].strength(round.rank).filter(|_| round.outcome().is_none())
    }

    pub(super) fn can_call_draw(&self) -> bool {
        self.round().outcome().is_none() && self.game().can_be_called_a_draw()
    }

    /// Whether `game` is the game on the board with more moves, or with a draw newly called.
    pub(super) fn is_behind(&self, game: &Game, is_called: bool) -> bool {
        let has_more = game != self.game() || is_called;
        has_more && self.round().outcome().is_none() && game.begins_with(self.game())
    }

    /// Whether a link's `game` is the one on the board, between two people, perhaps with more moves.
    pub(crate) fn is_continued_by(
        &self,
        game: &Game,
        players: ByMark<Player>,
        is_called: bool,
    ) -> bool {
        let (current, earlier) = (self.round(), &self.snapshot().history.earlier);
        // Otherwise an old link, opened twice, would score a game that is already counted.
        let is_counted = current.credited.is_none()
            && (game.outcome().is_some() || is_called)
            && earlier.iter().any(|round| round.credited.is_some() && round.game == *game);
        let is_past_its_end = current.draw_call == DrawCall::Made && *game != current.game;
        current.game.has_begun()
            && [players, current.players] == [Player::TWO_PEOPLE; 2]
            && game.begins_with(&current.game)
            && !is_counted
            && !is_past_its_end
    }

    /// How many of the latest results in a row were draws, on this board and with a person playing.
    pub(crate) fn draws_running(&self) -> usize {
        let newest_first =
            [self.round()].into_iter().chain(self.snapshot().history.earlier.iter().rev());
        let results = newest_first
            .filter_map(|round| Some((round.outcome()?, round.credited?, round.game.shape())));
        results
            .take_while(|(outcome, players, shape)| {
                *outcome == Outcome::Draw
                    && players.both().contains(&Player::Human)
                    && *shape == self.game().shape()
            })
            .count()
    }
}
