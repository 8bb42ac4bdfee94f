//! The only way that the model changes: a message goes to its feature, and the frame then updates
//! whatever depends on the change.

use super::board::{self, Playback};
use super::effect::{Effect, Focus};
use super::friend::{MatchListing, OpenMatch};
use super::jobs::Reply;
use super::message::{Message, Purpose, StorageEvent};
use super::model::Model;
use super::notices::Notice;
use super::place::{Place, PlaceKind};
use super::screen::Control;
use super::settings::Sound;
use super::share::Share;
use super::sheet::Sheet;
use super::{exercise, friend, lesson, my_games, play, puzzle, review, set_up};
use crate::rules::{Cell, Game, Mark, Rule};
use crate::series::Event;

/// A few facts from before a message, to tell afterwards what the message changed.
struct Before {
    place: PlaceKind,
    sheet: Option<Sheet>,
    depth: u32,
    title: &'static str,
    address: String,
    language: String,
    moves: usize,
    was_over: bool,
    lacked_advice: bool,
    could_not_keep: bool,
    toolbar: Vec<Control<Message>>,
}

impl Model {
    /// Applies one message, which came at the time `now`, and returns work for the browser.
    pub fn update(&mut self, message: Message, now: u64) -> Vec<Effect> {
        if std::mem::replace(&mut self.browser.now, now) != now {
            self.play.set_clock(now);
        }
        let (before, can_be_a_move) =
            (self.before(), message.can_be_a_move() && self.unread_record.is_none());
        let is_unprompted = matches!(
            message,
            Message::Replied(..)
                | Message::Storage(StorageEvent::Loaded { by_another_tab: true, .. })
        );
        if !is_unprompted {
            self.clear_the_status_for(&message);
        }
        let asked_for = if self.allows(&message) { self.route(message) } else { None };
        self.propagate(&before);

        let mut effects = self.update_jobs();
        if self.depth() > before.depth {
            effects.push(Effect::CatchBack(self.depth()));
        }
        if self.sheet.is_some() && self.sheet != before.sheet {
            effects.push(Effect::Focus(Focus::Sheet));
        }
        if self.title() != before.title || self.settings.language != before.language {
            effects.push(Effect::SetTitle(self.title()));
        }
        let has_just_ended = can_be_a_move && !before.was_over && self.screen().result().is_some();
        if (is_unprompted || has_just_ended) && self.toolbar() != before.toolbar {
            effects.push(Effect::HoldToolbar);
        }
        effects.extend(asked_for);
        if self.address() != before.address {
            effects.push(Effect::SetAddress(self.address()));
        }
        if can_be_a_move && self.settings.preferences.has_sound {
            effects.extend(self.sound_since(&before).map(Effect::Play));
        }
        if self.play.is_unsaved() || self.matches.has_changes() {
            self.notices.dismiss(&Notice::LongName);
        }
        effects.extend(self.save_changes());
        effects
    }

    /// An aim and a refused point stand in the status, where the answer to a button must go.
    fn clear_the_status_for(&mut self, message: &Message) {
        use Message::{Board, Friend, Lesson, Play, Puzzle, Review};
        if !matches!(message, Board(_)) {
            self.board.forget_refusal();
        }
        if matches!(message, Play(_) | Review(_) | Friend(_) | Puzzle(_) | Lesson(_)) {
            self.board.aimed = None;
        }
    }

