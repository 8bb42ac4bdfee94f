//! Going from one place or sheet to another. Only this file changes where the player is.

use super::chooser::Choice;
use super::effect::{Effect, Focus};
use super::exercise::Idea;
use super::friend::{LocalMatch, Match, OpenMatch, Terms};
use super::lesson::Lesson;
use super::message::Navigation;
use super::model::Model;
use super::place::Place;
use super::puzzle::Puzzles;
use super::review::{Review, Source};
use super::set_up::Editor;
use super::sheet::Sheet;
use super::{friend, play, puzzle, review};
use crate::rules::{Game, Mark, Rule, Shape};
use crate::series::{Event, GameRecord, Origin};

impl Model {
    pub(super) fn navigate(&mut self, message: Navigation) -> Option<Effect> {
        match message {
            Navigation::Chosen(choice) => return self.choose(choice),
            Navigation::MatchIdMade(id) => {
                let now = self.game().shape();
                // A record's 20×20 is too large for a match.
                let shape =
                    Shape::new(now.columns(), now.rows(), now.line()).unwrap_or(Shape::GOMOKU);
                let terms = Terms {
                    shape: shape.preferring(now.rule()),
                    has_even_openings: self.play.view().has_even_openings,
                };
                let state = Match::new(id.clone(), true, terms);
                self.matches.keep(LocalMatch::new(state, Mark::X, self.browser.now));
                self.resume_match(&id);
                self.sheet = Some(Sheet::Invite);
            }
            Navigation::Leave => {
                let way_back = self.place.lesson().map(|lesson| lesson.way_back.clone());
                self.go_to(Place::Play);
                self.return_to(&way_back.unwrap_or_default());
                return Some(Effect::Focus(Focus::Board));
            }
            Navigation::OpenSheet(sheet) => self.sheet = Some(sheet),
            Navigation::Back if self.sheet.is_none() => {
                let is_reviewing = self.place.review().is_some();
                return if is_reviewing {
                    self.close_review()
                } else {
                    self.navigate(Navigation::Leave)
                };
            }
            Navigation::Reloaded(bookmark) => self.return_to(&bookmark),
            Navigation::Escape if self.sheet.is_none() => {
                self.update_friend(friend::Message::PlayOn);
                if self.board.demonstration.take().is_none() {
                    return self.update_review(review::Message::Close);
                }
            }
            Navigation::CloseSheet | Navigation::Escape | Navigation::Back => {
                // After an invitation, what comes next is the first move.
                return self.sheet.take().map(|sheet| match sheet {
                    Sheet::Invite => Effect::Focus(Focus::Board),
                    _ => Effect::Focus(Focus::OpenerOf(sheet)),
                });
            }
        }
        None
    }

    fn choose(&mut self, choice: Choice) -> Option<Effect> {
        self.sheet = None;
        match choice {
            Choice::Board(shape) => {
                self.go_to(Place::Play);
                self.play.update(play::Message::Step(Event::BoardChosen(shape)));
            }
            Choice::Custom => {
                self.go_to(Place::Play);
                self.sheet = Some(Sheet::Custom);
            }
            Choice::MyGames => self.sheet = Some(Sheet::MyGames),
            Choice::OpenAGame => self.sheet = Some(Sheet::OpenAGame),
            Choice::SetUp => self.set_up(&self.game().clone()),
            Choice::Puzzles => {
                let game = puzzle::game_index(self.game().shape());
                self.go_to(Place::Puzzles(Puzzles::next_of(game, None)));
            }
            Choice::Lessons => self.sheet = Some(Sheet::Lessons),
            Choice::Lesson(idea) => return Some(self.open_lesson(idea)),
            Choice::TodaysPuzzle if self.allows(&puzzle::Message::Today.into()) => {
                return self.update_puzzle(puzzle::Message::Today);
            }
            Choice::TodaysPuzzle => self.go_to(Place::Puzzles(Puzzles::todays())),
            Choice::Invite => return Some(Effect::MakeMatchId),
            Choice::Match(id) => self.resume_match(&id),
        }
        None
    }

