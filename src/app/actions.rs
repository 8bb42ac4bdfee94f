//! Hands each feature its messages, and carries out the `Action` that the feature returns.

use super::board::Demonstration;
use super::effect::{Effect, Focus};
use super::friend::MatchError;
use super::model::Model;
use super::notices::Notice;
use super::place::Place;
use super::review::Source;
use super::screen::Side;
use super::sheet::Sheet;
use super::storage::Change;
use super::{friend, lesson, my_games, play, puzzle, review, set_up, settings, share};
use crate::formats::records::sgf;
use crate::rules::Game;
use crate::series::{Event, GameRecord, Origin};

impl Model {
    pub(super) fn update_play(&mut self, message: play::Message) -> Option<Effect> {
        self.board.demonstration = None;
        if message == play::Message::Step(Event::WentBack) {
            self.close_sheet_if(Sheet::Rules);
        }
        let action = self.play.update(message)?;
        self.act_for_play(action)
    }

    pub(super) fn act_for_play(&mut self, action: play::Action) -> Option<Effect> {
        match action {
            play::Action::Demonstrate(demonstration) => self.demonstrate(demonstration),
            play::Action::Review(played) => {
                return Some(self.open_review(played, Source::OwnGames));
            }
            play::Action::SizeApplied => self.close_sheet_if(Sheet::Custom),
            play::Action::PlayedWeakerMove => self.notices.show(Notice::WeakerMove),
        }
        None
    }

    pub(super) fn update_review(&mut self, message: review::Message) -> Option<Effect> {
        self.board.demonstration = None;
        let action = self.place.review_mut()?.update(message, &self.accounts.account)?;
        self.act_for_review(action)
    }

    pub(super) fn act_for_review(&mut self, action: review::Action) -> Option<Effect> {
        match action {
            review::Action::Demonstrate(demonstration) => {
                self.demonstrate(demonstration);
                None
            }
            review::Action::PlayFrom(game) => {
                let played = self.place.review()?.played.clone();
                Some(self.play_from(game, &played))
            }
            review::Action::Learn(idea) => Some(self.open_lesson(idea)),
            review::Action::Close => self.close_review(),
        }
    }

    pub(super) fn update_set_up(&mut self, message: set_up::Message) -> Option<Effect> {
        let editor = self.place.editor_mut().filter(|editor| editor.allows(message))?;
        Some(match editor.update(message)? {
            set_up::Action::Analyse(game) => {
                if !self.settings.preferences.analyses {
                    self.settings.update(settings::Message::AnalyseToggled);
                }
                self.open_review(GameRecord::new(0, game, Origin::Elsewhere), Source::SetUp)
            }
            set_up::Action::Play(game) => {
                let (players, rank) =
                    (self.play.series().players(), self.play.rank_on(game.shape()));
                self.play_from(
                    game.clone(),
                    &GameRecord { players, rank, ..GameRecord::new(0, game, Origin::Own) },
                )
            }
        })
    }

    /// Seats the player on the side to move, against the opponent of the game that was `played`.
    fn play_from(&mut self, game: Game, played: &GameRecord) -> Effect {
        let players = played.seats_against_its_opponent(game.turn());
        self.go_to(Place::Play);
        self.play.update(play::Message::Step(Event::PlayedFrom(game, players, played.rank)));
        Effect::Focus(Focus::Board)
    }

    pub(super) fn update_friend(&mut self, message: friend::Message) -> Option<Effect> {
        let open = self.place.open_match_mut()?;
        let action = open.update(message, &mut self.matches, &mut self.outbox, self.browser.now)?;
        self.act_for_friend(action)
    }

    pub(super) fn act_for_friend(&mut self, action: friend::Action) -> Option<Effect> {
        match action {
            friend::Action::Review(played) => {
                return Some(self.open_review(*played, Source::Match));
            }
            friend::Action::SendMove => self.sheet = Some(Sheet::SendMove),
            friend::Action::NeedsUpdate => {
                self.notices.show(Notice::BadLink(MatchError::Newer.into()))
            }
        }
        None
    }

    pub(super) fn update_matches(&mut self, message: friend::ListMessage) -> Option<Effect> {
        self.notices.in_sheet = None;
        match self.match_listing.update(message, &mut self.matches)? {
            friend::ListAction::OfferWayBack => Some(Effect::Focus(Focus::WayBack)),
            friend::ListAction::Remind(id) => {
                self.resume_match(&id);
                self.sheet = Some(Sheet::SendMove);
                None
            }
        }
    }

