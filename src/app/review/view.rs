//! What a review shows: its board, its status and its lists.

use super::source::Source;
use super::state::{Message, Review};
use super::wording;
use crate::app::board::wording::{last_move, size};
use crate::app::board::{Note, PieceSet, Pieces, Scene, ShownResult};
use crate::app::screen::{Heading, Headline, Screen, SharedLink, Side, Status};
use crate::engine::{Advice, Judgement, Verdict};
use crate::formats::link::{self, Link};
use crate::language::{say, text};
use crate::rules::{Cell, Game};
use crate::series::GameRecord;

/// The best moves are labelled with letters, because numbers on the board are move numbers.
const LETTERS: [char; 3] = ['A', 'B', 'C'];
/// How many moves of a best move's line the list shows after the move itself.
const REPLIES_SHOWN: usize = 3;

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
        let mut scene = Scene::numbered(self.shown(), self.trial.moves());
        if let Some(Judgement { played, better: Some(better), .. }) = self.judgement() {
            (scene.blamed, scene.suggested) = (Some(played.cell), Some(better.cell));
        }
        for (letter, best) in LETTERS.into_iter().zip(self.best()) {
            scene.notes[best.cell.index()] = Some(Note::Candidate(letter, best.verdict));
        }
        scene
    }

    fn heading(&self, pieces: Pieces) -> Heading {
        let (record, sides) = (&self.played, Side::of(&self.played));
        let own = record.origin.own_side(record.players).unwrap_or(record.game.black());
        let [first, second] =
            [own, own.other()].map(|mark| sides[mark].name.clone().among(pieces).isolated());
        let detail = say("review.players", &[("first", &first), ("second", &second)]);
        Heading { title: text("button.review"), detail }
    }

    fn result(&self) -> Option<ShownResult> {
        Some(ShownResult::new(self.shown().outcome()?, |_| false))
    }

    fn is_persons_turn(&self) -> bool {
        self.shown().outcome().is_none()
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
        let (game, shown) = (&self.findings.game, self.shown());
        let mut status = Status::new(Headline::plain(if self.trial.is_on() {
            wording::trying(&shown, pieces)
        } else if self.deciding_move() == Some(self.at) {
            wording::deciding_move(game, self.at)
        } else {
            wording::step(&shown, game.move_number(self.length()), pieces)
        }));
        if self.has_failed {
            status.offer("button.try-again", Message::TryAgain);
        } else if self.allows(Message::ShowMe) {
            status.offer("button.show-me", Message::ShowMe);
        }
        if self.trial.is_on() {
            status.announcement = last_move(&shown, pieces);
            status.offer("button.back-to-game", Message::BackToTheGame);
        } else if let Source::Record { has_more_games } = self.source
            && self.at == self.length()
        {
            let key = if has_more_games { "review.opened-first" } else { "review.opened" };
            status.help = say(key, &[("size", &size(game.shape()))]);
        }
        status
    }

    /// The index of the last mistake, if the loser made it and it is proved to lose.
    pub fn deciding_move(&self) -> Option<usize> {
        let (index, winner) = (self.findings.last_mistake()?, self.played.outcome()?.winner()?);
        let loses = self.findings.of_move(index)?.played.verdict.sign() < 0;
        (loses && self.findings.game.mover(index) != winner).then_some(index)
    }

    pub fn title(&self) -> &'static str {
        self.source.title()
    }

    /// How far the analysis has got or, once it is done, how many findings it has.
    pub fn progress(&self) -> String {
        if self.has_failed && self.findings.job().is_some() {
            return text("review.stopped").into();
        }
        let (game, judged) = (&self.findings.game, self.findings.judgements.len());
        let (total, found) = (game.moves_made().len(), self.indices_of_findings().count());
        // While a second look remains, show the last move as still unchecked.
        let judged = if self.findings.job().is_some() { judged.min(total - 1) } else { judged };
        match wording::progress(game.shape(), judged, total, found) {
            words if words.is_empty() => say("review.findings", &[("number", &found)]),
            words => words,
        }
    }

    /// Each finding in words, with the index of its move. The last in the game comes first.
    pub fn findings(&self, pieces: Pieces) -> Vec<(usize, String)> {
        let words = |index| Some((index, wording::finding(&self.findings, index, pieces)?));
        self.indices_of_findings().filter_map(words).collect()
    }

    pub fn best_moves(&self) -> Vec<BestMove> {
        let shape = self.played.game.shape();
        let item = |(letter, Advice { cell, verdict: leads_to, line }): (char, &Advice)| {
            let replies = line.iter().skip(1).take(REPLIES_SHOWN).map(|&cell| shape.name(cell));
            BestMove {
                letter,
                cell: *cell,
                name: shape.name(*cell),
                verdict: wording::short_verdict(shape, *leads_to),
                loses: matches!(leads_to, Verdict::Loss(_)),
                line: replies.collect::<Vec<_>>().join(" "),
            }
        };
        LETTERS.into_iter().zip(self.best()).map(item).collect()
    }

    pub fn is_thinking(&self) -> bool {
        !self.has_failed && self.best_moves.job().is_some()
    }

    /// For each move, how many marks are on the board after it, and its number and cell in words.
    pub fn moves_played(&self) -> Vec<(usize, String)> {
        let game = &self.findings.game;
        let words = |(marks, &cell)| {
            (marks, format!("{}. {}", game.move_number(marks), game.shape().name(cell)))
        };
        (self.start() + 1..).zip(game.moves_made()).map(words).collect()
    }

    /// How many of the game's own marks are on the board.
    pub const fn shown_move(&self) -> usize {
        self.at
    }

    /// The moves that have a finding, last first. A lost proof counts only after its second look.
    fn indices_of_findings(&self) -> impl Iterator<Item = usize> {
        let findings = &self.findings;
        (0..self.length()).rev().filter(|&index| {
            findings.of_move(index).is_some_and(|judged| judged.better.is_some())
                || index < findings.settled && findings.lost_proof_at(index).is_some()
        })
    }
}
