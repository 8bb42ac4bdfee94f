//! One round of an older save: a game with a copy of all the scores, as a line of words.

use crate::app::play::text::{read_rating, read_tally};
use crate::app::storage::unescaped;
use crate::formats::link::{self, Link};
use crate::formats::{moves, pairing};
use crate::rules::{ByMark, Ending, Shape};
use crate::series::{Credit, GameRecord, Origin, Player, Round, Scores, Tally};

#[derive(Clone)]
pub struct OldRound {
    pub record: GameRecord,
    pub round: Round,
    /// The ranks before this round. The tallies, which then had no board, are beside them.
    pub banked: Scores,
    pub tallies: Vec<(ByMark<Player>, Tally)>,
    pub winner_name: String,
    /// Whether the list of games lacked this round as it stood.
    pub is_due: bool,
}

pub fn read_round(text: &str) -> Option<OldRound> {
    let mut words = text.split(' ');
    let Link { mut game, players, .. } = link::read(words.next()?).ok()??;
    let shown = game.moves().len();
    let given = words.next()?.parse().ok().filter(|&given| given <= shown)?;
    moves::play(&mut game, words.next()?).ok()?;
    let credited = match words.next()? {
        "-" => None,
        players => Some(pairing::read(players)?),
    };
    let record = GameRecord { players, ..GameRecord::new(0, game, Origin::Own) };
    let round = Round {
        undone: record.steps() - shown,
        given,
        credit: if credited.is_some() { Credit::Due } else { Credit::Unplayed },
        ..Round::new(&record)
    };
    let (banked, tallies, winner_name) = Default::default();
    let mut old = OldRound { record, round, banked, tallies, winner_name, is_due: false };
    words.try_for_each(|word| old.read_word(word))?;

    let OldRound { record, round, banked, .. } = &mut old;
    record.players = credited.filter(|_| record.ending.is_some()).unwrap_or(round.players);
    let rating = banked.rating(record.game.shape());
    record.rank = rating.value.rank;
    // Older versions had no practice: every result of a person against Auto moved the rank.
    round.rating =
        record.has_beaten_auto().map(|has_won| rating.followed_by(rating.value.after(has_won), 0));
    if given > record.game.set_up().len() && record.ending.is_none() {
        record.origin = Origin::Practice;
    }
    Some(old)
}

impl OldRound {
    /// Reads one of the words that a round has only if they apply.
    fn read_word(&mut self, word: &str) -> Option<()> {
        let Self { record, round, .. } = self;
        match word.split_once('=') {
            Some(("seats", seats)) => round.players = pairing::read(seats)?,
            Some(("winner", name)) => self.winner_name = unescaped(name),
            Some(("id", id)) => {
                record.id = u64::from_str_radix(id, 16).ok()?;
                round.id = record.id;
            }
            Some(("keeping", state @ ("due" | "done"))) => {
                (round.is_kept, round.credit, self.is_due) = (true, Credit::Due, state == "due");
            }
            // A side changed its player in the course of the game.
            Some(("until", _)) => record.origin = Origin::Practice,
            Some(("draw", call @ ("called" | "undone"))) if record.game.can_be_called_a_draw() => {
                let is_first = record.ending.replace(Ending::CalledDraw).is_none();
                round.undone += usize::from(is_first && (call == "undone" || round.undone > 0));
            }
            Some(("rank", rating)) => {
                let mut parts = rating.split(':');
                let mut number = || parts.next()?.parse().ok();
                let shape = Shape::recorded(number()?, number()?, number()).ok()?;
                self.banked.ratings.push((shape, read_rating(parts)?));
            }
            _ => self.tallies.push(read_tally(word.split(':'))?),
        }
        Some(())
    }
}
