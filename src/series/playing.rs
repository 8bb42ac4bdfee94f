//! What happens within one game: moves, Undo and Redo, and who is seated.

use super::{Credit, Origin, Player, Rating, Refusal, Series, Stated};
use crate::engine::Rank;
use crate::rules::{ByMark, Cell, Ending, Game, IllegalMove, Mark};

impl Series {
    pub(super) fn play(&mut self, cell: Cell, is_by_a_person: bool) -> Result<(), Refusal> {
        let mut game = self.board.clone();
        game.play(cell).map_err(Refusal::Illegal)?;
        if self.ending().is_some() {
            return Err(Refusal::Illegal(IllegalMove::GameOver));
        }
        let ending = game.ending();
        self.go_on(game, ending, is_by_a_person);
        Ok(())
    }

    /// Writes the board's next state into the record, together with those who are seated.
    pub(super) fn go_on(&mut self, game: Game, ending: Option<Ending>, is_by_a_person: bool) {
        let (round, rank, is_taken_over) =
            (self.round().clone(), self.rank(), self.is_taken_over());
        let record = self.saved.current_mut();
        record.go_on(self.board.moves().len(), game, ending);
        (record.players, record.names, record.rank) = (round.players, round.names, rank);
        (record.date, record.stated) = (Some(self.now), Stated::default());
        if is_taken_over || record.origin == Origin::Elsewhere {
            record.origin = Origin::Practice;
        }
        let has_won = record.has_beaten_auto().filter(|_| record.origin == Origin::Own);

        let table = &mut self.saved.now;
        let rating = table.banked.rating(self.board.shape());
        table.round.rating =
            has_won.map(|has_won| rating.followed_by(rating.value.after(has_won), self.now));
        if round.credit == Credit::Unplayed {
            table.round.credit = Credit::Due;
        }
        (table.round.undone, table.round.abandoned, table.round.chosen_rank) = (0, 0, None);
        table.round.is_kept |= is_by_a_person;
        if is_by_a_person {
            table.rematch.take_if(|rematch| *rematch == self.board.rewound_to(0));
            self.saved.aside = None;
        }
        (self.saved.after, self.saved.is_held) = (None, false);
    }

    /// Whether a side that has already moved has another player than at the last move. Choosing
    /// another computer before a person's first move takes nothing over.
    fn is_taken_over(&self) -> bool {
        let (game, round, record) = (&self.board, self.round(), self.saved.current());
        let has_changed = |mark: Mark| {
            round.players[mark] != record.players[mark]
                || round.players[mark] == Player::Auto && self.rank() != record.rank
        };
        let mut movers = (game.set_up().len()..game.moves().len()).map(|index| game.mover(index));
        movers.any(|mark| {
            has_changed(mark) && (round.is_kept || round.players[mark] == Player::Human)
        })
    }

    /// Whether a link's game is the one on the board, between two people, perhaps gone further.
    pub(super) fn is_continued_by(
        &self,
        game: &Game,
        ending: Option<Ending>,
        players: ByMark<Player>,
    ) -> bool {
        let is_counted = self.round().credit == Credit::Unplayed
            && ending.is_some()
            && self.saved.now.banked.has_counted(game);
        let is_past_its_end = self.ending().is_some() && *game != self.board;
        self.board.has_begun()
            && [players, self.players()] == [Player::TWO_PEOPLE; 2]
            && game.begins_with(&self.board)
            && !is_counted
            && !is_past_its_end
    }

    /// Plays the moves that a link has brought, and any ending.
    pub(super) fn catch_up(&mut self, theirs: &Game, ending: Option<Ending>) {
        let (mut game, news) = (self.board.clone(), &theirs.moves()[self.board.moves().len()..]);
        let is_legal = news.iter().all(|&cell| game.replay(cell).is_ok());
        if is_legal && self.ending().is_none() && (!news.is_empty() || ending.is_some()) {
            self.go_on(game, ending, true);
        }
    }

    /// How many steps Undo would leave on the board, or `None` if Undo would leave this game.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let has_floor = self.saved.before.is_some() || self.is_embedded;
        self.round()
            .undo_target(self.saved.current(), if has_floor { self.round().given } else { 0 })
    }

    pub(super) fn undo(&mut self) {
        if let Some(steps) = self.undo_target() {
            self.show(steps);
        } else if let Some(table) = self.saved.before.take() {
            self.saved.after = Some(self.put_on_board(table));
        }
        // A computer's move would wipe out Redo.
        self.saved.is_held = true;
    }

    pub(super) fn redo(&mut self) {
        if let Some(steps) = self.round().redo_target(self.saved.current()) {
            self.show(steps);
        } else if let Some(table) = self.saved.after.take() {
            self.saved.before = Some(self.put_on_board(table));
        }
        self.saved.is_held = true;
    }

    fn show(&mut self, steps: usize) {
        self.saved.now.round.undone = self.saved.current().steps() - steps;
        self.saved.now.round.given = self.round().given.min(steps);
    }

    pub(super) fn seat(&mut self, mark: Mark, player: Player) {
        if (player == Player::Human) != (self.players()[mark] == Player::Human) {
            self.saved.now.round.names[mark] = self.saved.usual_name(mark, player).value.clone();
        }
        self.saved.now.round.players[mark] = player;
    }

    /// Sets Auto's rank on this board, from the next move on. Undo leaves the choice as it is.
    pub(super) fn choose_rank(&mut self, rank: Rank) {
        let shape = self.board.shape();
        let rating = self.scores().rating(shape).followed_by(Rating::chosen(rank), self.now);
        self.saved.tables_mut().for_each(|table| table.banked.offer_rating(shape, rating));
        if self.ending().is_none() {
            self.saved.now.round.chosen_rank = Some(rank);
        }
    }

    /// Names a side in this game and the next ones. A finished game keeps the names that it had.
    pub(super) fn rename(&mut self, mark: Mark, name: String) {
        let player = self.players()[mark];
        let record = self.saved.current_mut();
        if record.ending.is_none() && record.players[mark] == player {
            (record.names[mark], record.revision) =
                (name.clone(), record.revision.saturating_add(1));
        }
        let usual = self.saved.usual_name(mark, player);
        *usual = usual.followed_by(name.clone(), self.now);
        self.saved.now.round.names[mark] = name;
    }
}
