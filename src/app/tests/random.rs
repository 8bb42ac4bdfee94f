//! Seeded runs of any messages, with replies late, repeated and out of order,
//! against the invariants in `docs/architecture.md`.

use fastrand::Rng;

use super::page::*;
use crate::app::{
    Choice, Effect, Job, MatchMessage, Message, Mode, OwnMessage, PuzzleMessage, Reply,
    ReviewMessage, Sheet, SizeMessage,
};
use crate::formats::save;
use crate::formats::worker::Request;
use crate::rules::{Cell, Mark, Shape};
use crate::series::{Event, Overlay, Phase, Player, Seat, Series, Ticket};

const LINKS: [&str; 7] = [
    "board=2x2",
    "moves=a1b1a2b2&o=expert&board=3x3",
    "moves=a1b1a2b2a3&board=3x3",
    "x=easy&o=hard&line=3&board=4x3",
    "moves=b2&board=3x3",
    DEAD,
    "moves=z9&board=3x3",
];

fn pick<T>(rng: &mut Rng, choices: impl IntoIterator<Item = T>) -> T {
    rng.choice(choices.into_iter().collect::<Vec<_>>()).unwrap()
}

fn persons_message(rng: &mut Rng) -> Message {
    let (cell, mark) = (Cell::new(rng.usize(..13)), pick(rng, Mark::BOTH));
    let steps = [
        ReviewMessage::Previous,
        ReviewMessage::Next,
        ReviewMessage::PlayFromHere,
        ReviewMessage::Close,
    ];
    let choices = [
        Choice::Board(Shape::PRESETS[0]),
        Choice::Custom,
        Choice::Puzzles,
        Choice::Match(ID.into()),
    ];
    match rng.u32(..58) {
        0 => pick(rng, [Event::NewGame, Event::Restart]).into(),
        1..=4 => Event::Undo.into(),
        5..=6 => Event::Redo.into(),
        7..=9 => OwnMessage::Continue.into(),
        10..=11 => {
            Event::PlayerChosen(mark, pick(rng, Player::all().chain([Player::Human; 3]))).into()
        }
        12 => Event::OverlayChosen(pick(rng, Overlay::ALL)).into(),
        13 => Event::AutoNextSet(rng.u32(..4) > 0).into(),
        14 => SizeMessage::Preset(Shape::PRESETS[0]).into(),
        15 => OwnMessage::Hint.into(),
        16 => OwnMessage::BrowsingPlayers(rng.bool()).into(),
        17 => Message::OpenReview,
        18..=21 => pick(rng, steps).into(),
        22 => Message::ToggleSheet(pick(rng, [Sheet::Settings, Sheet::Share])),
        23 => Message::CopyLink,
        24 => Message::Escape,
        25 => Message::VisibilityChanged(rng.u32(..4) > 0),
        26 => Message::LinkOpened(pick(rng, LINKS).into()),
        27 => Message::Renamed(mark, pick(rng, ["", "Zoë 100%"]).into()),
        28 => Message::CellHovered(Some(cell)),
        29 => Message::CellFocused(cell),
        34 => Message::Chosen(pick(rng, choices)),
        35 if rng.bool() => Message::MatchIdMade(ID.into()),
        36 => pick(rng, [MatchMessage::Resign, MatchMessage::NextGame]).into(),
        37 => Message::Leave,
        43 => pick(rng, [Message::ShowMe, Message::ShowMe, Message::StopShowing]),
        44 => pick(rng, [PuzzleMessage::Next, PuzzleMessage::TryAgain, PuzzleMessage::Picked(14)])
            .into(),
        38 => OwnMessage::BackToMyGame.into(),
        39..=40 => Message::CallDraw,
        41 => OwnMessage::Seated(mark, Seat::Auto).into(),
        42 => Message::SoundSet(rng.bool()),
        30..=33 => Message::CellTouched(cell),
        _ => Message::CellChosen(cell),
    }
}

/// Calls `check` with each message, and the page before and after it.
fn run(check: impl Fn(&Page, &Message, &Page, &[Effect])) {
    for seed in 0..40 {
        let (rng, mut page) = (&mut Rng::with_seed(seed), Page::open(FRIENDS));
        let mut past: Vec<(Ticket, Reply)> = Vec::new();
        for _ in 0..400 {
            let message = match rng.u32(..10) {
                0..=2 if !page.running.is_empty() => {
                    let (ticket, job) = pick(rng, &page.running);
                    past.push((
                        *ticket,
                        if rng.u32(..8) == 0 { Reply::Failed } else { reply_to(job) },
                    ));
                    // One in five is held back, and may come later.
                    if rng.u32(..5) == 0 {
                        continue;
                    }
                    Message::Replied(*ticket, past[past.len() - 1].1.clone())
                }
                3 if !past.is_empty() => {
                    let (ticket, reply) = pick(rng, past.iter().rev().take(6));
                    Message::Replied(*ticket, reply.clone())
                }
                _ => persons_message(rng),
            };
            let before = page.clone();
            let effects = page.send(message.clone());
            check(&before, &message, &page, &effects);
        }
    }
}

