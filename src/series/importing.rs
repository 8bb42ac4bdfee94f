//! What a series takes from another device.

use super::{Credit, GameRecord, Player, Round, Series, Snapshot};
use crate::rules::Mark;

impl Series {
    /// The scores and the board belong to a device, and are taken only by one on which nothing has
    /// been played. Of a rank or a name, the later stands.
    pub(super) fn import(&mut self, mut theirs: Snapshot) {
        if self.saved.is_unplayed() && !theirs.is_unplayed() {
            std::mem::swap(&mut self.saved, &mut theirs);
            self.renumber_unplayed_games();
        }
        let own = self.scores();
        for (shape, rating) in theirs.scores(&theirs.now).ratings {
            if rating > own.rating(shape) {
                self.saved.tables_mut().for_each(|table| table.banked.offer_rating(shape, rating));
            }
        }
        for (mark, player) in
            Mark::BOTH.into_iter().flat_map(|mark| [(mark, Player::Human), (mark, Player::Auto)])
        {
            let (name, own) =
                (theirs.usual_name(mark, player), self.saved.usual_name(mark, player));
            // An older save's name has no date, and only fills in for one that is missing.
            if name.at > own.at || name.at == own.at && own.value.is_empty() {
                own.clone_from(name);
                let is_seated =
                    (player == Player::Human) == (self.players()[mark] == Player::Human);
                if is_seated && !self.round().is_under_way(self.saved.current()) {
                    self.saved.now.round.names[mark].clone_from(&name.value);
                }
            }
        }
    }

    /// Two devices that each play on one empty board have played two games, which need two ids.
    fn renumber_unplayed_games(&mut self) {
        let unplayed = self.saved.rounds_mut().filter(|round| !round.is_kept).map(|round| round.id);
        for old in unplayed.collect::<Vec<_>>() {
            let new = self.rng.u64(..);
            self.saved
                .games
                .iter_mut()
                .filter(|game| game.id == old)
                .for_each(|game| game.id = new);
            self.saved
                .rounds_mut()
                .filter(|round| round.id == old)
                .for_each(|round| round.id = new);
        }
    }

    /// Replaces a game that has gone on elsewhere. A point that it scored here stays, and a game
    /// that has ended on either device scores no more.
    pub(super) fn import_game(&mut self, theirs: GameRecord) {
        let old = self.saved.clone();
        let Some(own) = self.saved.games.iter_mut().find(|own| theirs.is_later_than(own)) else {
            return;
        };
        let own = std::mem::replace(own, theirs.clone());
        for table in self.saved.tables_mut().filter(|table| table.round.id == own.id) {
            table.banked = old.scores(table);
        }
        for round in self.saved.rounds_mut().filter(|round| round.id == own.id) {
            let is_settled = round.credit == Credit::Settled
                || round.point(&own).is_some()
                || theirs.ending.is_some();
            let credit = if is_settled { Credit::Settled } else { Credit::Due };
            *round = Round { is_kept: true, credit, ..Round::new(&theirs) };
        }
    }
}
