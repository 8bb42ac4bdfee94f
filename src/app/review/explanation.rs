//! A moment in words for a beginner, with what those words point to on the board.

use super::moments::{CLEAR_FALL, Moment, MomentKind, missed_win, unanswered};
use super::reading::Step;
use super::state::Review;
use crate::app::board::reasons::{self, GOMOKU_LINE};
use crate::app::board::wording::last_foul;
use crate::app::board::{Band, Note, Pieces, Scene};
use crate::app::screen::Name;
use crate::engine::{Verdict, standing_threats};
use crate::language::{say, text};
use crate::rules::{Cell, Game};

pub struct Explanation {
    pub sentences: Vec<String>,
    pub scene: Scene,
}

impl MomentKind {
    pub fn title(self) -> &'static str {
        text(match self {
            Self::Turned => "moment.turned",
            Self::Gradual => "moment.gradual",
            Self::Uphill => "moment.uphill",
            Self::Slip => "moment.slip",
            Self::Good => "moment.good",
        })
    }
}

impl Review {
    pub(super) fn explain(&self, moment: Moment, pieces: Pieces) -> Explanation {
        let (game, cell) =
            (self.played.game.rewound_to(moment.at), self.played.game.moves()[moment.at]);
        let [mover, other] = [game.turn(), game.turn().other()].map(|mark| self.name(mark, pieces));
        let mut explanation = Explanation { sentences: Vec::new(), scene: Scene::plain(game) };
        explanation.scene.notes[cell.index()] = Some(Note::Played(moment.kind == MomentKind::Good));
        if !matches!(moment.kind, MomentKind::Good | MomentKind::Uphill)
            && moment.says_it_was_hard()
        {
            explanation.add("moment.already-hard");
        }
        match moment.kind {
            MomentKind::Good => explanation.praise(cell, moment.step),
            MomentKind::Gradual | MomentKind::Uphill => explanation.excuse(moment.step),
            MomentKind::Turned | MomentKind::Slip => {
                if moment.kind == MomentKind::Turned {
                    explanation.state_the_fall(moment.step, &mover, self.is_decisive(moment));
                }
                explanation.give_the_cause(&self.played.game, moment, &other);
            }
        }
        explanation
    }

    /// Whether both ends of the fall are proved, and the mover never had a chance again.
    fn is_decisive(&self, Moment { at, step, .. }: Moment) -> bool {
        let winner = self.played.outcome().and_then(|outcome| outcome.winner());
        let mut later = self.reading.steps[at - self.start()..].iter().step_by(2);
        winner == Some(self.played.game.mover(at).other())
            && step.before.is_proved()
            && later.all(|step| step.played.sign() < 0)
    }
}

impl Explanation {
    fn add(&mut self, key: &'static str) {
        self.sentences.push(text(key).into());
    }

    fn praise(&mut self, cell: Cell, step: Step) {
        let game = self.scene.game.clone();
        self.add(match step.played {
            Verdict::Win(1) => "moment.won",
            Verdict::Win(_) => "moment.began-win",
            _ => "moment.only-move",
        });
        if let Some(deed) = reasons::move_effect(&game, cell) {
            self.sentences.push(say("hint.deed", &[("deed", &deed)]));
            self.scene.threats = reasons::bands(&game, cell);
        }
    }

    fn excuse(&mut self, step: Step) {
        let (from, to) = (step.before.chances(), step.played.chances());
        match step.before {
            Verdict::Loss(_) => self.add("moment.lost-already"),
            _ if step.fall() == 0 => self.add("moment.no-one-move"),
            _ => {
                self.add("moment.no-one-move");
                self.sentences.push(say("moment.largest-fall", &[("from", &from), ("to", &to)]));
            }
        }
    }

    fn state_the_fall(&mut self, step: Step, mover: &Name, is_decisive: bool) {
        let (from, to) = (step.before.chances(), step.played.chances());
        match (step.before, step.played) {
            _ if is_decisive && from == 100 => self.add("moment.decided-won"),
            _ if is_decisive => self.add("moment.decided-drawn"),
            (Verdict::Win(_), Verdict::Loss(_)) => self.add("moment.win-to-loss"),
            (Verdict::Win(_), Verdict::Draw) => self.add("moment.win-to-draw"),
            (Verdict::Draw, Verdict::Loss(_)) => self.add("moment.draw-to-loss"),
            _ => {
                let key = if *mover == Name::You { "moment.yours-fell" } else { "moment.fell" };
                self.sentences
                    .push(say(key, &[("name", &mover.isolated()), ("from", &from), ("to", &to)]));
            }
        }
    }

    /// What the move passed over, left standing, or allowed.
    fn give_the_cause(&mut self, game: &Game, Moment { at, step, .. }: Moment, other: &Name) {
        let about = |key| say(key, &[("name", &other.isolated())]);
        let line = game.shape().line();
        if let Some(foul) = last_foul(&game.rewound_to(at + 1)) {
            self.sentences.push(foul);
        } else if let Some(count) = missed_win(step) {
            self.sentences.push(say("moment.missed", &[("count", &count)]));
            let own = standing_threats(self.scene.game.board(), self.scene.game.turn());
            self.scene.add_threats(&own, true);
        } else if let Some(run) = unanswered(game, at, step) {
            self.sentences.push(about(match line - run.cells.len() {
                1 => "moment.left-four",
                _ if line == GOMOKU_LINE => "moment.left-three",
                _ => "moment.left-run",
            }));
            self.scene.add_threats(&[run], false);
        } else if step.before.sign() > 0 {
            self.add("moment.passed-over");
        } else if let Some(reply) = step.reply.filter(|_| step.fall() >= CLEAR_FALL) {
            let after = game.rewound_to(at + 1);
            let mut made = standing_threats(&after.board().with(reply, after.turn()), after.turn());
            made.retain(|run| run.cells.contains(&reply));
            self.sentences.push(about(match made.len() {
                2.. => "moment.allowed-two",
                _ if step.played.sign() < 0 => "moment.allowed-win",
                _ => "moment.allowed-reply",
            }));
            self.scene.threats = made.iter().map(|run| Band::of(run, false)).collect();
            self.scene.blamed = Some(reply);
        }
    }
}
