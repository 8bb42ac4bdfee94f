//! Every public item of release 1.0, as a program written against it would use it.
//! Never edit this to make it compile: a change here breaks someone's program.

use std::cmp::Ordering;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use tictactoe::engine::{self, Clock, Engine, Hint, Level, Limit, Mistake, Reason, Verdict};
use tictactoe::formats::gomocup::{Response, Session};
use tictactoe::formats::link::{self, Link};
use tictactoe::formats::messages::{self, Answer, Question};
use tictactoe::formats::save::{self, Unreadable};
use tictactoe::formats::size;
use tictactoe::rules::{
    Board, ByMark, Cell, Direction, Game, IllegalMove, Line, Mark, Outcome, Shape, ShapeError,
};
use tictactoe::series::{Command, Event, Overlay, Phase, Player, Refusal, Series, Tally, Ticket};
use tictactoe::wording::{self, advice, notices, play};

/// Each function still has this signature.
macro_rules! signatures {
    ($($item:expr => $signature:ty;)*) => { $(const _: $signature = $item;)* };
}

/// Each enum has these variants, with these contents, and no others.
macro_rules! variants {
    ($($name:ident { $($variant:ident $(($($field:ty),*))?),* })*) => {$(
        const _: fn($name) = |value| match value { $($name::$variant { .. } => {})* };
        $($(const _: fn($($field),*) -> $name = $name::$variant;)?)*
    )*};
}

/// Each type still has these traits.
macro_rules! traits {
    ($bound:path: $($name:ty),*) => {
        const _: () = { const fn has<T: $bound>() {} $(has::<$name>();)* };
    };
}

type Players = ByMark<Player>;
type Outcomes = Vec<(Cell, Verdict)>;
type Text = &'static str;
type Stepped = Result<Option<Command>, Refusal>;
type Opened = Result<Option<Link>, String>;

variants! {
    Mark { X, O }
    Direction { Across, Down, DownRight, DownLeft }
    Outcome { Won(Mark), Draw }
    IllegalMove { OffBoard, Taken, GameOver }
    ShapeError { Columns(usize), Rows(usize), Line(usize) }
    Level { Easy, Medium, Hard, Expert, Classic }
    Limit { Millis(u32), Nodes(u32) }
    Reason { Completes(Line), Blocks(Line), Forks, Threatens(Line), StopsFork, Quiet }
    Verdict { Win(u16), Draw, Loss(u16), Estimate(Ordering) }
    Player { Human, Computer(Level) }
    Overlay { Nothing, LineSums, Priorities, Outcomes }
    Phase { Turn(Mark, Player), Pausing(Outcome), Over(Outcome) }
    Command { Think(Ticket, Level), StartPause(Ticket) }
    Refusal { Stale, NotYourTurn, Illegal(IllegalMove), NothingThere }
    Event {
        CellChosen(Cell), ComputerMoved(Ticket, Cell), PauseEnded(Ticket), NewGame, Restart, Undo,
        Redo, ShapeChosen(Shape), Opened(Game, Players), PlayerChosen(Mark, Player),
        Renamed(Mark, String), AutoNextSet(bool), OverlayChosen(Overlay), Watched(bool)
    }
    Response { Say(String), Silence, End }
    Question { Move(Level), Hint, Outcomes, Judge }
    Answer { Move(Cell), Hint(Hint), Outcomes(Outcomes), Judged(Option<Mistake>) }
    Unreadable { Damaged, Newer }
}

trait Data: Clone + Debug + Eq + Send + Sync {}
impl<T: Clone + Debug + Eq + Send + Sync> Data for T {}
trait Small: Data + Copy {}
impl<T: Data + Copy> Small for T {}

traits!(Data: Board, Game, Event, Series, Link, Response, Answer);
traits!(Small: Mark, Cell, Shape, Line, Direction, Outcome, IllegalMove, ShapeError, Players);
traits!(Small: Level, Limit, Reason, Verdict, Hint, Mistake, Question, Unreadable);
traits!(Small: Player, Overlay, Phase, Command, Refusal, Tally, Ticket);
traits!(Default: ByMark<u32>, Overlay, Series, Tally, Ticket);
traits!(Hash: Mark, Cell);
traits!(Ord: Cell);
traits!(Display: Mark);
traits!(Error: IllegalMove, ShapeError);
traits!(Send: Engine, Session);
traits!(Sync: Engine, Session);

