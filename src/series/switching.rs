//! Going from one game to another. The game that leaves the board stays within reach: by Undo, on
//! the chooser's shelf, or put aside.

use super::{Credit, GameRecord, Origin, Player, Round, Series, Table};
use crate::engine::{even_opening, has_even_openings};
use crate::rules::{ByMark, Ending, Game, Mark, Rule, Shape};

impl Series {
    /// Starts the next game on this board. That passes over a rematch which nobody has moved in.
    pub(super) fn begin_next(&mut self, shape: Shape, first: Mark) {
        let rematch = self.saved.now.rematch.clone();
        self.begin(shape, first, rematch.filter(|rematch| *rematch != self.board.rewound_to(0)));
    }

    pub(super) fn restart(&mut self) {
        let (shape, players, mut left) =
            (self.board.shape(), self.players(), self.saved.now.clone());
        self.begin(shape, Mark::X, left.rematch.clone().filter(|other| other.shape() != shape));
        self.saved.now.banked.clear(shape, players);
        if self.saved.now.banked != left.banked {
            left.round.abandoned = left.round.undone;
            self.saved.before = Some(left);
        }
    }

    /// Starts a game on another board. Before anyone has moved, that costs no one their turn to start.
    pub(super) fn begin_on(&mut self, shape: Shape) {
        let black = self.board.black();
        let first = if self.board.has_begun() { black.other() } else { black };
        self.begin(shape, first, self.saved.now.rematch.clone());
    }

    /// Starts a game with those who are seated. Each even opening is played twice, so that both
    /// sides get black.
    fn begin(&mut self, shape: Shape, first: Mark, rematch: Option<Game>) {
        let (game, rematch) = match rematch {
            _ if !self.saved.has_even_openings || !has_even_openings(shape) => {
                (Game::new(shape, first), rematch)
            }
            Some(rematch) if rematch.shape() == shape => (rematch.clone(), Some(rematch)),
            _ => {
                let game = even_opening(shape, first, self.rng.u32(..));
                let rematch = Game::from_opening(shape, first.other(), game.set_up());
                (game, Some(rematch))
            }
        };
        let record = self.new_record(game, Origin::Own, self.players());
        self.enter(Round::new(&record), record);
        self.saved.now.rematch = rematch;
    }

    fn new_record(&mut self, game: Game, origin: Origin, players: ByMark<Player>) -> GameRecord {
        let names = Mark::BOTH.map(|mark| self.saved.usual_name(mark, players[mark]).value.clone());
        let [x, o] = names;
        GameRecord {
            players,
            names: ByMark::new(x, o),
            ..GameRecord::new(self.rng.u64(..), game, origin)
        }
    }

    pub(super) fn set_rules(&mut self, shape: Shape, has_even_openings: bool) {
        if (shape, has_even_openings) != (self.board.shape(), self.saved.has_even_openings) {
            self.put_aside(self.players());
            (self.saved.has_even_openings, self.saved.now.rematch) = (has_even_openings, None);
            self.begin_on(shape);
        }
    }

    pub(super) fn choose_board(&mut self, shape: Shape) {
        if shape.freestyle() == self.board.shape().freestyle() {
            return;
        }
        let shelved =
            self.shelved(shape).map(|round| (round.clone(), self.saved.record(round).clone()));
        match shelved {
            Some((round, record)) if round.is_under_way(&record) => self.enter(round, record),
            // An opening that nobody has moved in stays, and whoever is seated now plays it.
            Some((_, GameRecord { game, origin: Origin::Own, ending: None, .. }))
                if self.saved.has_even_openings && !game.set_up().is_empty() =>
            {
                let record = self.new_record(game, Origin::Own, self.players());
                self.enter(Round::new(&record), record);
            }
            _ => {
                let its_own = shelved.map(|(_, record)| record.game.shape().rule());
                let chosen = its_own.filter(|&rule| rule != Rule::Freestyle);
                self.begin_on(shape.preferring(chosen.unwrap_or(self.board.shape().rule())));
            }
        }
    }

    /// Puts a position from a link or a review on the board. One that has stones is practice.
    pub(super) fn take_over(
        &mut self,
        game: Game,
        ending: Option<Ending>,
        players: ByMark<Player>,
    ) {
        let origin = if game.moves().is_empty() { Origin::Own } else { Origin::Practice };
        let record = GameRecord { ending, ..self.new_record(game, origin, players) };
        // A game that replaces another is undone as a whole.
        let is_one_step = self.board.has_begun() || self.is_embedded;
        let given = if is_one_step { record.steps() } else { 0 };
        self.put_aside(players);
        self.shelve(self.round().clone());
        self.enter(Round { given, ..Round::new(&record) }, record);
        if self.is_embedded {
            (self.saved.before, self.saved.aside) = (None, None);
        }
    }

