//! The hint and the outcomes for the position on the board, as read from the account.

use fastrand::Rng;

use crate::app::account::{Account, KnownMove, Request, Wish};
use crate::app::jobs::{JobStatus, Reply};
use crate::engine::{Advice, Verdict, by_heuristic};
use crate::formats::worker::Answer;
use crate::rules::{Cell, Game};
use crate::series::Overlay;

const FOR_A_HINT: Wish = Wish::best_move(200);
/// The time for all the outcomes together, apart from the best move's.
const OUTCOMES_MILLIS: usize = 600;
/// On a board with more cells than this, outcomes are found for only the likeliest few.
const MAX_CELLS_IN_FULL: usize = 49;
const FEW_CELLS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AdviceState {
    pub hint: JobStatus<Advice>,
    pub outcomes: JobStatus<Vec<(Cell, Verdict)>>,
    pub asking: Option<Request>,
    /// The account's revision when it was last read for all that is wanted.
    read_at: Option<u64>,
}

impl AdviceState {
    /// Asks for a hint. A hint that has been given stays, so asking again cannot change it.
    pub fn ask_for_hint(&mut self) {
        if self.hint.result().is_none() {
            (self.hint, self.read_at) = (JobStatus::Asked, None);
        }
    }

    /// Asks for outcomes while their overlay is on. Turning it off and on retries after a failure.
    pub fn set_overlay(&mut self, overlay: Overlay) {
        if (overlay == Overlay::Outcomes) == (self.outcomes == JobStatus::Unasked) {
            let outcomes =
                if overlay == Overlay::Outcomes { JobStatus::Asked } else { JobStatus::Unasked };
            (self.outcomes, self.read_at) = (outcomes, None);
        }
    }

    /// Reads the account, or notes the look that it lacks. The `last_hint` in this position stands,
    /// as after a reload, until the account knows better.
    pub fn read(
        &mut self,
        account: &Account,
        game: &Game,
        is_persons_turn: bool,
        last_hint: Option<&Advice>,
    ) {
        let waits_for_the_turn = self.hint == JobStatus::Asked && !is_persons_turn;
        if std::mem::replace(
            &mut self.read_at,
            Some(account.revision).filter(|_| !waits_for_the_turn),
        ) == Some(account.revision)
        {
            return;
        }
        self.asking = None;
        // Outcomes go first, because finding them also finds the hint.
        if self.outcomes.is_wanted() {
            self.asking = self.read_outcomes(account, game);
        }
        if self.hint.is_wanted() && is_persons_turn {
            let request = self.read_hint(account, game, last_hint);
            self.asking = self.asking.take().or(request);
        }
    }

    fn read_outcomes(&mut self, account: &Account, game: &Game) -> Option<Request> {
        let mut cells = by_heuristic(game.board(), game.turn(), 0, &mut Rng::with_seed(0));
        match game.shape().area() {
            _ if game.outcome().is_some() => cells.clear(),
            ..=MAX_CELLS_IN_FULL => {}
            _ => cells.truncate(FEW_CELLS),
        }
        let millis = (OUTCOMES_MILLIS / cells.len().max(1)) as u16;
        let request = cells.iter().find_map(|&cell| account.to_rate_move(game, cell, millis));
        let request = request.or_else(|| account.to_choose(game, FOR_A_HINT));
        if request.is_none() {
            let best = account
                .node(game)
                .and_then(|node| node.best())
                .map(|best| (best.cell, best.verdict));
            let others =
                cells.into_iter().filter(|&cell| best.is_none_or(|(best, _)| best != cell));
            let rated = others.filter_map(|cell| Some((cell, account.verdict_on(game, cell)?)));
            self.outcomes = JobStatus::Done(rated.chain(best).collect());
        }
        request
    }

    fn read_hint(
        &mut self,
        account: &Account,
        game: &Game,
        last_hint: Option<&Advice>,
    ) -> Option<Request> {
        let request = account.to_choose(game, FOR_A_HINT);
        let best = account.node(game).and_then(|node| node.moves().first().copied());
        let stands = |hint: &&Advice| match (&request, best) {
            (None, Some(best)) => {
                (best.cell, best.verdict.sign()) == (hint.cell, hint.verdict.sign())
            }
            _ => account.verdict_on(game, hint.cell).is_none(),
        };
        if let Some(hint) = last_hint.filter(stands) {
            self.hint = JobStatus::Done(hint.clone());
            return None;
        }
        // A win is played out before it is claimed, so that `Show me` is sure to have it.
        let request = request.or_else(|| {
            account.to_play_out(game).filter(|_| best.is_some_and(|best| best.verdict.sign() != 0))
        });
        self.hint = match best.filter(|_| request.is_none()) {
            Some(KnownMove { cell, verdict }) => {
                JobStatus::Done(Advice { cell, verdict, line: Vec::new() })
            }
            None => JobStatus::Asked,
        };
        request
    }

    pub fn handle_reply(&mut self, reply: Reply, account: &mut Account, game: &Game) {
        let Some(request) = self.asking.take() else { return };
        match reply {
            Reply::Engine(Answer::Look(best)) => account.add(&request, best),
            Reply::Engine(Answer::PlayOut(rest)) => {
                let line = request.whole_line(game, &rest);
                // A proof that is found again may be longer than the first.
                let shown = line.len().div_ceil(2) as u16;
                let verdict = match account.verdict(game) {
                    Some(Verdict::Win(moves)) => Verdict::Win(moves.max(shown)),
                    Some(Verdict::Loss(moves)) => Verdict::Loss(moves.max(shown)),
                    _ => return self.read_at = None,
                };
                self.hint = JobStatus::Done(Advice { cell: line[0], verdict, line });
            }
            _ if self.outcomes == JobStatus::Asked => {
                (self.outcomes, self.hint) = (JobStatus::Failed, JobStatus::Unasked);
            }
            _ => self.hint = JobStatus::Failed,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.hint == JobStatus::Failed || self.outcomes == JobStatus::Failed
    }
}
