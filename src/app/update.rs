//! The one way that the model changes.

use super::effect::{Effect, Focus};
use super::jobs::{Job, Reply};
use super::message::Message;
use super::model::{Mode, Model};
use super::notices::Notice;
use super::progress::Progress;
use super::review::{Review, ReviewMessage};
use super::sheet::Sheet;
use crate::formats::link;
use crate::rules::Cell;
use crate::series::Event;

impl Model {
    /// Applies one message, and returns what the browser must do about it.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let before = self.clone();
        // Writing back what was just loaded could overwrite what came after it.
        let is_from_storage = matches!(message, Message::Loaded { .. });
        let effect = if self.allows(&message) { self.apply(message) } else { None };
        self.forget_what_is_stale(&before);
        self.jobs.set(self.wanted_jobs());

        let stopped = before.jobs.missing_from(&self.jobs).map(|&(ticket, _)| Effect::Stop(ticket));
        let started = self.jobs.missing_from(&before.jobs).cloned();
        let mut effects: Vec<_> = stopped.collect();
        effects.extend(started.map(|(ticket, job)| Effect::Start(ticket, job)));
        if self.sheet.is_some() && self.sheet != before.sheet {
            effects.extend([Effect::CatchBack, Effect::Focus(Focus::Sheet)]);
        }
        effects.extend(effect);
        if self.series != before.series && !is_from_storage {
            effects.push(Effect::Save);
        }
        effects
    }

    fn apply(&mut self, message: Message) -> Option<Effect> {
        match message {
            // A tap outside a sheet only closes it.
            Message::CellChosen(_) | Message::CellTouched(_) if self.sheet.is_some() => {
                self.sheet = None;
            }
            Message::CellTouched(cell) if self.selection.aimed != Some(cell) => {
                (self.selection.cursor, self.selection.aimed) = (cell, Some(cell));
            }
            Message::CellChosen(cell) | Message::CellTouched(cell) => self.play(cell),
            Message::CellHovered(cell) => self.selection.hovered = cell,
            Message::CellFocused(cell) => self.selection.cursor = cell,
            Message::Renamed(mark, name) => self.step(Event::Renamed(mark, name)),
            Message::Own(message) => self.update_own_games(message),
            Message::OpenReview => return Some(self.open_review()),
            Message::Review(message) => return self.update_review(message),
            Message::ToggleSheet(sheet) => self.toggle(sheet),
            Message::Escape if self.sheet.is_none() => {
                return self.update_review(ReviewMessage::Close);
            }
            Message::Escape | Message::CloseSheet => {
                return self.sheet.take().map(|sheet| Effect::Focus(Focus::OpenerOf(sheet)));
            }
            Message::LeaveSheet => self.sheet = None,
            Message::CopyLink => self.copy = Progress::Asked,
            Message::SendLink => return Some(Effect::Share(self.link())),
            Message::Notify(notice) => self.notices.show(notice),
            Message::Dismiss(notice) => self.notices.dismiss(&notice),
            Message::Replied(ticket, reply) => {
                let job = self.jobs.finish(ticket)?;
                return self.hear(job, reply);
            }
            Message::LinkOpened(fragment) => return self.open_link(&fragment),
            Message::Loaded { series, by_another_tab } => self.adopt(*series, by_another_tab),
            Message::Saved(worked) => {
                if std::mem::replace(&mut self.can_save, worked) && !worked {
                    self.notices.show(Notice::CannotSave);
                }
            }
            Message::VisibilityChanged(is_visible) => self.is_visible = is_visible,
        }
        None
    }

    fn play(&mut self, cell: Cell) {
        self.selection.cursor = cell;
        if self.can_play(cell) {
            self.notices.dismiss_bad_link();
            self.step(Event::CellChosen(cell));
        }
    }

    fn toggle(&mut self, sheet: Sheet) {
        self.sheet = (self.sheet != Some(sheet)).then_some(sheet);
    }

    fn hear(&mut self, job: Job, reply: Reply) -> Option<Effect> {
        match (job, &mut self.mode) {
            (Job::Copy(_), _) if reply == Reply::Done => self.copy = Progress::Done(()),
            (Job::Copy(_), _) => {
                self.copy = Progress::Failed;
                return Some(Effect::Focus(Focus::Link));
            }
            (job, Mode::Playing) => self.hear_in_own_games(&job, reply),
            (_, Mode::Reviewing(review)) => review.hear(&reply),
        }
        None
    }

    fn open_review(&mut self) -> Effect {
        let history = &self.series.history;
        let previous = history.previous_to_review();
        let round = previous.unwrap_or(&history.current);
        let players = round.credited.unwrap_or(round.players);
        self.mode = Mode::Reviewing(Review::new(round.game.clone(), players, previous.is_some()));
        self.sheet = None;
        Effect::Focus(Focus::ReviewSteps)
    }

    fn update_review(&mut self, message: ReviewMessage) -> Option<Effect> {
        let Mode::Reviewing(review) = &mut self.mode else { return None };
        review.at = review.destination(message);
        let focus = match message {
            ReviewMessage::Close => Focus::ReviewButton,
            ReviewMessage::PlayFromHere => {
                let opened = Event::Opened(review.shown(), self.series.players());
                self.step(opened);
                Focus::Board
            }
            _ => return None,
        };
        self.mode = Mode::Playing;
        Some(Effect::Focus(focus))
    }

    fn open_link(&mut self, fragment: &str) -> Option<Effect> {
        match link::read(fragment).transpose()? {
            Ok(link) => {
                self.notices.dismiss_bad_link();
                self.mode = Mode::Playing;
                self.step(Event::Opened(link.game, link.players));
            }
            Err(cause) => self.notices.show(Notice::BadLink(cause)),
        }
        Some(Effect::ClearAddress)
    }
}
