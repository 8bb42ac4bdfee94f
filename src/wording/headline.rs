//! The turn or the result, and the names in it.

use std::fmt;

use crate::language::{say, text};
use crate::rules::{ByMark, Mark, Outcome};
use crate::series::{Phase, Player, Seat, Series};

/// What a side is called.
pub enum Name {
    /// Sentences about this one are in the second person.
    You,
    /// Words of the page's own, such as "Computer".
    Usual(String),
    Given(String),
}

impl Name {
    /// The name that was `given`, or else one that says who plays the side.
    pub fn of(given: &str, seats: ByMark<Seat>, mark: Mark) -> Self {
        let is_human = |mark| seats[mark] == Seat::HUMAN;
        Self::given(given).unwrap_or_else(|| match (is_human(mark), is_human(mark.other())) {
            (true, false) => Self::You,
            (false, true) => Self::Usual(text("name.computer").into()),
            (true, true) => Self::Usual(say("name.player", &[("mark", &mark)])),
            (false, false) => Self::Usual(say("name.computer-of-two", &[("mark", &mark)])),
        })
    }

    pub fn in_series(series: &Series, mark: Mark) -> Self {
        Self::of(series.name(mark), series.seats(), mark)
    }

    pub fn given(typed: &str) -> Option<Self> {
        match typed.trim() {
            "" => None,
            name if name == text("name.you") => Some(Self::You),
            name => Some(Self::Given(name.into())),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::You => text("name.you"),
            Self::Usual(name) | Self::Given(name) => name,
        })
    }
}

/// A message's key, and whom it is about.
pub enum Headline {
    Plain(&'static str),
    About(&'static str, Name),
}

impl Headline {
    pub fn of(series: &Series) -> Self {
        let round = &series.history.current;
        match series.phase() {
            Phase::Turn(mark, Player::Human) => Self::to_move(Name::in_series(series, mark)),
            Phase::Turn(mark, _) => Self::About("status.thinking", Name::in_series(series, mark)),
            Phase::Pausing(outcome) | Phase::Over(outcome) => Self::result(outcome, |mark| {
                let played_here = |seats| Name::of(&round.winner_name, seats, mark);
                round.credited.map_or(Name::Usual(mark.to_string()), played_here)
            }),
        }
    }

    pub fn to_move(name: Name) -> Self {
        match name {
            Name::You => Self::Plain("status.your-turn"),
            name => Self::About("status.to-move", name),
        }
    }

    pub fn result(outcome: Outcome, name: impl Fn(Mark) -> Name) -> Self {
        let Outcome::Won(winner) = outcome else { return Self::Plain("status.draw") };
        match name(winner) {
            Name::You => Self::Plain("status.you-win"),
            name => Self::About("status.wins", name),
        }
    }

    /// The words before a given name, the name, and the words after it. Kept apart, it
    /// can be cut short, is not translated, and cannot reorder the rest if it runs right to left.
    pub fn parts(self) -> [String; 3] {
        match self {
            Self::Plain(key) => whole(text(key).into()),
            Self::About(key, Name::Given(name)) => {
                let (before, after) = text(key).split_once('{').unwrap_or_default();
                [before.into(), name, after.split_once('}').unwrap_or_default().1.into()]
            }
            Self::About(key, name) => whole(say(key, &[("name", &name)])),
        }
    }
}

/// The parts of a headline that holds no given name.
pub const fn whole(words: String) -> [String; 3] {
    [words, String::new(), String::new()]
}