/// What a player can see of a series.
fn seen(series: &Series) -> impl PartialEq + std::fmt::Debug + use<> {
    (series.game().clone(), series.players(), series.history.current.scores())
}

#[test]
fn a_reply_to_a_job_that_has_ended_changes_nothing() {
    run(|before, message, after, effects| {
        if let Message::Replied(ticket, _) = message
            && before.running.iter().all(|(running, _)| running != ticket)
        {
            assert_eq!((&after.model, effects), (&before.model, &[][..]));
        }
    });
}

#[test]
fn own_games_wait_while_the_player_is_elsewhere() {
    run(|before, _, after, _| {
        if before.model.mode != Mode::Playing && after.model.mode != Mode::Playing {
            assert_eq!(after.model.series, before.model.series);
        }
    });
}

#[test]
fn nothing_moves_after_undo_or_redo() {
    run(|before, message, after, _| {
        let is_rewind = [Event::Undo.into(), Event::Redo.into()].contains(message);
        if is_rewind && before.model.allows(message) {
            let mut later = after.clone();
            later.wait_until_idle();
            assert_eq!(later.model.series, after.model.series);
        }
    });
}

#[test]
fn any_run_of_undos_is_reversed_by_as_many_redos() {
    run(|_, _, page, effects| {
        if effects.is_empty() || page.model.series.can_redo() {
            return;
        }
        let mut series = page.model.series.clone();
        let mut trail = vec![seen(&series)];
        while series.step(Event::Undo).is_ok() {
            trail.push(seen(&series));
        }
        for expected in trail.into_iter().rev().skip(1) {
            series.step(Event::Redo).unwrap();
            assert_eq!(seen(&series), expected);
        }
    });
}

#[test]
fn a_computer_that_is_to_move_is_at_work_or_offers_continue() {
    run(|_, _, page, _| {
        let is_computers = matches!(page.model.series.phase(), Phase::Turn(_, Player::Computer(_)));
        if is_computers && page.model.mode == Mode::Playing {
            let mut page = page.clone();
            if page.model.is_held() {
                page.press("Continue");
            }
            let count = page.count();
            page.wait();
            assert_eq!(page.count(), count + 1);
        }
    });
}

#[test]
fn each_worker_has_one_question_at_most_and_it_is_about_what_is_on_show() {
    run(|_, _, page, _| {
        let mut kinds = Vec::new();
        for (_, job) in &page.running {
            let Job::Ask(question, game) = job else { continue };
            let is_for_moves = matches!(question, Request::Move(_) | Request::Defend(_));
            assert!(!kinds.contains(&is_for_moves));
            kinds.push(is_for_moves);
            assert!(matches!(question, Request::Judge { .. }) || *game == page.model.real_game());
        }
    });
}

#[test]
fn every_change_is_saved_and_reads_back() {
    run(|before, _, after, effects| {
        let text = save::write_all(&after.model.save());
        if text != save::write_all(&before.model.save()) {
            assert!(effects.contains(&Effect::Save));
            assert_eq!(save::read_all(&text).map(|save| save::write_all(&save)), Ok(text));
        }
    });
}

#[test]
fn the_board_shows_nothing_out_of_date() {
    run(|_, _, page, _| {
        let (model, board) = (&page.model, page.model.board_view());
        assert_eq!(board.cells.iter().filter(|state| state.is_cursor).count(), 1);
        assert!(model.selection.aimed.is_none_or(|cell| model.can_play(cell)));
        let is_free = |cell| model.series.game().board().free_cells().any(|free| free == cell);
        assert!(model.analysis.hint.result().is_none_or(|hint| is_free(hint.cell)));
        if let Some(outcomes) = model.analysis.outcomes.result().filter(|all| !all.is_empty()) {
            assert!(outcomes.iter().all(|&(cell, _)| is_free(cell)));
            assert_eq!(outcomes.len(), model.series.game().board().free_cells().count());
        }
    });
}

#[test]
fn the_relay_is_contacted_only_while_a_match_is_on_screen() {
    run(|_, _, page, _| {
        let contacts =
            page.running.iter().any(|(_, job)| matches!(job, Job::Listen(..) | Job::Send(..)));
        assert!(!contacts || matches!(page.model.mode, Mode::Match(_)));
    });
}
