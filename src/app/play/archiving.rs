//! Passing games on to My games, and merging in another device's games.

use super::own_games::SavedGames;
use super::state::Play;
use crate::app::screen::{Opponents, PlayedGame};
use crate::rules::{ByMark, Mark, Outcome};
use crate::series::{ArchiveStatus, Event, Round, Snapshot};

impl Play {
    /// Returns the games that have ended or been left since the last call.
    pub fn take_played(&mut self) -> Vec<PlayedGame> {
        std::mem::take(&mut self.played)
    }

    /// Queues a round for My games if it has changed, including any moves that were undone in it.
    pub(super) fn archive(&mut self, round: &Round) {
        if round.archive_status == ArchiveStatus::Pending {
            self.played.push(played(&round.redone(), self.series().snapshot()));
            self.step(Event::Archived(round.id));
            self.games.edit().waiting_rounds_mut().for_each(|copy| copy.mark_archived(round.id));
        }
    }

    /// Merges games from a file or an older save, and returns whether anything changed. Their game
    /// goes on the board if nothing has been played here, or if this `is_the_first_save`.
    pub fn import(&mut self, mut theirs: SavedGames, is_the_first_save: bool) -> bool {
        let before = self.games.with_series(self.series().snapshot().clone());
        let mut own = before.clone();
        if is_the_first_save || is_unplayed(&own.series) && !is_unplayed(&theirs.series) {
            std::mem::swap(&mut own, &mut theirs);
        }
        merge_names_and_scores(&mut own, &theirs.series);
        let (mut own_ids, their_series) = (Vec::new(), theirs.series.clone());
        own.edit_rounds(|round| own_ids.push(round.id));
        theirs.edit_rounds(|round| {
            if round.archive_status == ArchiveStatus::Pending && !own_ids.contains(&round.id) {
                self.played.push(played(&round.redone(), &their_series));
            }
        });
        if own == before {
            return false;
        }
        self.adopt(own, false);
        self.games.edit();
        true
    }
}

impl SavedGames {
    /// Takes every game of an older save for My games, except the one that is still being played.
    pub fn take_old_games(&mut self) -> Vec<PlayedGame> {
        let (series, mut games) = (self.series.clone(), Vec::new());
        let current = &series.history.current;
        let in_play = current.outcome().is_none().then_some(current.id);
        self.edit_rounds(|round| {
            if round.archive_status == ArchiveStatus::Pending && Some(round.id) != in_play {
                games.push(played(&round.redone(), &series));
                round.archive_status = ArchiveStatus::Archived;
            }
        });
        games
    }
}

/// A round as My games keeps it, with the players who are credited and the names that they had.
pub fn played(round: &Round, series: &Snapshot) -> PlayedGame {
    let players = round.credited.filter(|_| round.outcome().is_some()).unwrap_or(round.players);
    let name = |mark| match round.outcome() {
        Some(Outcome::Won(winner)) if winner == mark && round.credited.is_some() => {
            round.winner_name.clone()
        }
        _ => series.name_when(mark, players[mark]).into(),
    };
    let opponents = Opponents::Local(players, round.rank);
    let played = PlayedGame::new(round.id, &round.game, opponents, ByMark::from_fn(name));
    PlayedGame { outcome: round.outcome(), ..played }
}

fn is_unplayed(series: &Snapshot) -> bool {
    !series.history.round_to_review().game.has_begun() && !series.history.can_redo()
}

/// Each count becomes the greater of the two, so that merging again changes nothing.
fn merge_names_and_scores(own: &mut SavedGames, theirs: &Snapshot) {
    let series = &mut own.series;
    for mark in Mark::BOTH {
        for (own, theirs) in [
            (&mut series.names[mark], &theirs.names[mark]),
            (&mut series.computer_names[mark], &theirs.computer_names[mark]),
        ] {
            if own.is_empty() {
                own.clone_from(theirs);
            }
        }
    }
    let lead = theirs.history.current.scores().lead_over(&own.series.history.current.scores());
    own.edit_rounds(|round| round.add_to_banked(&lead));
}
