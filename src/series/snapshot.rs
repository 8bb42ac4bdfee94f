//! Everything about a series that is saved.

use super::{Dated, GameRecord, Origin, Overlay, Player, Round, Scores, Table};
use crate::rules::{ByMark, Game, Mark, Shape};

/// The saved part of a series, as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The record of each round below, once.
    pub games: Vec<GameRecord>,
    /// What is on the board.
    pub now: Table,
    /// What Undo brings back from a fresh board, and what Redo then returns to.
    pub before: Option<Table>,
    pub after: Option<Table>,
    /// What `Back to my game` returns to.
    pub aside: Option<Table>,
    /// The last round of each game of the chooser, which choosing that game returns to.
    pub shelf: Vec<Round>,
    /// Each side's typed name for a person, and for the computer. A new game takes these.
    pub names: ByMark<Dated<String>>,
    pub computer_names: ByMark<Dated<String>>,
    pub has_even_openings: bool,
    pub auto_next: bool,
    pub overlay: Overlay,
    /// Whether the computer's move and the pause are held back, as they are after Undo and Redo.
    pub is_held: bool,
}

impl Snapshot {
    /// A first visit: 3×3, with a person as X against Auto.
    pub fn new(id: u64) -> Self {
        let game = GameRecord::new(id, Game::new(Shape::TIC_TAC_TOE, Mark::X), Origin::Own);
        let round = Round { players: Player::AGAINST_AUTO, ..Round::new(&game) };
        Self {
            games: vec![game],
            now: Table { round, banked: Scores::default(), rematch: None },
            before: None,
            after: None,
            aside: None,
            shelf: Vec::new(),
            names: ByMark::default(),
            computer_names: ByMark::default(),
            has_even_openings: false,
            auto_next: true,
            overlay: Overlay::Nothing,
            is_held: false,
        }
    }

    pub fn record(&self, round: &Round) -> &GameRecord {
        self.games.iter().find(|game| game.id == round.id).expect("every round has its record")
    }

    /// The record of the game on the board.
    pub fn current(&self) -> &GameRecord {
        self.record(&self.now.round)
    }

    pub fn current_mut(&mut self) -> &mut GameRecord {
        let id = self.now.round.id;
        self.games.iter_mut().find(|game| game.id == id).expect("every round has its record")
    }

    /// A table's scores, with its own round's result.
    pub fn scores(&self, Table { round, banked, .. }: &Table) -> Scores {
        let (mut scores, record) = (banked.clone(), self.record(round));
        if let Some(outcome) = round.point(record) {
            scores.add(record, outcome);
            round.rating.inspect(|&rating| scores.offer_rating(record.game.shape(), rating));
        }
        scores
    }

    /// The name that a new game gives to `player` on this side.
    pub fn usual_name(&mut self, mark: Mark, player: Player) -> &mut Dated<String> {
        if player == Player::Human { &mut self.names[mark] } else { &mut self.computer_names[mark] }
    }

    /// Whether nothing has been played on this device.
    pub fn is_unplayed(&self) -> bool {
        let Scores { tallies, ratings, .. } = &self.now.banked;
        tallies.is_empty()
            && ratings.is_empty()
            && !self.games.iter().any(|each| each.game.has_begun())
    }

    pub fn tables_mut(&mut self) -> impl Iterator<Item = &mut Table> {
        let others = [&mut self.before, &mut self.after, &mut self.aside];
        others.into_iter().flatten().chain([&mut self.now])
    }

    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        let tables = [&mut self.before, &mut self.after, &mut self.aside].into_iter().flatten();
        tables.chain([&mut self.now]).map(|table| &mut table.round).chain(&mut self.shelf)
    }

    /// Drops each round, except the one on the board, that `is_unwanted`.
    pub fn drop_rounds(&mut self, is_unwanted: impl Fn(&Round) -> bool) {
        for table in [&mut self.before, &mut self.after, &mut self.aside] {
            table.take_if(|table| is_unwanted(&table.round));
        }
        self.shelf.retain(|round| !is_unwanted(round));
    }

    /// Lets go of the records that no round names. Those that a person played are in My games.
    pub fn drop_unused_games(&mut self) {
        let ids: Vec<_> = self.rounds_mut().map(|round| round.id).collect();
        self.games.retain(|game| ids.contains(&game.id));
    }
}
