//! The reviews that are kept. Each stays a line of text until it is needed. See `docs/formats.md`.

use super::findings::Findings;
use crate::app::storage::{Reader, Writer};
use crate::engine::Judgement;
use crate::formats::{advice, link, moves};
use crate::rules::Game;

/// As many reviews are kept as My games has games.
const MAX_REVIEWS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptReviews {
    /// One line for each review, oldest first.
    lines: Vec<String>,
}

impl KeptReviews {
    pub fn read(reader: &mut Reader) -> Self {
        Self { lines: reader.all("review", |line| Some(line.into())) }
    }

    pub fn write(&self, writer: &mut Writer) {
        self.lines.iter().for_each(|line| writer.line("review", line));
    }

    pub fn keep(&mut self, findings: &Findings) {
        self.forget(&findings.game);
        self.add(write(findings));
    }

    pub fn forget(&mut self, game: &Game) {
        let key = link::write_position(game);
        self.lines.retain(|line| key_of(line) != key);
    }

    /// Adds `other`'s reviews of games that have no review here.
    pub fn merge(&mut self, other: Self) {
        for line in other.lines {
            if self.lines.iter().all(|own| key_of(own) != key_of(&line)) {
                self.add(line);
            }
        }
    }

    /// The kept review of a game. A damaged line counts as none, so the game is reviewed again.
    pub fn of(&self, game: &Game) -> Option<Findings> {
        let key = link::write_position(game);
        read(self.lines.iter().find(|line| key_of(line) == key)?)
    }

    /// The latest finding of a mistake that was made in this position.
    pub fn mistake_in(&self, position: &Game) -> Option<Judgement> {
        let beginning = format!("moves={}", moves::write(position.shape(), position.moves()));
        let end = format!("&board={}x{}", position.shape().columns(), position.shape().rows());
        let may_pass_through =
            |line: &&String| line.starts_with(&beginning) && key_of(line).ends_with(&end);
        self.lines.iter().rev().filter(may_pass_through).find_map(|line| {
            let game = link::read(key_of(line)).ok()??.game;
            let later_moves = game.moves().len().checked_sub(position.moves().len() + 1)?;
            let word =
                line.split(' ').nth(2 + later_moves).filter(|_| game.begins_with(position))?;
            let judgement =
                advice::read_judgement(&game.rewound_to(position.moves().len() + 1), word);
            judgement.filter(|judgement| judgement.better.is_some())
        })
    }

    fn add(&mut self, line: String) {
        self.lines.push(line);
        if self.lines.len() > MAX_REVIEWS {
            self.lines.remove(0);
        }
    }
}

fn key_of(line: &str) -> &str {
    line.split(' ').next().unwrap_or("")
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