    fn route(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Board(message) => return self.update_board(message),
            Message::Play(message) => {
                if let play::Message::Step(_) = message {
                    self.notices.dismiss_failed_opening();
                }
                return self.update_play(message);
            }
            Message::Review(message) => return self.update_review(message),
            Message::Friend(message) => return self.update_friend(message),
            Message::Matches(message) => return self.update_matches(message),
            Message::Puzzle(message) => return self.update_puzzle(message),
            Message::Lesson(message) => return self.update_lesson(message),
            Message::SetUp(message) => return self.update_set_up(message),
            Message::MyGames(message) => return self.update_my_games(message),
            Message::Share(message) => return self.update_share(message),
            Message::Settings(message) => return self.update_settings(message),
            Message::Navigation(message) => return self.navigate(message),
            Message::Storage(event) => self.handle_storage(event),
            Message::Renamed(mark, name) => return self.rename(mark, name),
            Message::RuleChosen(rule) => return self.choose_rule(rule),
            Message::Notify(notice) => self.notices.show(notice),
            Message::Dismiss(notice) => self.notices.dismiss(&notice),
            Message::Replied(ticket, reply) => {
                let purpose = self.jobs.answer(ticket, &reply)?;
                return self.route_reply(purpose, reply);
            }
            Message::LinkOpened(address) => return self.open_address(&address),
            Message::VisibilityChanged(is_visible) => self.set_visible(is_visible),
            Message::Embedded => {
                self.browser.is_embedded = true;
                self.play.update(play::Message::Step(Event::Embedded));
            }
            Message::StorageExpires => self.browser.storage_expires = true,
            Message::Woke => self.wake(),
        }
        None
    }

    fn update_board(&mut self, message: board::Message) -> Option<Effect> {
        // A mark that is set up in the wrong cell is easily removed, so a finger does not aim first.
        if let (Some(_), board::Message::Chosen(cell) | board::Message::Touched(cell)) =
            (self.place.editor(), message)
        {
            self.board.update(board::Message::Focused(cell));
            return self.play_cell(cell);
        }
        let cell = self.board.update(message);
        if self.board.aimed.is_some() && self.allows(&friend::Message::ReallyResign.into()) {
            self.update_friend(friend::Message::PlayOn);
        }
        // Pause and Play take each other's place, and the focus goes with them.
        match message {
            board::Message::Playback(Playback::Pause) => {
                return Some(Effect::Focus(Focus::Button("button.play")));
            }
            board::Message::Playback(Playback::Play) => {
                return Some(Effect::Focus(Focus::Button("button.pause")));
            }
            _ => {}
        }
        let cell = cell?;
        self.notices.dismiss_failed_opening();
        self.play_cell(cell)
    }

    fn play_cell(&mut self, cell: Cell) -> Option<Effect> {
        let in_an_exercise = exercise::Message::Played(cell);
        match self.place {
            Place::Play => self.update_play(play::Message::Step(Event::CellChosen(cell))),
            Place::Review(_) => self.update_review(review::Message::Tried(cell)),
            Place::Match(_) => self.update_friend(friend::Message::Played(cell)),
            Place::Puzzles(_) => self.update_puzzle(puzzle::Message::Attempt(in_an_exercise)),
            Place::Lesson(_) => self.update_lesson(lesson::Message::Attempt(in_an_exercise)),
            Place::SetUp(_) => self.update_set_up(set_up::Message::Tapped(cell)),
        }
    }

    fn choose_rule(&mut self, rule: Rule) -> Option<Effect> {
        let shape = self.game().shape().preferring(rule);
        match self.place {
            Place::Play => self.update_play(play::Message::Step(Event::RuleChosen(rule))),
            Place::Review(_) => self.reopen_record_under(shape),
            Place::SetUp(_) => self.update_set_up(set_up::Message::ShapeChosen(shape)),
            Place::Match(_) | Place::Puzzles(_) | Place::Lesson(_) => None,
        }
    }

    fn rename(&mut self, mark: Mark, name: String) -> Option<Effect> {
        match self.place {
            Place::Play => self.update_play(play::Message::Step(Event::Renamed(mark, name))),
            Place::Match(_) => self.update_friend(friend::Message::Renamed(mark, name)),
            Place::Review(_) | Place::Puzzles(_) | Place::Lesson(_) | Place::SetUp(_) => None,
        }
    }

    fn route_reply(&mut self, purpose: Purpose, reply: Reply) -> Option<Effect> {
        match purpose {
            Purpose::Demonstration => self.board.demonstration.as_mut()?.show_next_move(),
            Purpose::Play(purpose) => {
                let action = self.play.handle_reply(purpose, reply, &mut self.accounts.account)?;
                return self.act_for_play(action);
            }
            Purpose::Review => {
                let action =
                    self.place.review_mut()?.handle_reply(reply, &mut self.accounts.account)?;
                return self.act_for_review(action);
            }
            Purpose::Friend(purpose) => return self.route_relays_reply(purpose, &reply),
            Purpose::Puzzle(purpose) => {
                let (puzzles, now) = (self.place.puzzles_mut()?, self.browser.now);
                let action =
                    puzzles.handle_reply(purpose, reply, &mut self.puzzle_progress, now)?;
                return self.act_for_puzzle(action);
            }
            Purpose::Lesson => {
                let action = self.place.lesson_mut()?.handle_reply(reply, &mut self.course)?;
                return self.act_for_lesson(action);
            }
            Purpose::MyGames(purpose) => {
                let action =
                    self.my_games.handle_reply(purpose, reply, self.library.unconfirmed())?;
                return self.act_for_my_games(action);
            }
            Purpose::Library(_) => {
                self.library
                    .handle_reply(&reply)
                    .then(|| self.my_games.update(my_games::Message::Refresh));
            }
            Purpose::KeptAccounts => self.accounts.handle_reply(reply),
            Purpose::Record => return self.open_what_was_read(reply),
            Purpose::SaveAgain => {}
            Purpose::Share => {
                let action = self.share.handle_reply(&reply)?;
                return self.act_for_share(action);
            }
        }
        None
    }

    fn route_relays_reply(&mut self, purpose: friend::Purpose, reply: &Reply) -> Option<Effect> {
        let (matches, now) = (&mut self.matches, self.browser.now);
        if !purpose.is_for_listening() {
            self.outbox.handle_reply(purpose, reply, matches, self.place.match_id(), now);
            return None;
        }
        let action = self.place.open_match_mut()?.handle_reply(
            &purpose,
            reply,
            matches,
            &mut self.outbox,
            now,
        )?;
        self.act_for_friend(action)
    }

    fn set_visible(&mut self, is_visible: bool) {
        let was_visible = std::mem::replace(&mut self.browser.is_visible, is_visible);
        if !is_visible {
            self.outbox.note_leaving();
        } else if !was_visible {
            self.wake();
        }
    }

    /// Catches up with the relay and the date, after the page has opened or been asleep or offline.
    fn wake(&mut self) {
        self.place.open_match_mut().into_iter().for_each(OpenMatch::wake);
        self.place.puzzles_mut().into_iter().for_each(puzzle::Puzzles::wake);
        self.outbox.poll_matches(&self.matches, self.place.match_id(), self.browser.now);
    }

    fn before(&self) -> Before {
        Before {
            place: self.place.kind(),
            sheet: self.sheet,
            depth: self.depth(),
            title: self.title(),
            address: self.address(),
            language: self.settings.language.clone(),
            moves: self.board.game().moves().len(),
            was_over: self.screen().result().is_some(),
            could_not_keep: self.library.is_failing,
            lacked_advice: self.screen().lacks_advice(),
            toolbar: self.toolbar(),
        }
    }

    /// Passes each change on to the parts of the model that depend on it. Runs after every message.
    fn propagate(&mut self, before: &Before) {
        self.sync_open_match();
        self.read_the_account();
        self.sync_board();
        self.sheet = self.sheet.filter(|&sheet| self.has_sheet(sheet));
        if self.sheet != before.sheet {
            self.reset_sheet_state();
        }
        self.keep_what_was_played();
        self.keep_findings();
        self.offer_lessons_once();
        self.warn_of_expiry_once();
        self.notices.track(Notice::GamesNotKept, before.could_not_keep, self.library.is_failing);
        self.notices.track(Notice::NoAdvice, before.lacked_advice, self.screen().lacks_advice());
        if !self.play.is_playing_weaker() {
            self.notices.dismiss(&Notice::WeakerMove);
        }
    }

    /// Has the place that the player is in read the account, if that place gives advice.
    fn read_the_account(&mut self) {
        let accounts = &mut self.accounts;
        let may_read_the_library = |_: &&Game| !self.browser.is_embedded;
        if self.place == Place::Play {
            let game = Some(self.play.series().game()).filter(|_| self.play.wants_advice());
            accounts.want(game.filter(may_read_the_library));
            self.play.read_account(&accounts.account);
        } else if let Some(review) = self.place.review_mut() {
            accounts.want(Some(&review.played.game).filter(may_read_the_library));
            review.read_account(&accounts.account, self.settings.preferences.analyses);
            if review.is_at_a_pause() {
                accounts.keep();
            }
        } else {
            accounts.want(None);
        }
    }

    /// Resets the state that lasts only as long as one sheet is open.
    fn reset_sheet_state(&mut self) {
        (self.share, self.notices.in_sheet) = (Share::default(), None);
        self.play.reset_sheet_state();
        // `Opponents` marks those that the player has beaten, which it reads from the games.
        let has_opponents =
            matches!(self.sheet, Some(Sheet::Player(_))) && self.place == Place::Play;
        self.my_games.set_open(self.sheet == Some(Sheet::MyGames) || has_opponents);
        self.match_listing = MatchListing::default();
        if self.sheet == Some(Sheet::Games) {
            self.match_listing = MatchListing::new(&self.matches);
            self.outbox.poll_matches(&self.matches, self.place.match_id(), self.browser.now);
        }
    }

    fn update_jobs(&mut self) -> Vec<Effect> {
        let wanted = self.wanted_jobs();
        let stopped = self.jobs.stop_all_but(&wanted).into_iter().map(Effect::Stop);
        let started = self.jobs.start(wanted).into_iter();
        stopped.chain(started.map(|(ticket, job)| Effect::Start(ticket, job))).collect()
    }

    /// The sound for a move or a result that has just happened on the board.
    fn sound_since(&self, before: &Before) -> Option<Sound> {
        let is_in_play = self.place.kind() == before.place
            && self.place.review().is_none()
            && self.board.demonstration.is_none();
        let sound = Sound::after(before.moves, self.board.game(), self.screen().result());
        sound.filter(|_| is_in_play && !before.was_over)
    }
}
