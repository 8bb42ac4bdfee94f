//! The player's own games as they are saved: the series, and the games that wait beside it.

use crate::engine::Advice;
use crate::rules::{Game, Shape};
use crate::series::{Round, Series, Snapshot};

/// `S` is the live [`Series`] or, in a save that has been read, its `Snapshot`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGames<S = Series> {
    pub series: S,
    /// The last round played on each of the chooser's boards, which choosing that board returns to.
    pub shelf: Vec<Round>,
    pub aside: Option<Aside>,
    /// Whether every new game is for two people.
    pub is_for_two: bool,
    /// Whether every new game of gomoku starts from an even opening.
    pub has_even_openings: bool,
    /// The last hint and its position, so that the hint is the same after a reload.
    pub hint: Option<(Game, Advice)>,
    /// Whether Four in a row has been suggested, which happens only once.
    pub was_offered_four: bool,
}

pub type SavedGames = OwnGames<Snapshot>;

/// An unfinished game that a link or a review replaced, with the rounds that Redo could reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    pub round: Round,
    pub later: Vec<Round>,
}

impl<S> OwnGames<S> {
    /// A copy with another series.
    pub fn with_series<T>(&self, series: T) -> OwnGames<T> {
        OwnGames {
            series,
            shelf: self.shelf.clone(),
            aside: self.aside.clone(),
            is_for_two: self.is_for_two,
            has_even_openings: self.has_even_openings,
            hint: self.hint.clone(),
            was_offered_four: self.was_offered_four,
        }
    }

    /// The rounds on the shelf, and any that are put aside.
    pub fn waiting_rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        let aside = self
            .aside
            .iter_mut()
            .flat_map(|aside| aside.later.iter_mut().chain([&mut aside.round]));
        self.shelf.iter_mut().chain(aside)
    }

    /// Shelves the round that has just `left` the board, if the board is `now` a different one.
    pub fn shelve(&mut self, left: &Round, now: Shape) {
        let board = left.game.shape().freestyle();
        if Shape::NAMED.contains(&board) && board != now.freestyle() {
            // Shelve the player's own game in preference to a link that they only looked at.
            let aside =
                self.aside.iter().map(|aside| &aside.round).find(|round| round.is_on(board));
            let round = aside.unwrap_or(left).clone();
            self.shelf.retain(|shelved| !shelved.is_on(board));
            self.shelf.push(round);
        }
    }

    /// Takes this board's round off the shelf.
    pub fn unshelve(&mut self, board: Shape) -> Option<Round> {
        self.shelf.extract_if(.., |round| round.is_on(board)).last()
    }
}

impl OwnGames {
    pub const fn current(&self) -> &Round {
        self.series.round()
    }

    /// Puts the game on the board aside, if it is under way and no other game is aside.
    pub fn put_aside(&mut self) {
        if self.aside.is_none() && self.current().is_under_way() {
            let later = self.series.snapshot().history.later.clone();
            self.aside = Some(Aside { round: self.current().clone(), later });
        }
    }
}

impl SavedGames {
    /// Changes every round, wherever it is held.
    pub fn edit_rounds(&mut self, mut edit: impl FnMut(&mut Round)) {
        self.series.history.rounds_mut().for_each(&mut edit);
        self.waiting_rounds_mut().for_each(edit);
    }
}
