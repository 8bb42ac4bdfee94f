//! The one way that the model changes.

use super::effect::{Effect, Focus};
use super::jobs::{Delay, Job, Reply};
use super::message::Message;
use super::model::{Mode, Model};
use super::notices::Notice;
use super::paste::Paste;
use super::practice::Practice;
use super::progress::Progress;
use super::review::ReviewMessage;
use super::sound::Sound;
use crate::formats::save::Save;
use crate::friend::Record;
use crate::rules::{Cell, Mark};
use crate::series::Event;

impl Model {
    /// Applies one message, and returns what the browser must do about it.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let before = self.clone();
        let (is_play, is_load) = (message.is_play(), matches!(message, Message::Loaded { .. }));
        let effect = if self.allows(&message) { self.apply(message) } else { None };
        // Writing back what was just loaded could overwrite what came after it.
        let stored = if is_load { self.save() } else { before.save() };

        self.forget_what_is_stale(&before);
        self.keep_match(&before);
        self.keep_puzzle(&before);
        self.suggest_four_in_a_row(&before);
        self.jobs.set(self.wanted_jobs());

        let mut effects = self.effects_since(&before);
        effects.extend(effect);
        if is_play {
            effects.extend(self.sound_since(&before).map(Effect::Play));
        }
        if self.save() != stored {
            effects.push(Effect::Save);
        }
        effects
    }

    /// What follows from a change itself, whichever message made it.
    fn effects_since(&self, before: &Self) -> Vec<Effect> {
        let mut effects = Vec::new();
        for (ticket, _) in before.jobs.missing_from(&self.jobs) {
            effects.push(Effect::Stop(*ticket));
        }
        for (ticket, job) in self.jobs.missing_from(&before.jobs) {
            effects.push(Effect::Start(*ticket, job.clone()));
        }
        if self.sheet.is_some() && self.sheet != before.sheet {
            effects.push(Effect::CatchBack);
            effects.push(Effect::Focus(Focus::Sheet));
        }
        if self.title() != before.title() || self.language != before.language {
            effects.push(Effect::SetTitle(self.title()));
        }
        effects
    }

    fn apply(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::CellChosen(cell) => self.choose_cell(cell, false),
            Message::CellTouched(cell) => {
                self.choose_cell(cell, self.selection.aimed != Some(cell))
            }
            Message::CellHovered(cell) => self.selection.hovered = cell,
            Message::CellFocused(cell) => self.selection.cursor = cell,
            Message::Renamed(mark, name) => self.rename(mark, name),
            Message::CallDraw => self.call_draw(),
            Message::SoundSet(is_on) => return self.set_sound(is_on),
            Message::LanguageChosen(tag) => return Some(Effect::LoadLanguage(tag)),
            Message::LanguageLoaded { tag, has_failed } => {
                return self.set_language(tag, has_failed);
            }
            Message::Own(message) => self.update_own_games(message),
            Message::Match(message) => self.update_match(message),
            Message::Puzzle(message) => return self.update_puzzle(message),
            Message::Leave => return Some(self.leave()),
            Message::Chosen(choice) => return self.choose(choice),
            Message::MatchIdMade(id) => self.invite(id),
            Message::OpenReview => return Some(self.open_review()),
            Message::Review(message) => return self.update_review(message),
            Message::ShowMe => self.show_me(),
            Message::StopShowing => self.demonstration = None,
            Message::ToggleSheet(sheet) => {
                self.sheet = (self.sheet != Some(sheet)).then_some(sheet)
            }
            Message::Escape => return self.escape(),
            Message::CloseSheet => return self.close_sheet(),
            Message::LeaveSheet => self.sheet = None,
            Message::CopyLink => self.copy = Progress::Asked,
            Message::SendLink => return Some(Effect::Share(self.link())),
            Message::MovesTyped(text) => self.paste = Paste { text, fault: None },
            Message::OpenMoves => self.open_moves(),
            Message::Notify(notice) => self.notices.show(notice),
            Message::Dismiss(notice) => self.notices.dismiss(&notice),
            Message::Replied(ticket, reply) => {
                let job = self.jobs.answered(ticket, &reply)?;
                return self.hear(job, reply);
            }
            Message::LinkOpened(fragment) => return self.open_link(&fragment),
            Message::Loaded { save, by_another_tab } => self.load(*save, by_another_tab),
            Message::Saved(worked) => self.note_saved(worked),
            Message::VisibilityChanged(is_visible) => self.set_visible(is_visible),
            Message::CameOnline => self.wake(),
        }
        None
    }

    fn escape(&mut self) -> Option<Effect> {
        match self.sheet {
            Some(_) => self.close_sheet(),
            None if self.demonstration.take().is_some() => None,
            None => self.update_review(ReviewMessage::Close),
        }
    }

    fn close_sheet(&mut self) -> Option<Effect> {
        self.sheet.take().map(|sheet| Effect::Focus(Focus::OpenerOf(sheet)))
    }

    /// In a puzzle it gives up, so the attempt starts afresh.
    fn show_me(&mut self) {
        self.demonstration = self.claimed_win();
        match &mut self.mode {
            Mode::Puzzle(practice) => {
                **practice = Practice::new(practice.list.clone(), practice.index)
            }
            Mode::Reviewing(review) => review.stays_put = true,
            _ => {}
        }
    }

    fn choose_cell(&mut self, cell: Cell, only_aims: bool) {
        // A tap outside a sheet only closes it, and a tap on a demonstration only ends it.
        if self.sheet.take().is_some() || self.demonstration.take().is_some() {
            return;
        }
        self.selection.cursor = cell;
        if only_aims {
            self.selection.aimed = Some(cell);
        } else if self.can_play(cell) {
            self.notices.dismiss_bad_link();
            match &mut self.mode {
                Mode::Match(visit) => visit.act(|record| record.play(cell)),
                Mode::Puzzle(practice) => practice.attempt.play(cell),
                _ => self.step(Event::CellChosen(cell)),
            }
        }
    }

    fn rename(&mut self, mark: Mark, name: String) {
        match &mut self.mode {
            Mode::Match(visit) => visit.record.names[mark] = name,
            _ => self.step(Event::Renamed(mark, name)),
        }
    }

    fn call_draw(&mut self) {
        match &mut self.mode {
            Mode::Match(visit) => visit.act(Record::call_draw),
            _ => self.series.call_draw(),
        }
    }

    /// Turning it on plays a note, to show how loud it is.
    fn set_sound(&mut self, is_on: bool) -> Option<Effect> {
        self.preferences.has_sound = is_on;
        is_on.then_some(Effect::Play(Sound::Move(Mark::X)))
    }

    fn set_language(&mut self, tag: String, has_failed: bool) -> Option<Effect> {
        self.language = tag;
        // Its cause was put into words in the last language.
        self.notices.dismiss_bad_link();
        self.notices.dismiss(&Notice::NoLanguage);
        if has_failed {
            self.notices.show(Notice::NoLanguage);
        }
        // The page is drawn afresh, and the select with it.
        self.sheet.map(|_| Effect::Focus(Focus::Language))
    }

    fn load(&mut self, save: Save, by_another_tab: bool) {
        self.adopt(save.series, by_another_tab);
        self.adopt_matches(save.matches, by_another_tab);
        self.adopt_solved(save.solved, by_another_tab);
        self.preferences = save.preferences;
    }

    fn set_visible(&mut self, is_visible: bool) {
        if !std::mem::replace(&mut self.is_visible, is_visible) {
            self.wake();
        }
    }

    /// Only the first of a run of failures is reported, so that dismissing it lasts.
    fn note_saved(&mut self, worked: bool) {
        if std::mem::replace(&mut self.can_save, worked) && !worked {
            self.notices.show(Notice::CannotSave);
        }
    }

    fn wake(&mut self) {
        if let Mode::Match(visit) = &mut self.mode {
            visit.wake();
        }
    }

    fn hear(&mut self, job: Job, reply: Reply) -> Option<Effect> {
        match (job, &mut self.mode) {
            (Job::Copy(_), _) if reply == Reply::Done => self.copy = Progress::Done(()),
            (Job::Copy(_), _) => {
                self.copy = Progress::Failed;
                return Some(Effect::Focus(Focus::Link));
            }
            (Job::Wait(Delay::Shown(_), _), _) => self.demonstration.as_mut()?.at += 1,
            (job, Mode::Playing) => self.hear_in_own_games(&job, reply),
            (_, Mode::Reviewing(review)) => review.hear(reply),
            (_, &mut Mode::LoadingPuzzles(index)) => self.hear_of_puzzles(index, reply),
            (_, Mode::Puzzle(practice)) => practice.hear(reply),
            (job, Mode::Match(visit)) => self.notices.show(visit.hear(&job, &reply)?),
        }
        None
    }
}
