//! The end of a game: its look, its sound, its pause, and draws.

use crate::app::screen::Tone;
use crate::app::settings::Sound;
use crate::app::tests::page::*;
use crate::rules::{Game, Mark, Outcome, Shape};
use crate::series::Event;

const DRAW: &str = "b2 a1 a2 c2 b1 b3 a3 c1 c3";

#[test]
fn a_win_a_loss_and_a_draw_each_look_different_and_only_a_persons_win_is_cheered() {
    for (link, last, outcome, is_a_persons_win) in [
        ("moves=a1b1a2b2&o=easy&board=3x3", "a3", Outcome::Won(Mark::X), true),
        ("moves=a1b1a2b2c3&o=easy&board=3x3", "c1", Outcome::Won(Mark::O), false),
        ("moves=b2a1a2c2b1b3a3c1&board=3x3", "c3", Outcome::Draw, false),
        ("moves=a1b1a2b2a3&board=3x3", "c1", Outcome::Won(Mark::X), false),
    ] {
        let mut page = Page::open(link);
        page.wait();
        page.play(last);
        let ending = page.model.board_view().ending.unwrap();
        assert_eq!((ending.outcome, ending.is_a_persons_win), (outcome, is_a_persons_win));
    }
}

#[test]
fn the_pause_is_longer_after_a_long_game() {
    for (filler, millis) in [(0, 3_000), (5, 4_400), (40, 5_000)] {
        // Away from the first two columns, and with no two marks of a side in a row.
        let spots = (1..=19)
            .step_by(2)
            .flat_map(|row| "dfhjlnpr".chars().map(move |column| format!("{column}{row}")));
        let moves: String = spots.take(2 * filler).collect();
        let mut page =
            Page::open(&format!("moves={moves}a1b1a2b2a3b3a4b4&x=medium&o=medium&board=19x19"));
        page.play_both("a5");
        assert!(
            matches!(page.running[..], [(_, Job::Wait(wait))] if wait == millis),
            "{:?}",
            page.running
        );
        assert_eq!(page.model.status().tone, Tone::Pausing(millis));
    }
}

#[test]
fn a_dead_game_can_be_called_a_draw_which_undo_takes_back() {
    let mut page = Page::open(DEAD);
    assert_eq!(page.help(), "No line can be made any more.");
    page.press("Call it a draw");
    page.play("c1");
    assert!(page.is_pausing());
    for (event, status, draws) in [(Event::Undo, "Player X to move", 0), (Event::Redo, "Draw", 1)] {
        page.send(event);
        assert_eq!(
            (page.count(), page.status(), page.model.screen().players().unwrap().tally.draws),
            (4, status.into(), draws)
        );
    }
    for link in ["moves=a1&line=5&board=5x2", "moves=b2a1a2c2b1b3a3c1&board=3x3"] {
        assert!(!Page::open(link).allows(Event::DrawCalled), "{link}");
    }
}

fn can_be_won(game: &Game) -> bool {
    game.outcome().map_or_else(
        || {
            game.board().free_cells().any(|cell| {
                let mut next = game.clone();
                next.play(cell).is_ok() && can_be_won(&next)
            })
        },
        |outcome| outcome != Outcome::Draw,
    )
}

#[test]
fn a_game_is_dead_exactly_when_no_way_of_playing_it_out_has_a_winner() {
    let (rng, mut dead) = (&mut fastrand::Rng::with_seed(1), 0);
    for (columns, rows, line) in [(4, 4, 4), (5, 2, 4), (4, 3, 3), (5, 5, 5)].repeat(100) {
        let mut game = Game::new(Shape::new(columns, rows, line).unwrap(), Mark::X);
        while game.outcome().is_none() {
            let free: Vec<_> = game.board().free_cells().collect();
            if free.len() <= 6 {
                assert_eq!(game.can_be_called_a_draw(), !can_be_won(&game), "{game:?}");
                dead += u32::from(game.can_be_called_a_draw());
            }
            game.play(free[rng.usize(..free.len())]).unwrap();
        }
    }
    assert!(dead > 200, "only {dead}");
}

#[test]
fn three_draws_running_offer_four_in_a_row_once() {
    let mut page = Page::open(FRIENDS);
    let mut offers = Vec::new();
    for moves in [DRAW, DRAW, X_WINS, DRAW, DRAW, DRAW, DRAW, DRAW, DRAW] {
        page.play(moves);
        page.wait();
        offers.push(page.offers() == ["Four in a row"]);
        if offers.len() == 6 {
            let mut taken = page.clone();
            taken.press("Four in a row");
            assert_eq!(
                (taken.heading(), taken.offers().pop()),
                ("4 or more in a row".into(), None)
            );
        }
    }
    assert_eq!(offers, [false, false, false, false, false, true, false, false, false]);
}

fn heard(page: &mut Page, message: impl Into<Message>) -> Option<Sound> {
    page.send(message)
        .into_iter()
        .find_map(|effect| if let Effect::Play(sound) = effect { Some(sound) } else { None })
}

#[test]
fn sound_is_off_at_first_and_then_only_for_what_is_played() {
    let tap = |page: &mut Page, name| heard(page, board::Message::Chosen(page.cell(name)));
    let mut page = Page::open("moves=a1b1&board=3x3");
    assert_eq!(tap(&mut page, "a2"), None);
    assert!(heard(&mut page, settings::Message::SoundSet(true)).is_some());
    assert_eq!(
        ["b2", "b2", "a3", "c3"].map(|name| tap(&mut page, name)),
        [Some(Sound::Move(Mark::O)), None, Some(Sound::Win), None]
    );
    assert_eq!([Event::Undo, Event::Redo].map(|event| heard(&mut page, event)), [None; 2]);

    page.follow("moves=c1b1c2b2a3&o=easy&board=3x3");
    let (ticket, job) = page.running[0].clone();
    assert_eq!(heard(&mut page, Message::Replied(ticket, reply_to(&job))), Some(Sound::Loss));
    page.follow("moves=c1b1c2b2a3&x=easy&o=easy&board=3x3");
    let (ticket, job) = page.running[0].clone();
    assert_eq!(heard(&mut page, Message::Replied(ticket, reply_to(&job))), Some(Sound::Neutral));
    page.follow(DEAD);
    assert_eq!(heard(&mut page, Event::DrawCalled), Some(Sound::Neutral));
    page.send(Navigation::MatchIdMade(ID.into()));
    assert_eq!(heard(&mut page, friend::Message::Resign), None);
    assert_eq!(heard(&mut page, friend::Message::ReallyResign), Some(Sound::Loss));
}