signatures! {
    Mark::BOTH => [Mark; 2];
    Mark::value => fn(Mark) -> i32;
    Mark::other => fn(Mark) -> Mark;
    ByMark::new => fn(u8, u8) -> ByMark<u8>;
    |pair, mark| pair[mark] = pair[mark.other()] => fn(&mut ByMark<u8>, Mark);
    Cell::index => fn(Cell) -> usize;
    Shape::PRESETS => [Shape; 5];
    Shape::new => fn(usize, usize, usize) -> Result<Shape, ShapeError>;
    [Shape::columns, Shape::rows, Shape::line, Shape::area] => [fn(Shape) -> usize; 4];
    |shape| shape.cells().collect() => fn(Shape) -> Vec<Cell>;
    |shape| shape.lines().collect() => fn(Shape) -> Vec<Line>;
    |shape, cell| shape.lines_through(cell).collect() => fn(Shape, Cell) -> Vec<Line>;
    Shape::cell => fn(Shape, usize, usize) -> Option<Cell>;
    Shape::locate => fn(Shape, Cell) -> (usize, usize);
    Shape::column_letter => fn(Shape, usize) -> char;
    Shape::row_number => fn(Shape, usize) -> usize;
    Shape::name => fn(Shape, Cell) -> String;
    Shape::named => fn(Shape, &str) -> Option<Cell>;
    |line| line.cells().collect() => fn(Line) -> Vec<Cell>;
    Line::ends => fn(Line) -> (Cell, Cell);
    Line::direction => fn(Line) -> Direction;
    Board::shape => fn(&Board) -> Shape;
    Board::mark => fn(&Board, Cell) -> Option<Mark>;
    |board| board.free_cells().collect() => fn(&Board) -> Vec<Cell>;
    Board::sum => fn(&Board, Line) -> i32;
    Game::new => fn(Shape, Mark) -> Game;
    Game::shape => fn(&Game) -> Shape;
    Game::board => fn(&Game) -> &Board;
    Game::moves => fn(&Game) -> &[Cell];
    Game::mover => fn(&Game, usize) -> Mark;
    Game::turn => fn(&Game) -> Mark;
    Game::play => fn(&mut Game, Cell) -> Result<(), IllegalMove>;
    Game::undo => fn(&mut Game) -> Option<Cell>;
    Game::rewound_to => fn(&Game, usize) -> Game;
    |game| game.winning_lines().collect() => fn(&Game) -> Vec<Line>;
    Game::outcome => fn(&Game) -> Option<Outcome>;

    Level::ALL => [Level; 5];
    Level::name => fn(Level) -> Text;
    Level::named => fn(&str) -> Option<Level>;
    Level::searches => fn(Level) -> bool;
    Level::quick_move => fn(Level, &Board, Mark, u64) -> Option<Cell>;
    || 0.0 => Clock;
    engine::priorities => fn(&Board) -> Vec<i32>;
    Engine::new => fn(u64, fn() -> f64) -> Engine;
    Engine::nodes => fn(&Engine) -> u64;
    Engine::choose => fn(&mut Engine, Level, &Board, Mark, Limit) -> Option<Cell>;
    Engine::hint => fn(&mut Engine, &Game, Limit) -> Option<Hint>;
    Engine::outcomes => fn(&mut Engine, &Game, Limit) -> Outcomes;
    Engine::judge_last_move => fn(&mut Engine, &Game, Limit) -> Option<Mistake>;
    |cell, reason, verdict| Hint { cell, reason, verdict } => fn(Cell, Reason, Verdict) -> Hint;
    |played, better, missed| Mistake { played, better, missed } => fn(Verdict, Cell, Verdict) -> Mistake;

    Overlay::ALL => [Overlay; 4];
    || Player::all().collect() => fn() -> Vec<Player>;
    Player::name => fn(Player) -> Text;
    Player::named => fn(&str) -> Option<Player>;
    |wins, draws| Tally { wins, draws } => fn(ByMark<u32>, u32) -> Tally;
    Series::step => fn(&mut Series, Event) -> Stepped;
    Series::adopt => fn(&mut Series, Series) -> Option<Command>;
    Series::phase => fn(&Series) -> Phase;
    Series::game => fn(&Series) -> &Game;
    Series::just_played => fn(&Series) -> Option<&Game>;
    Series::players => fn(&Series) -> Players;
    Series::tally => fn(&Series) -> Tally;
    Series::name => fn(&Series, Mark) -> &str;
    Series::overlay => fn(&Series) -> Overlay;
    Series::ticket => fn(&Series) -> Ticket;
    [Series::auto_next, Series::can_undo, Series::can_redo] => [fn(&Series) -> bool; 3];

    Session::new => fn(Engine, Level, Option<usize>) -> Session;
    Session::respond => fn(&mut Session, &str) -> Response;
    |game, players| Link { game, players } => fn(Game, Players) -> Link;
    link::write => fn(&Game, Players) -> String;
    link::read => fn(&str) -> Opened;
    Question::write => fn(Question, &Game) -> String;
    Question::read_answer => fn(Question, &Game, &str) -> Option<Answer>;
    messages::reply => fn(&mut Engine, &str) -> Option<String>;
    save::write => fn(&Series) -> String;
    save::read => fn(&str) -> Result<Series, Unreadable>;
    size::read => fn(&str, &str, &str) -> Result<Shape, ShapeError>;

    wording::signed => fn(i32) -> String;
    [advice::SEEKING_HINT, advice::SUMS_LEGEND, advice::PRIORITIES_LEGEND] => [Text; 3];
    advice::overlay => fn(Overlay) -> Text;
    advice::sums_through_legend => fn(Shape, Cell) -> String;
    advice::outcomes_legend => fn(Shape, Mark) -> String;
    advice::sums => fn(&Board, &[Line]) -> String;
    advice::priority => fn(i32) -> String;
    advice::verdict => fn(Shape, Verdict) -> String;
    advice::verdict_in_brief => fn(Verdict) -> String;
    advice::hint => fn(Shape, Hint) -> String;
    advice::review_step => fn(&Game, usize) -> String;
    advice::mistake => fn(&Game, usize, Mistake) -> String;
    advice::review_progress => fn(Shape, usize, usize, usize) -> String;
    [notices::CANNOT_SAVE, notices::DAMAGED_SAVE, notices::NEWER_SAVE, notices::NEWER_TAB] => [Text; 4];
    [notices::WEAKER_MOVE, notices::NO_ADVICE, notices::LONG_NAME] => [Text; 3];
    [notices::SEND_LINK, notices::COPIED, notices::COPY_BY_HAND] => [Text; 3];
    notices::bad_link => fn(&str) -> String;
    notices::bad_size => fn(ShapeError) -> String;
    play::name => fn(&Series, Mark) -> String;
    play::status => fn(&Series) -> (String, Text);
    play::last_move => fn(&Game) -> String;
    play::aside => fn(&Series) -> Text;
    play::aiming => fn(Shape, Cell) -> String;
    [play::size, play::preset, play::rule] => [fn(Shape) -> String; 3];
    play::cell => fn(&str, Option<Mark>, bool, bool) -> String;
}

/// What could be called in a constant still can.
#[allow(dead_code)]
const fn constants(series: &Series, line: Line) -> impl Sized {
    let (game, cell) = (series.game(), line.ends().0);
    let (shape, mark) = (game.board().shape(), game.turn().other());
    let measures = (shape.columns(), shape.rows(), shape.line(), shape.area(), cell.index());
    let places =
        (shape.locate(cell), shape.column_letter(0), shape.row_number(0), line.direction());
    let state =
        (series.players(), series.auto_next(), series.ticket(), game.shape(), game.mover(0));
    let names = (Player::Human.name(), Level::Easy.name(), advice::overlay(series.overlay()));
    (measures, places, state, names, ByMark::new(mark.value(), 0), Level::Easy.searches())
}

#[test]
fn its_presets_and_its_first_series_are_as_they_were() {
    let presets = Shape::PRESETS.map(|shape| (shape.columns(), shape.rows(), shape.line()));
    assert_eq!(presets, [(3, 3, 3), (4, 4, 4), (5, 5, 4), (9, 9, 5), (15, 15, 5)]);
    let players = ByMark::new(Player::Human, Player::Computer(Level::Medium));
    assert_eq!(Series::default().players(), players);
}
