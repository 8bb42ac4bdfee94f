//! The player's own games in an older save, which kept up to 30 rounds for Undo.

use super::round::{OldRound, read_round};
use crate::app::play::SavedGames;
use crate::app::play::text::{NAME_KEYS, read_settings};
use crate::app::storage::{GameLine, Reader, unescaped};
use crate::rules::{ByMark, Mark, Shape};
use crate::series::{Credit, Player, Scores, Snapshot, Table};

/// The rounds of an older save, in each place where one could lie.
struct OldRounds {
    current: OldRound,
    earlier: Vec<OldRound>,
    later: Vec<OldRound>,
    shelf: Vec<OldRound>,
    after_aside: Vec<OldRound>,
    aside: Option<OldRound>,
}

/// Reads the player's own games, and adds to `games` each one that the list lacked. `None` if no
/// round can be read.
pub fn read_play(reader: &mut Reader, games: &mut Vec<GameLine>) -> Option<SavedGames> {
    let mut saved = read_settings(reader);
    let series = &mut saved.series;
    for (key, mark, player) in NAME_KEYS {
        series.usual_name(mark, player).value =
            reader.all(key, |name| Some(unescaped(name))).concat();
    }
    // The switch now follows from who is seated.
    reader.flag("two-players");
    let mut rounds = OldRounds::read(reader)?;
    if reader.version == 1 {
        series.is_held = rounds.current.round.undone > 0 || !rounds.later.is_empty();
        for mark in Mark::BOTH
            .into_iter()
            .filter(|&mark| rounds.current.round.players[mark] != Player::Human)
        {
            series.computer_names[mark] = series.names[mark].clone();
        }
    }
    for (old, number) in rounds.all_mut().zip(1..) {
        if reader.version < 3 {
            // The same save always gives the same ids, so that migrating it twice adds nothing.
            identify(old, (u64::from(reader.checksum()) << 32) + number);
        }
        name(old, series, reader.version);
        let listed = games.iter().rfind(|game| game.key.0 == old.record.id);
        old.record.date = listed.and_then(|game| game.date);
        games.extend(old.is_due.then(|| GameLine::new(&old.record)));
    }
    if reader.version < 3 {
        // These versions had no shelf, and went back to a board's last round.
        rounds.shelf.clone_from(&rounds.earlier);
    }
    rounds.put_in(series, games);
    let mut pairings = rounds.newest_first().map(|old| old.round.players);
    saved.notes.opponents =
        pairings.find(|&players| players != Player::TWO_PEOPLE).unwrap_or(Player::AGAINST_AUTO);
    Some(saved)
}

impl OldRounds {
    fn read(reader: &mut Reader) -> Option<Self> {
        let mut earlier = reader.all("earlier", read_round);
        Some(Self {
            // Each round holds the scores so far, so the previous round can replace a damaged one.
            current: reader.one("current", read_round).or_else(|| earlier.pop())?,
            earlier,
            later: reader.all("later", read_round),
            shelf: reader.all("shelf", read_round),
            after_aside: reader.all("after-aside", read_round),
            aside: reader.all("aside", read_round).pop(),
        })
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut OldRound> {
        let played = self.earlier.iter_mut().chain([&mut self.current]).chain(&mut self.later);
        played.chain(&mut self.shelf).chain(&mut self.after_aside).chain(&mut self.aside)
    }

    fn newest_first(&self) -> impl Iterator<Item = &OldRound> {
        let played = [&self.current].into_iter().chain(self.earlier.iter().rev());
        played.chain(&self.aside).chain(&self.shelf).chain(&self.later)
    }

    /// Puts the rounds that are still within reach into a series.
    fn put_in(&self, series: &mut Snapshot, games: &[GameLine]) {
        let mut records = vec![self.current.record.clone()];
        // One game could lie in several places, and differ between them. The first copy stands.
        let mut admit = |old: &&OldRound| match records.iter().find(|game| game.id == old.record.id)
        {
            Some(first) => first.game == old.record.game && first.id != self.current.record.id,
            None => {
                records.push(old.record.clone());
                true
            }
        };
        series.now = self.table(&self.current, games);
        series.aside = self.aside.as_ref().filter(&mut admit).map(|old| self.table(old, games));
        let boards = Shape::NAMED.into_iter().filter(|&board| board != board_of(&self.current));
        let shelved =
            boards.filter_map(|board| self.shelf.iter().rfind(|old| board_of(old) == board));
        series.shelf = shelved.filter(&mut admit).map(|old| old.round.clone()).collect();
        series.before = self.earlier.last().filter(&mut admit).map(|old| self.table(old, games));
        series.after = self.later.last().filter(&mut admit).map(|old| self.table(old, games));
        series.games = records;
    }

    fn table(&self, old: &OldRound, games: &[GameLine]) -> Table {
        Table { round: old.round.clone(), banked: self.scores_before(old, games), rematch: None }
    }

    /// A pairing's score was for all boards, and goes to the one on which the pairing was last
    /// seated. So the score on screen stays as it was.
    fn scores_before(&self, old: &OldRound, games: &[GameLine]) -> Scores {
        let board = |players: ByMark<Player>| {
            let mut rounds = [old].into_iter().chain(self.newest_first());
            let seated = rounds.find(|other| other.round.players == players).map(board_of);
            let listed =
                games.iter().filter(|game| game.players == players).max_by_key(|game| game.date);
            seated.or(listed.map(|game| game.board)).unwrap_or(board_of(old))
        };
        let tallies =
            old.tallies.iter().map(|&(players, tally)| ((board(players), players), tally));
        Scores { tallies: tallies.collect(), ..old.banked.clone() }
    }
}

/// Fills in what versions 1 and 2 did not store: the game's id, and whether a person moved in it.
fn identify(old: &mut OldRound, id: u64) {
    let (game, players) = (&old.record.game, old.record.players);
    let is_a_persons = |index| players[game.mover(index)] == Player::Human;
    old.is_due =
        old.round.credit == Credit::Due && (old.round.given..game.moves().len()).any(is_a_persons);
    (old.record.id, old.round.id, old.round.is_kept) = (id, id, old.is_due);
}

/// Gives a round the names that its release showed. Only a winner's name was kept with the round,
/// from version 2 on.
fn name(old: &mut OldRound, series: &mut Snapshot, version: u32) {
    for mark in Mark::BOTH {
        old.round.names[mark].clone_from(&series.usual_name(mark, old.round.players[mark]).value);
        old.record.names[mark].clone_from(&series.usual_name(mark, old.record.players[mark]).value);
    }
    if let Some(winner) = old.record.outcome().and_then(|outcome| outcome.winner()) {
        let name = if version == 1 { &series.names[winner].value } else { &old.winner_name };
        old.record.names[winner].clone_from(name);
    }
}

fn board_of(old: &OldRound) -> Shape {
    old.record.game.shape().freestyle()
}
