//! Passing games on to My games, and merging in another device's games.

use super::own_games::OwnGames;
use super::state::Play;
use crate::app::screen::{Opponents, PlayedGame};
use crate::rules::{ByMark, Mark, Outcome};
use crate::series::{ArchiveStatus, Round, Series};

impl Play {
    /// Returns the games that have ended or been left since the last call.
    pub fn take_played(&mut self) -> Vec<PlayedGame> {
        std::mem::take(&mut self.played)
    }

    pub(super) fn note_a_persons_move(&mut self) {
        let games = self.games.edit();
        (games.series.history.current.archive_status, games.aside) = (ArchiveStatus::Pending, None);
    }

    /// Any other move makes a game due again only if a person has moved in it.
    pub(super) fn note_another_move(&mut self) {
        if self.games.current().archive_status == ArchiveStatus::Archived {
            self.edit().history.current.archive_status = ArchiveStatus::Pending;
        }
    }

    /// Queues a round for My games if it has changed, including any moves that were undone in it.
    pub(super) fn archive(&mut self, round: &Round) {
        if round.archive_status == ArchiveStatus::Pending {
            self.played.push(played(&round.redone(), self.series()));
            let copies = self.games.edit().rounds_mut().filter(|copy| copy.id == round.id);
            copies.for_each(|copy| copy.archive_status = ArchiveStatus::Archived);
        }
    }

    /// Merges games from a file or an older save, and returns whether anything changed. The other
    /// side's game goes on the board if nothing has been played here, or if this
    /// `is_the_first_save`.
    pub fn import(&mut self, mut theirs: OwnGames, is_the_first_save: bool) -> bool {
        let (before, mut own) = ((*self.games).clone(), (*self.games).clone());
        if is_the_first_save || is_unplayed(&own.series) && !is_unplayed(&theirs.series) {
            std::mem::swap(&mut own, &mut theirs);
        }
        merge_names_and_scores(&mut own, &theirs.series);
        for round in theirs.rounds_mut().map(|round| round.clone()).collect::<Vec<_>>() {
            if round.archive_status == ArchiveStatus::Pending
                && own.rounds_mut().all(|own| own.id != round.id)
            {
                self.played.push(played(&round.redone(), &theirs.series));
            }
        }
        if own == before {
            return false;
        }
        self.adopt(own, false);
        self.games.edit();
        true
    }
}

impl OwnGames {
    /// Takes every game of an older save for My games, except the one that is still being played.
    pub fn take_old_games(&mut self) -> Vec<PlayedGame> {
        let (series, mut games) = (self.series.clone(), Vec::new());
        let in_play =
            Some(self.current()).filter(|round| round.outcome().is_none()).map(|round| round.id);
        for round in self
            .rounds_mut()
            .filter(|it| it.archive_status == ArchiveStatus::Pending && Some(it.id) != in_play)
        {
            games.push(played(&round.redone(), &series));
            round.archive_status = ArchiveStatus::Archived;
        }
        games
    }
}

/// A round as My games keeps it, with the players who are credited and the names that they had.
pub fn played(round: &Round, series: &Series) -> PlayedGame {
    let seats = round.credited.filter(|_| round.outcome().is_some()).unwrap_or(round.seats);
    let name = |mark| match round.outcome() {
        Some(Outcome::Won(winner)) if winner == mark && round.credited.is_some() => {
            round.winner_name.clone()
        }
        _ => series.name_when(mark, seats[mark]).into(),
    };
    let opponents = Opponents::Seated(seats, round.rank);
    let played = PlayedGame::new(round.id, &round.game, opponents, ByMark::from_fn(name));
    PlayedGame { outcome: round.outcome(), ..played }
}

fn is_unplayed(series: &Series) -> bool {
    series.just_played().is_none() && !series.can_redo()
}

/// Each count becomes the greater of the two, so that merging again changes nothing.
fn merge_names_and_scores(own: &mut OwnGames, theirs: &Series) {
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
    let lead = theirs.history.current.scores().lead_over(&own.current().scores());
    own.rounds_mut().for_each(|round| round.add_to_banked(&lead));
}