    /// Leaving the lesson returns to the review that it was opened from, if any.
    pub(super) fn open_lesson(&mut self, idea: Idea) -> Effect {
        let way_back = self.place.review().map(|_| self.bookmark()).unwrap_or_default();
        self.go_to(Place::Lesson(Box::new(Lesson::new(idea, way_back))));
        Effect::Focus(Focus::Board)
    }

    fn set_up(&mut self, game: &Game) {
        self.go_to(Place::SetUp(Box::new(Editor::new(game))));
    }

    pub(super) fn close_sheet_if(&mut self, sheet: Sheet) {
        self.sheet.take_if(|open| *open == sheet);
    }

    pub(super) fn open_review(&mut self, played: GameRecord, source: Source) -> Effect {
        let game = played.game.clone();
        self.go_to(Place::Review(Box::new(Review::new(played, source))));
        self.accounts.begin_review(&game);
        self.sheet = None;
        Effect::Focus(Focus::Review)
    }

    /// Returns to where the review was entered from.
    pub(super) fn close_review(&mut self) -> Option<Effect> {
        let Review { source, played, .. } = self.place.review()?.clone();
        match (source, &played.origin) {
            (Source::Match, Origin::Match(id, _)) => self.resume_match(id),
            (Source::SetUp, _) => {
                self.set_up(&played.game);
                return Some(Effect::Focus(Focus::Board));
            }
            _ => self.go_to(Place::Play),
        }
        if source == Source::MyGames {
            self.sheet = Some(Sheet::MyGames);
            self.my_games.return_to(&played);
            return None;
        }
        Some(Effect::Focus(Focus::Button("button.review")))
    }

    /// Continues an unfinished game from My games. A match's game goes on in its match, which
    /// comes back if it was removed. On a device that lacks the match, the game opens in a review.
    pub(super) fn continue_game(&mut self, played: GameRecord) -> Effect {
        if let Origin::Match(id, _) = &played.origin {
            self.matches.restore(id);
        }
        match &played.origin {
            Origin::Match(id, _) if self.matches.find(id).is_some() => self.resume_match(id),
            Origin::Match(..) => return self.open_review(played, Source::MyGames),
            _ if played.game.shape().rule() == Rule::Unknown => {
                return self.open_review(played, Source::MyGames);
            }
            Origin::Own | Origin::Practice | Origin::Elsewhere => {
                self.go_to(Place::Play);
                self.play.update(play::Message::Step(Event::Resumed(Box::new(played))));
            }
        }
        self.sheet = None;
        Effect::Focus(Focus::Board)
    }

    /// How many presses of Back lead to the player's own games, with no sheet open.
    pub fn depth(&self) -> u32 {
        let source = self.place.review().map(|review| review.source);
        let closes_elsewhere =
            matches!(source, Some(Source::Match | Source::MyGames | Source::SetUp))
                || self.place.lesson().is_some_and(|lesson| !lesson.way_back.is_empty());
        [self.place != Place::Play, closes_elsewhere, self.sheet.is_some()]
            .into_iter()
            .map(u32::from)
            .sum()
    }

    pub(super) fn resume_match(&mut self, id: &str) {
        match self.matches.find(id) {
            Some(_) if self.place.match_id() == Some(id) => {}
            Some(local) => {
                let open = OpenMatch::new(local.clone(), self.browser.has_relay);
                self.go_to(Place::Match(Box::new(open)));
            }
            None => self.go_to(Place::Play),
        }
    }

    /// Updates the match on screen from the list of matches, and leaves it if it has been removed.
    pub(super) fn sync_open_match(&mut self) {
        if self.place.open_match_mut().is_some_and(|open| !open.sync_with(&mut self.matches)) {
            self.go_to(Place::Play);
        }
    }

    pub(super) fn go_to(&mut self, place: Place) {
        match std::mem::replace(&mut self.place, place) {
            Place::Play if self.place == Place::Play => {}
            Place::Play => self.play.leave(),
            Place::Review(_) => self.accounts.keep(),
            Place::Match(_) => self.outbox.note_leaving(),
            Place::Puzzles(_) | Place::Lesson(_) | Place::SetUp(_) => {}
        }
        self.board.demonstration = None;
    }
}
