//! Words for the player's own games: the turn, the legends and the settings.

use crate::app::board::reasons::GOMOKU_LINE;
use crate::app::board::{Piece, Pieces, has_room_for_all_sums};
use crate::app::screen::{Creature, Headline, Name, Side};
use crate::engine::{Level, is_solvable, standing_threats};
use crate::language::{say, text};
use crate::rules::{Cell, Mark, Shape, ShapeError};
use crate::series::{Credit, Origin, Overlay, Phase, Player, Series};

pub fn name(series: &Series, mark: Mark) -> Name {
    Side::seated(series.players(), &series.round().names, series.rank())[mark].name.clone()
}

/// The winner's name at the end of the game, or only X or O if the game arrived finished.
pub fn winner(series: &Series, mark: Mark) -> Name {
    match series.round().credit {
        Credit::Unplayed => Name::Unknown(mark),
        Credit::Due | Credit::Settled => Side::of(series.snapshot().current())[mark].name.clone(),
    }
}

pub fn headline(series: &Series, pieces: Pieces) -> Headline {
    match series.phase() {
        Phase::Turn(mark, Player::Human) => Headline::to_move(name(series, mark).among(pieces)),
        Phase::Turn(mark, _) => {
            Headline::about("status.thinking", name(series, mark).among(pieces))
        }
        Phase::Pausing(outcome) | Phase::Over(outcome) => {
            Headline::result(outcome, |mark| winner(series, mark).among(pieces))
        }
    }
}

/// Who a person meets next, after a result against Auto. It never says that they have gone down.
pub fn next_opponent(series: &Series) -> String {
    let is_seated = |player| series.players().both().contains(&player);
    if series.ending().is_none() || !is_seated(Player::Human) || !is_seated(Player::Auto) {
        return String::new();
    }
    let rank = series.scores().rating(series.game().shape()).value.rank;
    say("status.next", &[("name", &Creature::of(rank))])
}

/// Says that Expert is perfect, while that is true and Expert is seated.
pub fn perfection(series: &Series) -> &'static str {
    let has_expert = series.players().both().contains(&Player::Computer(Level::Expert));
    if has_expert && is_solvable(series.game().shape()) { text("status.perfect") } else { "" }
}

/// What the overlay means. `cursor` is the cell in focus.
pub fn legend(series: &Series, cursor: Cell, pieces: Pieces) -> String {
    let (game, shape) = (series.game(), series.game().shape());
    match series.overlay() {
        Overlay::LineSums if has_room_for_all_sums(shape) => text("legend.sums").into(),
        Overlay::LineSums => sums_through_legend(shape, cursor, pieces),
        _ if game.outcome().is_some() => String::new(),
        Overlay::Priorities => text("legend.priorities").into(),
        Overlay::Outcomes => outcomes_legend(shape, pieces[game.turn()]),
        Overlay::Threats => threats(series, pieces),
        Overlay::Nothing => String::new(),
    }
}

/// The side whose threats are drawn as the player's own: the one person's, or else the side to move.
pub fn side_addressed(series: &Series) -> Mark {
    Origin::Own.own_side(series.players()).unwrap_or(series.game().turn())
}

/// Who has which threat, the other side first.
fn threats(series: &Series, pieces: Pieces) -> String {
    let (board, own) = (series.game().board(), side_addressed(series));
    let sentence = |mark| {
        let runs = standing_threats(board, mark);
        let is_gomoku = board.shape().line() == GOMOKU_LINE;
        let what = text(match &runs[..] {
            [] => return None,
            [_, _, ..] => "threats.several",
            [_] if !is_gomoku => "threats.one",
            [run] if run.cells.len() + 2 == GOMOKU_LINE => "threats.open-three",
            [run] if run.is_open => "threats.open-four",
            [_] => "threats.four",
        });
        let name = name(series, mark).among(pieces);
        let key = if name == Name::You { "threats.yours" } else { "threats.theirs" };
        Some(say(key, &[("name", &name.isolated()), ("what", &what)]))
    };
    let sentences: Vec<_> = [own.other(), own].into_iter().filter_map(sentence).collect();
    if sentences.is_empty() { text("threats.none").into() } else { sentences.join(" ") }
}

/// The legend for line sums, when only those through one cell are shown.
pub fn sums_through_legend(shape: Shape, cell: Cell, pieces: Pieces) -> String {
    say(
        "legend.sums-through",
        &[("cell", &shape.name(cell)), ("o", &pieces[Mark::O]), ("x", &pieces[Mark::X])],
    )
}

/// The legend for outcomes.
pub fn outcomes_legend(shape: Shape, mover: Piece) -> String {
    let key = if is_solvable(shape) { "legend.outcomes" } else { "legend.outcomes-guessed" };
    say(key, &[("mark", &mover)])
}

pub fn overlay_name(overlay: Overlay) -> &'static str {
    text(match overlay {
        Overlay::Nothing => "settings.nothing",
        Overlay::Threats => "settings.threats",
        Overlay::LineSums => "settings.sums",
        Overlay::Priorities => "settings.priorities",
        Overlay::Outcomes => "settings.outcomes",
    })
}

/// The message for a custom size that was refused.
pub fn bad_size(error: ShapeError) -> String {
    let (key, most) = match error {
        ShapeError::Columns(most) => ("settings.bad-columns", most),
        ShapeError::Rows(most) => ("settings.bad-rows", most),
        ShapeError::Line(most) => ("settings.bad-line", most),
    };
    say(key, &[("most", &most)])
}
