//! The moments of a game: where it turned, its simple slips, and what was well played.

use std::cmp::Reverse;

use super::reading::Step;
use crate::engine::{Run, SHORT_WIN, Verdict, standing_threats};
use crate::rules::{Game, Mark};
use crate::series::GameRecord;

const MAX_MOMENTS: usize = 3;
/// A smaller fall than this, in points, is not one move's doing.
pub const CLEAR_FALL: u8 = 18;
/// With chances under this, a side is far behind.
pub const FAR_BEHIND: u8 = 30;
/// A turning point stays unless a longer look finds a fall that is larger by this much.
const NEAR_ENOUGH: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// The largest fall in the loser's chances.
    Turned,
    /// The largest fall, in a game where none was large.
    Gradual,
    /// The same, for a loser who was far behind from their first move on.
    Uphill,
    Slip,
    Good,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// How many marks were on the board before the move.
    pub at: usize,
    pub kind: MomentKind,
    pub step: Step,
}

impl Moment {
    /// Whether the review says that the mover was far behind before this move.
    pub const fn says_it_was_hard(self) -> bool {
        self.step.before.chances() < FAR_BEHIND
    }
}

/// Up to three moments, with the one to open on first. The `earlier` ones stay where they can.
pub fn moments(record: &GameRecord, steps: &[Step], earlier: &[Moment]) -> Vec<Moment> {
    let (game, own) = (&record.game, record.origin.own_side(record.players));
    let winner = record.outcome().and_then(|outcome| outcome.winner());
    let moves_of = |side: Option<Mark>| {
        let all = (game.set_up().len()..).zip(steps.iter().copied());
        all.filter(move |&(at, _)| side.is_none_or(|side| game.mover(at) == side))
    };
    let of_kind = |kind| move |(at, step)| Moment { at, kind, step };
    let loser = winner.map(Mark::other);
    let losing_moves: Vec<_> = moves_of(loser.or(own)).collect();
    let turned = turning_point(&losing_moves, loser.is_some(), earlier.first())
        .filter(|_| own.is_none() || own != winner);
    let won = winner.filter(|_| own != loser).and_then(|winner| {
        let moves: Vec<_> = moves_of(Some(winner)).collect();
        moves.into_iter().rev().take_while(|(_, step)| step.played.sign() > 0).last()
    });
    let mut slips: Vec<_> = moves_of(own).filter(|&(at, step)| is_a_slip(game, at, step)).collect();
    slips.sort_by_key(|&(at, step)| {
        (earlier.iter().all(|moment| moment.at != at), Reverse(step.fall()))
    });
    let held = moves_of(own).filter(|&(at, step)| is_a_fine_defence(game, at, step));

    let (first_win, last_win) = if own == winner { (won, None) } else { (None, won) };
    // Where no one move lost the game, the player's own slip teaches more than the largest fall.
    let is_clear = |moment: &Moment| own.is_none() || moment.kind == MomentKind::Turned;
    let candidates = (turned.filter(is_clear).into_iter())
        .chain(first_win.map(of_kind(MomentKind::Good)))
        .chain(slips.into_iter().map(of_kind(MomentKind::Slip)))
        .chain(turned)
        .chain(last_win.into_iter().chain(held).map(of_kind(MomentKind::Good)));
    let mut moments: Vec<Moment> = Vec::new();
    for candidate in candidates {
        if moments.len() < MAX_MOMENTS && moments.iter().all(|moment| moment.at != candidate.at) {
            moments.push(candidate);
        }
    }
    moments
}

/// The largest fall among these moves, the latest of equals. A game that was not lost needs a clear one.
fn turning_point(
    moves: &[(usize, Step)],
    was_lost: bool,
    earlier: Option<&Moment>,
) -> Option<Moment> {
    let weight = |&(at, step): &(usize, Step)| {
        let stays = step.fall() >= CLEAR_FALL && earlier.is_some_and(|moment| moment.at == at);
        step.fall() + if stays { NEAR_ENOUGH } else { 0 }
    };
    let (at, step) = moves.iter().copied().max_by_key(weight)?;
    let was_always_behind = moves.iter().all(|(_, step)| step.before.chances() < FAR_BEHIND);
    Some(match step.fall() {
        CLEAR_FALL.. => Moment { at, kind: MomentKind::Turned, step },
        _ if !was_lost => return None,
        0 if was_always_behind => {
            Moment { at: moves[0].0, kind: MomentKind::Uphill, step: moves[0].1 }
        }
        _ if was_always_behind => Moment { at, kind: MomentKind::Uphill, step },
        // A game that was given up, or lost on time, may not have been lost on the board.
        _ if moves[moves.len() - 1].1.played.chances() >= FAR_BEHIND => return None,
        _ => Moment { at, kind: MomentKind::Gradual, step },
    })
}

fn is_a_slip(game: &Game, at: usize, step: Step) -> bool {
    let is_a_foul = step.played == Verdict::Loss(0);
    is_a_foul || missed_win(step).is_some() || unanswered(game, at, step).is_some()
}

/// The length of a short win that the move passed over.
pub fn missed_win(Step { before, played, .. }: Step) -> Option<u16> {
    let Verdict::Win(moves @ ..=SHORT_WIN) = before else { return None };
    (played.sign() <= 0).then_some(moves)
}

/// A four or an open three that the move left standing, and so lost the game, or lost it much sooner.
pub fn unanswered(game: &Game, at: usize, Step { before, played, .. }: Step) -> Option<Run> {
    let Verdict::Loss(moves_left) = played else { return None };
    let after = game.rewound_to(at + 1);
    let threats_at = |game: &Game| standing_threats(game.board(), after.turn());
    // A long forced loss is no excuse for ignoring a lone threat, as the opponent may not see the win.
    if let Verdict::Loss(moves) = before
        && (moves <= SHORT_WIN
            || moves_left > SHORT_WIN
            || threats_at(&game.rewound_to(at)).len() > 1)
    {
        return None;
    }
    let run = threats_at(&after).into_iter().next()?;
    // A four of the mover's own is an answer to a three, if only for a move.
    let is_answered = |own: &Run| own.cells.len() > run.cells.len();
    (!standing_threats(after.board(), game.mover(at)).iter().any(is_answered)).then_some(run)
}

/// Whether the move was the only one that held, and more than the block of a plain threat to win.
fn is_a_fine_defence(game: &Game, at: usize, step: Step) -> bool {
    if !step.is_the_only_move || step.played.sign() != 0 || step.played.chances() < FAR_BEHIND {
        return false;
    }
    let before = game.rewound_to(at);
    let is_plain = |run: &Run| run.cells.len() + 1 == game.shape().line();
    before.board().legal_cells(before.turn()).count() > 1
        && !standing_threats(before.board(), before.turn().other()).iter().any(is_plain)
}