    /// Goes on with a game from My games, which has its own players.
    pub(super) fn resume(&mut self, record: GameRecord) {
        let is_in_hand = |round: &Round| self.saved.record(round).includes(&record);
        if !is_in_hand(self.round()) {
            let shelved = self.saved.shelf.iter().find(|round| is_in_hand(round));
            let (round, record) = match shelved {
                Some(round) => (round.clone(), self.saved.record(round).clone()),
                None => {
                    (Round { is_kept: true, credit: Credit::Due, ..Round::new(&record) }, record)
                }
            };
            self.put_aside(round.players);
            self.enter(round, record);
        }
    }

    /// Offers the way back to the game on the board, if that is under way or has other `players`
    /// than the next. A first visit has nothing to go back to, and an earlier offer stands.
    fn put_aside(&mut self, players: ByMark<Player>) {
        let saved = &self.saved;
        let is_first_visit = saved.is_unplayed()
            && (self.players(), self.board.shape()) == (Player::AGAINST_AUTO, Shape::TIC_TAC_TOE);
        let is_missed = self.round().is_under_way(saved.current())
            || players != self.players() && !is_first_visit;
        if is_missed && saved.aside.is_none() {
            self.saved.aside = Some(self.saved.now.clone());
        }
    }

    pub(super) fn go_back(&mut self) {
        if let Some(table) = self.saved.aside.take() {
            let has_moves = self.saved.record(&table.round).game.has_begun();
            self.saved.after = Some(self.put_on_board(table));
            (self.saved.before, self.saved.is_held) = (None, has_moves);
        }
    }

    /// Takes a deleted game off the board, and out of reach.
    pub(super) fn forget(&mut self, deleted: &GameRecord) {
        if self.saved.games.iter().any(|game| game.is_same_game(deleted)) {
            if self.round().id == deleted.id {
                self.begin_on(self.board.shape());
            }
            self.saved.drop_rounds(|round| round.id == deleted.id);
        }
    }

    /// Puts a round on the board, with the scores as they are now.
    fn enter(&mut self, round: Round, record: GameRecord) {
        let (id, is_held) = (round.id, round.undone > 0);
        let table = Table { round, banked: self.scores(), rematch: self.saved.now.rematch.clone() };
        // Flicking through empty boards must not push a game, or a score, out of Undo's reach.
        let matters = |other: &Table| {
            self.saved.record(&other.round).game.has_begun() || other.banked != table.banked
        };
        let keeps_before =
            !matters(&self.saved.now) && self.saved.before.as_ref().is_some_and(matters);
        self.saved.games.retain(|game| game.id != id);
        self.saved.games.push(record);
        let mut left = self.put_on_board(table);
        if self.saved.aside.as_ref() != Some(&left) {
            left.round.abandoned = left.round.undone;
        }
        if left.round.id != id && !(keeps_before && self.saved.before.is_some()) {
            self.saved.before = Some(left);
        }
        (self.saved.after, self.saved.is_held) = (None, is_held);
    }

    /// Swaps the table on the board for another, and returns the one that was there.
    pub(super) fn put_on_board(&mut self, table: Table) -> Table {
        let left = std::mem::replace(&mut self.saved.now, table);
        if self.saved.current().game.shape().freestyle() != self.board.shape().freestyle() {
            self.shelve(left.round.clone());
        }
        let id = self.round().id;
        self.saved.drop_rounds(|round| round.id == id);
        left
    }

    /// Shelves a round, if it is of one of the chooser's games. One that the player has only looked
    /// at does not displace their own.
    fn shelve(&mut self, round: Round) {
        let board = self.saved.record(&round).game.shape().freestyle();
        let old = self.shelved(board).cloned();
        let is_own = |old: &Round| old.is_kept && old.is_under_way(self.saved.record(old));
        if Shape::NAMED.contains(&board) && (round.is_kept || !old.as_ref().is_some_and(is_own)) {
            self.saved.shelf.retain(|shelved| Some(shelved) != old.as_ref());
            self.saved.shelf.push(round);
        }
    }

    fn shelved(&self, board: Shape) -> Option<&Round> {
        let board_of = |round| self.saved.record(round).game.shape().freestyle();
        self.saved.shelf.iter().find(|round| board_of(round) == board.freestyle())
    }
}