    pub(super) fn update_puzzle(&mut self, message: puzzle::Message) -> Option<Effect> {
        self.board.demonstration = None;
        let action = self.place.puzzles_mut()?.update(
            message,
            &mut self.puzzle_progress,
            self.browser.now,
        )?;
        self.act_for_puzzle(action)
    }

    pub(super) fn act_for_puzzle(&mut self, action: puzzle::Action) -> Option<Effect> {
        match action {
            puzzle::Action::Demonstrate(demonstration) => self.demonstrate(demonstration),
            puzzle::Action::Picked => {
                self.close_sheet_if(Sheet::AllPuzzles);
                return Some(Effect::Focus(Focus::Board));
            }
            puzzle::Action::SendResult => self.sheet = Some(Sheet::SendResult),
        }
        None
    }

    pub(super) fn update_lesson(&mut self, message: lesson::Message) -> Option<Effect> {
        self.board.demonstration = None;
        let action = self.place.lesson_mut()?.update(message, &mut self.course)?;
        self.act_for_lesson(action)
    }

    pub(super) fn act_for_lesson(&mut self, action: lesson::Action) -> Option<Effect> {
        match action {
            lesson::Action::Demonstrate(demonstration) => self.demonstrate(demonstration),
            lesson::Action::Moved => return Some(Effect::Focus(Focus::Board)),
            lesson::Action::Practise(idea) => return self.practise(idea),
        }
        None
    }

    pub(super) fn update_my_games(&mut self, message: my_games::Message) -> Option<Effect> {
        let action = self.my_games.update(message)?;
        self.act_for_my_games(action)
    }

    pub(super) fn act_for_my_games(&mut self, action: my_games::Action) -> Option<Effect> {
        match action {
            my_games::Action::Continue(played) => return Some(self.continue_game(played)),
            my_games::Action::Review(played) => {
                return Some(self.open_review(played, Source::MyGames));
            }
            my_games::Action::Delete(game) => {
                if let Some(record) = game.record() {
                    self.accounts.forget(&record.game);
                    self.play.update(play::Message::Step(Event::Deleted(Box::new(record))));
                }
                self.library.change(Change::Delete(game));
                return Some(Effect::Focus(Focus::WayBack));
            }
            my_games::Action::Restore(game) => self.library.change(Change::Keep(game)),
            my_games::Action::Export(games, reviews) => return Some(self.export(&games, &reviews)),
            my_games::Action::Import(file) => {
                let imported = file.and_then(|text| self.import(text));
                self.notices.in_sheet = imported.err().map(Notice::BadFile);
            }
            my_games::Action::ShowRow => return Some(Effect::Focus(Focus::ReturnRow)),
            my_games::Action::Damaged => self.notices.show(Notice::DamagedGame),
            my_games::Action::Unreadable => self.notices.show(Notice::GamesNotRead),
        }
        None
    }

    pub(super) fn update_share(&mut self, message: share::Message) -> Option<Effect> {
        let action = self.share.update(message, self.link())?;
        self.act_for_share(action)
    }

    pub(super) fn act_for_share(&mut self, action: share::Action) -> Option<Effect> {
        match action {
            share::Action::Send(link) => return Some(Effect::Share(link)),
            share::Action::SelectLink => return Some(Effect::Focus(Focus::Link)),
            share::Action::MovesChanged => self.notices.in_sheet = None,
            share::Action::Open(text) => self.open_from_elsewhere(text),
            share::Action::SaveAsSgf(date) => {
                let mut played = self.screen().played()?;
                played.names = Side::names_for_a_record(&played);
                if played.origin != Origin::Elsewhere {
                    played.stated.date = date;
                }
                return Some(Effect::Download("sgf", sgf::write(&played)));
            }
        }
        None
    }

    pub(super) fn update_settings(&mut self, message: settings::Message) -> Option<Effect> {
        match self.settings.update(message)? {
            settings::Action::Play(sound) => Some(Effect::Play(sound)),
            settings::Action::LoadLanguage(tag) => Some(Effect::LoadLanguage(tag)),
            settings::Action::Redraw { lacks_language } => {
                self.notices.track(Notice::NoLanguage, false, lacks_language);
                // The select is drawn afresh with the rest.
                self.sheet.map(|_| Effect::Focus(Focus::Language))
            }
        }
    }

    fn demonstrate(&mut self, demonstration: Demonstration) {
        // Sync first, or the board would see a new position later and drop the demonstration.
        self.sync_board();
        self.board.demonstration = Some(demonstration);
    }

    /// Gives the board the game of the place that the player is in.
    pub(super) fn sync_board(&mut self) {
        self.board.set_position(self.screen().game(), self.screen().is_persons_turn());
    }
}
