//! The reviews that are kept, as lines of text in the library. See `docs/formats.md`.

use super::findings::Findings;
use crate::app::jobs::{Job, Reply};
use crate::app::storage::{Change, review_key};
use crate::engine::Judgement;
use crate::formats::{advice, link};
use crate::rules::Game;

/// How many reviews are read for one position, and how many of this tab's own stay in memory.
const AT_HAND: usize = 50;

/// The few reviews that matter to the position on screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptReviews {
    /// What the keys of the wanted reviews begin with, and whether those have been read.
    wanted: Option<(String, bool)>,
    found: Vec<String>,
    /// The latest reviews that this tab has made, newest first. The library may not have them yet.
    own: Vec<String>,
    changes: Vec<Change>,
}

impl KeptReviews {
    /// Asks for the reviews of the games that pass through a position.
    pub fn want(&mut self, position: Option<&Game>) {
        let start = position.map(link::write_moves);
        if start.as_ref() != self.wanted.as_ref().map(|(start, _)| start) {
            (self.wanted, self.found) = (start.map(|start| (start, false)), Vec::new());
        }
    }

    pub fn job(&self) -> Option<Job> {
        let (start, _) = self.wanted.as_ref().filter(|(_, is_read)| !is_read)?;
        Some(Job::ReadReviews(start.clone(), AT_HAND as u32))
    }

    pub fn handle_reply(&mut self, reply: Reply) {
        self.wanted.iter_mut().for_each(|(_, is_read)| *is_read = true);
        if let Reply::Rows(rows) = reply {
            self.found = rows.into_iter().map(|(_, line)| line).collect();
        }
    }

    pub fn keep(&mut self, findings: &Findings) {
        let line = write(findings);
        self.own.retain(|own| review_key(own) != review_key(&line));
        self.own.truncate(AT_HAND - 1);
        self.own.insert(0, line.clone());
        self.changes.push(Change::KeepReview(line));
    }

    pub fn forget(&mut self, game: &Game) {
        let key = link::write_position(game);
        self.own.retain(|line| review_key(line) != key);
        self.changes.push(Change::DeleteReview(key));
    }

    /// Returns what the library should store, since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// The kept review of a game. A damaged line counts as none, so the game is reviewed again.
    pub fn of(&self, game: &Game) -> Option<Findings> {
        let key = link::write_position(game);
        let lines = self.own.iter().chain(&self.found).filter(|line| review_key(line) == key);
        lines.filter_map(|line| read(line)).max_by_key(Findings::progress)
    }

    /// A finding of a mistake that was made in this position.
    pub fn mistake_in(&self, position: &Game) -> Option<Judgement> {
        let start = link::write_moves(position);
        self.own.iter().chain(&self.found).filter(|line| line.starts_with(&start)).find_map(
            |line| {
                let game = link::read(review_key(line)).ok()??.game;
                let later_moves = game.moves().len().checked_sub(position.moves().len() + 1)?;
                let word =
                    line.split(' ').nth(2 + later_moves).filter(|_| game.begins_with(position))?;
                let judgement =
                    advice::read_judgement(&game.rewound_to(position.moves().len() + 1), word);
                judgement.filter(|judgement| judgement.better.is_some())
            },
        )
    }
}

fn write(Findings { game, judgements, settled }: &Findings) -> String {
    let words = judgements
        .iter()
        .map(|judgement| format!(" {}", advice::write_judgement(game.shape(), judgement)));
    format!("{} {settled}{}", link::write_position(game), words.collect::<String>())
}

fn read(line: &str) -> Option<Findings> {
    let mut words = line.split(' ');
    let (game, settled) = (link::read(words.next()?).ok()??.game, words.next()?.parse().ok()?);
    let (mut judged, mut judgements) = (game.clone(), Vec::new());
    for word in words {
        judgements.push(advice::read_judgement(&judged, word).filter(|_| judged.has_begun())?);
        judged.undo();
    }
    Some(Findings { game, judgements, settled })
}
