//! What a match shows.

use super::list::Matches;
use super::open_match::{MatchRemark, Message, OpenMatch};
use super::outbox::Outbox;
use super::terms::Terms;
use super::{text as match_text, wording};
use crate::app::board::wording::last_move;
use crate::app::board::{PieceSet, Pieces, Scene, ShownResult};
use crate::app::jobs::RelayError;
use crate::app::screen::{Headline, Players, Screen, SharedLink, Side, Status, Tone};
use crate::language::{say, text};
use crate::rules::{Game, Mark};
use crate::series::GameRecord;

/// What the invitation and the Share sheet show of the match on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvitationView {
    pub terms: Terms,
    pub can_change_terms: bool,
    pub friends_side: Mark,
    pub has_relay: bool,
    pub is_sealed: bool,
}

impl Screen for OpenMatch {
    fn game(&self) -> Game {
        self.local.shown().0.game
    }

    fn scene(&self) -> Scene {
        Scene::plain(self.game())
    }

    fn players(&self) -> Option<Players> {
        let local = &self.local;
        let mut sides = Side::of_a_match(local.side, &local.shown_names());
        let role = if local.state.is_joined { "match.joined" } else { "match.invited" };
        sides[local.side.other()].role = Some(role);
        Some(Players { sides, tally: local.shown().1 })
    }

    fn result(&self) -> Option<ShownResult> {
        Some(ShownResult::new(self.local.shown().0.outcome()?, |mark| mark == self.local.side))
    }

    fn is_persons_turn(&self) -> bool {
        self.local.shown().0.is_turn_of(self.local.side)
    }

    fn lacks_advice(&self) -> bool {
        false
    }

    fn played(&self) -> Option<GameRecord> {
        Some(self.local.record(self.local.showing, &self.local.shown().0))
    }

    fn link(&self, set: PieceSet) -> Option<SharedLink> {
        let friend = self.local.side.other();
        let help = say("share.match", &[("mark", &set.of(&self.game())[friend])]);
        Some(SharedLink::new(match_text::write_link(&self.local.state, friend), help))
    }
}

impl OpenMatch {
    pub fn invitation_view(&self) -> InvitationView {
        InvitationView {
            terms: self.local.state.terms(),
            can_change_terms: self.local.can_change_terms(),
            friends_side: self.local.side.other(),
            has_relay: self.connection.is_some(),
            is_sealed: self.local.state.is_sealed,
        }
    }

    pub fn status(&self, outbox: &Outbox, now: u64, pieces: Pieces) -> Status<Message> {
        let (local, mut status) = (&self.local, self.turn_or_result(pieces));
        if self.remark == Some(MatchRemark::AskingToResign) {
            status.help = text("match.resign-question").into();
            status.offer("button.really-resign", Message::ReallyResign);
            status.offer("button.play-on", Message::PlayOn);
            return status;
        }
        if local.may_not_have_arrived(now) {
            status.help = text("match.may-be-lost").into();
            status.urge("button.remind", Message::SendMove);
        } else if let Some(error) = self.relay_error(outbox).map(wording::relay_error) {
            let is_under_way = local.state.current.outcome().is_none();
            if local.delivery.is_own || is_under_way && !local.is_awaited() {
                status.help = error.into();
                status.urge("button.send-move", Message::SendMove);
            } else {
                status.help = format!("{} {error}", status.help).trim_start().into();
            }
        }
        if status.actions.is_empty() && local.can_call_draw() {
            status.help = text("status.dead").into();
            status.urge("button.call-draw", Message::CallDraw);
        }
        if local.has_lost_an_answer {
            status.help = text("match.own-answer-lost").into();
        } else if let Some(remark) = self.remark {
            status.help = wording::remark(remark, local.side, pieces);
        }
        status
    }

    fn turn_or_result(&self, pieces: Pieces) -> Status<Message> {
        let (local, (shown, _)) = (&self.local, self.local.shown());
        let name = |mark| wording::name(local, mark);
        let mut status = match shown.outcome() {
            Some(outcome) => Status {
                tone: Tone::Result,
                help: wording::after_the_end(local),
                ..Status::new(Headline::result(outcome, name))
            },
            None => Status {
                help: wording::sides(local, pieces),
                ..Status::new(Headline::to_move(name(shown.game.turn())))
            },
        };
        // A resignation, a called draw or a take-back has no move to announce.
        let is_taken_back = self.remark == Some(MatchRemark::TookBack(shown.game.turn()));
        if shown.outcome() == shown.game.outcome() && !is_taken_back {
            status.announcement = last_move(&shown.game, pieces);
        }
        status
    }

    /// Why the match is not live, if it is not.
    fn relay_error(&self, outbox: &Outbox) -> Option<RelayError> {
        let Some(connection) = &self.connection else { return Some(RelayError::NoRelay) };
        outbox.error(&self.local).or(connection.is_failing().then_some(RelayError::Unreachable))
    }

    /// The tab's title, if the friend is waiting.
    pub fn title(&self) -> Option<&'static str> {
        self.local.is_awaited().then(|| text("match.title"))
    }

    /// The invitation, for the address bar. It includes the moves if there is no relay to supply
    /// them.
    pub fn address(&self) -> String {
        let state = &self.local.state;
        match self.connection {
            Some(_) => match_text::write_link(&state.blank(), Mark::O),
            None => match_text::write_link(state, Mark::O),
        }
    }
}

impl Matches {
    /// How many matches wait for the player, not counting the one `on_screen`.
    pub fn count_waiting(&self, on_screen: Option<&str>) -> usize {
        self.all()
            .iter()
            .filter(|local| local.waits_for_me() && Some(local.state.id.as_str()) != on_screen)
            .count()
    }
}
