//! What a review shows: its board, its status and its lists.

use super::moments::{Moment, MomentKind};
use super::state::{Message, Review, first_position};
use super::wording;
use crate::app::account::KnownMove;
use crate::app::board::wording::last_move;
use crate::app::board::{MARKS, Note, PieceSet, Pieces, Scene, ShownResult};
use crate::app::exercise::Stage;
use crate::app::screen::{Heading, Headline, Name, Screen, SharedLink, Side, Status, Tone};
use crate::engine::{Verdict, is_solvable};
use crate::formats::link::{self, Link};
use crate::language::{say, text};
use crate::rules::{Cell, Game, Mark};
use crate::series::GameRecord;

/// The best moves are labelled with letters, because numbers on the board are move numbers.
const LETTERS: [char; 3] = ['A', 'B', 'C'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMove {
    pub letter: char,
    pub cell: Cell,
    pub name: String,
    pub verdict: String,
    /// Whether this move loses. A losing move is drawn grey, even when it is the best there is.
    pub loses: bool,
    pub line: String,
}

impl Screen for Review {
    fn game(&self) -> Game {
        self.shown()
    }

    fn scene(&self) -> Scene {
        let mut scene = match (&self.exercise, self.moment()) {
            (Some(exercise), _) => {
                let blamed =
                    exercise.last_own_move().filter(|_| exercise.stage() == Stage::Refuted);
                Scene { blamed, ..Scene::plain(self.shown()) }
            }
            (None, Some(moment)) => self.explain(moment, MARKS).scene,
            (None, None) => Scene::numbered(self.shown(), self.trial.moves()),
        };
        for (letter, (best, _)) in LETTERS.into_iter().zip(self.listed_moves()) {
            scene.notes[best.cell.index()].get_or_insert(Note::Candidate(letter, best.verdict));
        }
        Scene { names_a_cell: true, ..scene }
    }

    fn heading(&self, pieces: Pieces) -> Heading {
        let (own, name) = (self.side(), |mark| self.name(mark, pieces));
        let [first, second] = [own, own.other()].map(|mark| name(mark).isolated());
        let players = say("review.players", &[("first", &first), ("second", &second)]);
        let detail = format!("{players} · {}", wording::ending(self.played.ending, name));
        let detail =
            self.rule_to_mention().map_or(detail.clone(), |rule| format!("{rule} · {detail}"));
        Heading { title: text("button.review"), detail }
    }

    fn result(&self) -> Option<ShownResult> {
        Some(ShownResult::new(self.shown().outcome()?, |_| false))
    }

    fn is_persons_turn(&self) -> bool {
        let awaits_a_move =
            self.exercise.as_ref().is_none_or(|exercise| exercise.stage() == Stage::Solving);
        awaits_a_move && self.has_advice() && self.shown().outcome().is_none()
    }

    fn lacks_advice(&self) -> bool {
        self.has_failed
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        // Unless moves are being tried, the link is to the whole game, with how it ended.
        let link = match self.trial.is_on() {
            true => Link::new(self.shown()),
            false => Link { ending: self.played.ending, ..Link::new(self.played.game.clone()) },
        };
        let help = if link.ending.is_some() { "share.finished" } else { "share.game" };
        Some(SharedLink::new(link::write(&link), text(help).into()))
    }

    fn played(&self) -> Option<GameRecord> {
        Some(self.played.clone())
    }
}

impl Review {
    pub fn status(&self, pieces: Pieces) -> Status<Message> {
        let mut status = match (&self.exercise, self.moment()) {
            (Some(exercise), _) => self.practice_status(exercise, pieces),
            (None, Some(moment)) => self.moment_status(moment, pieces),
            (None, None) => self.position_status(pieces),
        };
        if self.has_failed {
            status.actions.clear();
            status.offer("button.try-again", Message::TryAgain);
        } else if let Some(idea) = self.lesson() {
            status.offer("button.lesson", Message::Learn(idea));
        }
        if !self.has_failed && self.exercise.is_none() && self.allows(Message::ShowMe) {
            status.offer("button.show-me", Message::ShowMe);
        }
        if self.trial.is_on()
            || self.exercise.as_ref().is_some_and(|exercise| !exercise.played().is_empty())
        {
            status.announcement = last_move(&self.shown(), pieces);
        }
        status
    }

    fn moment_status(&self, moment: Moment, pieces: Pieces) -> Status<Message> {
        let number = self.played.game.move_number(moment.at + 1);
        let place = self.moments.iter().filter(|other| other.at <= moment.at).count();
        let total = self.moments.len();
        let key = if total > 1 { "moment.one-of" } else { "moment.move" };
        Status {
            tone: Tone::Moment(moment.kind == MomentKind::Good),
            consequence: say(key, &[("number", &number), ("place", &place), ("total", &total)]),
            help: self.explain(moment, pieces).sentences.join(" "),
            ..Status::new(Headline::plain(moment.kind.title()))
        }
    }

    fn position_status(&self, pieces: Pieces) -> Status<Message> {
        let (game, shown) = (&self.played.game, self.shown());
        let is_at_the_end = !self.trial.is_on() && self.at == self.length();
        let headline = match self.trial.is_on() {
            true => wording::trying(&shown, pieces),
            false => wording::step(&shown, game.move_number(self.length()), pieces),
        };
        let is_as_opened = !self.trial.is_on() && self.at == first_position(game, self.source);
        let help = match self.opening_words().filter(|_| is_as_opened) {
            _ if self.has_lost_its_moment => text("moment.gone").into(),
            Some(words) => words,
            _ if !self.has_advice() => text("opened.no-advice").into(),
            _ if is_at_the_end
                && game.has_begun()
                && game.foul().is_none()
                && !self.is_checking
                && self.moments.is_empty() =>
            {
                text(if is_solvable(game.shape()) {
                    "review.faultless"
                } else {
                    "review.found-nothing"
                })
                .into()
            }
            _ => self.outlook(&shown, pieces).unwrap_or_default(),
        };
        Status { help, ..Status::new(Headline::plain(headline)) }
    }

    /// A sentence on how the position on screen stands.
    fn outlook(&self, shown: &Game, pieces: Pieces) -> Option<String> {
        let (here, side) = (self.reading.here.filter(|_| shown.outcome().is_none())?, self.side());
        let about = |mark, [own, other]: [&'static str; 2], chances: u8| {
            let name = self.name(mark, pieces);
            let key = if name == Name::You { own } else { other };
            say(key, &[("name", &name.isolated()), ("number", &chances)])
        };
        let forced_win = ["review.your-win", "review.win"];
        Some(match here {
            Verdict::Win(_) => about(shown.turn(), forced_win, 100),
            Verdict::Loss(_) => about(shown.turn().other(), forced_win, 100),
            Verdict::Draw => text("practice.draws").into(),
            Verdict::Estimate(chances) => {
                let chances = if shown.turn() == side { chances } else { 100 - chances };
                about(side, ["review.your-chances", "review.chances"], chances)
            }
        })
    }

    /// The side whose chances are shown: the player's own, or else the one that moved first.
    pub(super) fn side(&self) -> Mark {
        self.played.origin.own_side(self.played.players).unwrap_or(self.played.game.black())
    }

    pub(super) fn name(&self, mark: Mark, pieces: Pieces) -> Name {
        Side::of(&self.played)[mark].name.clone().among(pieces)
    }

    /// How far the review has got. Nothing once it is done.
    pub fn progress(&self) -> String {
        let total = self.played.game.moves_made().len();
        let known = self.reading.verdicts.iter().take(total).flatten().count();
        match self.is_checking && total > 0 {
            false => String::new(),
            true if self.has_failed => text("review.stopped").into(),
            true => {
                let key = if self.has_opened { "review.looking-again" } else { "review.progress" };
                say(key, &[("number", &known), ("total", &total)])
            }
        }
    }

    /// Whether `Find a better move` is on, which hides all that could give its answer away.
    pub const fn is_practising(&self) -> bool {
        self.exercise.is_some()
    }

    pub fn has_solved(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.stage() == Stage::Solved)
    }

    pub const fn shows_analysis(&self) -> bool {
        self.is_analysing && !self.is_practising()
    }

    fn listed_moves(&self) -> &[(KnownMove, Vec<Cell>)] {
        if self.shows_analysis() { &self.reading.best_moves } else { &[] }
    }

    pub fn best_moves(&self) -> Vec<BestMove> {
        let shape = self.played.game.shape();
        let item =
            |(letter, (KnownMove { cell, verdict }, line)): (char, &(KnownMove, Vec<Cell>))| {
                BestMove {
                    letter,
                    cell: *cell,
                    name: shape.name(*cell),
                    verdict: wording::short_verdict(shape, *verdict),
                    loses: verdict.sign() < 0,
                    line: line[1..]
                        .iter()
                        .map(|&cell| shape.name(cell))
                        .collect::<Vec<_>>()
                        .join(" "),
                }
            };
        LETTERS.into_iter().zip(self.listed_moves()).map(item).collect()
    }

    pub const fn is_thinking(&self) -> bool {
        self.is_thinking && !self.has_failed
    }

    /// For each move: how many marks are on the board after it, its number, and its cell.
    pub fn moves_played(&self) -> Vec<(usize, usize, String)> {
        let game = &self.played.game;
        let item = |(marks, &cell)| (marks, game.move_number(marks), game.shape().name(cell));
        (self.start() + 1..).zip(game.moves_made()).map(item).collect()
    }

    /// How many of the game's own marks are on the board.
    pub const fn shown_move(&self) -> usize {
        self.at
    }
}
