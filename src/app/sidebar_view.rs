//! What the rest of the sidebar shows: the cards, the scores, and the link's help.

use super::model::{Mode, Model};
use super::progress::Progress;
use super::review::{Review, Subject};
use crate::engine::Level;
use crate::language::{say, text};
use crate::rules::{ByMark, Mark, Outcome};
use crate::series::{Player, Seat, Tally};
use crate::wording::headline::Name;
use crate::wording::{friend, play};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardView {
    pub name: String,
    /// The name as it was typed: empty, if `name` is the default.
    pub given_name: String,
    /// Who plays the side, in a word or two.
    pub played_by: &'static str,
    /// If Auto plays it. It changes with the score, as a game ends.
    pub rank: Option<usize>,
    pub score: u32,
    pub is_to_move: bool,
    pub has_won: bool,
}

impl Model {
    /// Who plays the game on the board, outside a match.
    fn seats(&self) -> ByMark<Seat> {
        match &self.mode {
            Mode::Reviewing(Review { subject: Subject::Own { seats, .. }, .. }) => *seats,
            Mode::Puzzle(practice) => {
                ByMark::from_fn(|mark| match mark == practice.attempt.solver() {
                    true => Seat::HUMAN,
                    false => Seat::Player(Player::Computer(Level::Expert)),
                })
            }
            _ => self.series.seats(),
        }
    }

    pub fn tally(&self) -> Tally {
        match self.mode.record() {
            Some(record) => record.shown().1,
            None if self.is_in_puzzles() => Tally::default(),
            None => self.series.history.current.scores().of(self.seats()),
        }
    }

    pub fn whose_scores(&self) -> String {
        self.mode.record().map_or(play::scores_of(self.seats()), |_| text("score.match").into())
    }

    pub fn card_view(&self, mark: Mark) -> CardView {
        let (name, given_name, played_by) = match self.mode.record() {
            Some(record) => (
                friend::name(record, mark),
                record.names[mark].as_str(),
                friend::whereabouts(record, mark),
            ),
            None => {
                let seats = self.seats();
                let given = if self.is_in_puzzles() {
                    ""
                } else {
                    self.series.name_when(mark, seats[mark])
                };
                (Name::of(given, seats, mark), given, play::seat(seats[mark]))
            }
        };
        let (game, outcome) = (self.game(), self.ending().map(|ending| ending.outcome));
        let is_auto = self.is_in_own_games() && self.seats()[mark] == Seat::Auto;
        let rating = self.series.history.current.scores().rating(game.shape());
        CardView {
            name: name.to_string(),
            given_name: given_name.into(),
            played_by,
            rank: is_auto.then_some(rating.rank.number()),
            score: self.tally().wins[mark],
            is_to_move: outcome.is_none() && game.turn() == mark,
            has_won: outcome == Some(Outcome::Won(mark)),
        }
    }

    /// The class that gives a place its layout.
    pub const fn place(&self) -> &'static str {
        match self.mode {
            Mode::Playing | Mode::Match(_) => "",
            Mode::Reviewing(_) => "reviewing",
            Mode::LoadingPuzzles(_) | Mode::Puzzle(_) => "puzzling",
        }
    }

    pub fn game_number(&self) -> String {
        let number = self.mode.record().map_or(0, |record| record.showing);
        say("match.game", &[("number", &number)])
    }

    /// The tab's title.
    pub(super) fn title(&self) -> &'static str {
        match &self.mode {
            Mode::Match(visit) if visit.record.is_awaited() => text("match.title"),
            _ => text("start.title"),
        }
    }

    /// Each remembered match in words, with its id.
    pub fn match_list(&self) -> Vec<(String, String)> {
        self.matches
            .all
            .iter()
            .map(|record| (friend::summary(record), record.state.id.clone()))
            .collect()
    }

    /// The board and the rule in force.
    pub fn rule(&self) -> String {
        let shape = self.game().shape();
        format!("{} · {}", play::size(shape), play::rule(shape))
    }

    /// The line under a link: what became of copying it, or what its receiver will get.
    pub fn link_help(&self) -> String {
        let is_between_people = self.series.seats() == ByMark::new(Seat::HUMAN, Seat::HUMAN);
        let key = match (self.copy, self.mode.record()) {
            (Progress::Done(()), _) => "share.copied",
            (Progress::Failed, _) => "share.copy-by-hand",
            (_, Some(record)) => return say("share.match", &[("mark", &record.side.other())]),
            _ if self.series.game().outcome().is_some() => "share.finished",
            _ if is_between_people => "share.game",
            _ => "share.with-computer",
        };
        text(key).into()
    }
}
