//! The position that is being set up.

use crate::formats::{link, moves};
use crate::rules::{ByMark, Cell, Game, Mark, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Put a mark in this cell or, if it has one, remove that.
    Tapped(Cell),
    BrushChosen(Mark),
    TurnSwitched,
    /// Go to another rule, which keeps the marks, or to another board, which starts empty.
    ShapeChosen(Shape),
    Clear,
    Undo,
    Analyse,
    Play,
}

pub enum Action {
    Analyse(Game),
    Play(Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    /// The position, which may be one that cannot be played from.
    pub(super) game: Game,
    /// The mark that a tap places.
    pub brush: Mark,
    /// The positions that Undo goes back to, the latest last.
    earlier: Vec<Game>,
}

impl Editor {
    /// Starts from the marks that a game has on its board.
    pub fn new(game: &Game) -> Self {
        let game = arranged(game, game.shape(), &stones_of(game), game.turn());
        Self { brush: game.black(), game, earlier: Vec::new() }
    }

    pub fn allows(&self, message: Message) -> bool {
        match message {
            Message::Tapped(cell) => cell.index() < self.game.shape().area(),
            Message::BrushChosen(_) | Message::TurnSwitched | Message::ShapeChosen(_) => true,
            Message::Clear => !self.game.moves().is_empty(),
            Message::Undo => !self.earlier.is_empty(),
            Message::Analyse | Message::Play => self.game.is_playable(),
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        let (shape, mut stones, turn) =
            (self.game.shape(), stones_of(&self.game), self.game.turn());
        match message {
            Message::Tapped(cell) => {
                match self.game.board().mark(cell) {
                    Some(mark) => stones[mark].retain(|&each| each != cell),
                    None => stones[self.brush].push(cell),
                }
                self.change_to(shape, &stones, turn);
            }
            Message::BrushChosen(mark) => self.brush = mark,
            Message::TurnSwitched => self.change_to(shape, &stones, turn.other()),
            Message::ShapeChosen(other) if other.freestyle() == shape.freestyle() => {
                self.change_to(other, &stones, turn)
            }
            Message::ShapeChosen(other) => {
                self.change_to(other, &ByMark::default(), self.game.black())
            }
            Message::Clear => self.change_to(shape, &ByMark::default(), self.game.black()),
            Message::Undo => self.game = self.earlier.pop()?,
            Message::Analyse => return Some(Action::Analyse(self.game.clone())),
            Message::Play => return Some(Action::Play(self.game.clone())),
        }
        None
    }

    fn change_to(&mut self, shape: Shape, stones: &ByMark<Vec<Cell>>, turn: Mark) {
        let next = arranged(&self.game, shape, stones, turn);
        self.earlier.push(std::mem::replace(&mut self.game, next));
    }

    /// The editor as a line of text, for a reload. A link could not hold a position that is won.
    pub fn bookmark(&self) -> String {
        let shape = self.game.shape();
        let empty = link::write_position(&Game::new(shape, self.game.black()));
        let [x, o] = Mark::BOTH.map(|mark| moves::write(shape, self.game.set_up_of(mark)));
        format!("{empty} {x} {o} {} {}", self.game.turn(), self.brush)
    }

    pub fn from_bookmark(text: &str) -> Option<Self> {
        let [empty, x, o, turn, brush] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let empty = link::read(empty).ok()??.game;
        let shape = empty.shape();
        let stones = ByMark::new(moves::cells(shape, x).ok()?, moves::cells(shape, o).ok()?);
        let game = Game::from_stones(shape, empty.black(), &stones, Mark::named(turn)?).ok()?;
        Some(Self { game, brush: Mark::named(brush)?, earlier: Vec::new() })
    }
}

fn stones_of(game: &Game) -> ByMark<Vec<Cell>> {
    let has = |mark, cell| game.board().mark(cell) == Some(mark);
    ByMark::from_fn(|mark| game.shape().cells().filter(|&cell| has(mark, cell)).collect())
}

/// A position with the colours of the game `before`.
fn arranged(before: &Game, shape: Shape, stones: &ByMark<Vec<Cell>>, turn: Mark) -> Game {
    let shape = shape.preferring(shape.rule());
    Game::from_stones(shape, before.black(), stones, turn)
        .expect("each stone has a cell of its own")
}
