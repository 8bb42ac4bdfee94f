//! Seeded runs of any messages from two tabs, with replies late, repeated and out of
//! order, against the invariants in `docs/architecture.md`.

use fastrand::Rng;

use super::page::*;
use crate::app::screen::Screen;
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
    match rng.u32(..58) {
        0..=17 => message_for_play(rng, mark),
        18..=22 => {
            use review::Message::*;
            pick(rng, [Previous, Next, ShowMe, PlayFromHere, Close]).into()
        }
        23..=24 => {
            use friend::Message::*;
            pick(rng, [Resign, NextGame, CallDraw, Review]).into()
        }
        25 => {
            use puzzle::Message::*;
            pick(rng, [Next, TryAgain, ShowMe, Today, Picked(14)]).into()
        }
        26..=30 => navigation(rng).into(),
        31 => share::Message::Copy.into(),
        32 => settings::Message::SoundSet(rng.bool()).into(),
        33 => Message::VisibilityChanged(rng.u32(..4) > 0),
        34 => Message::LinkOpened(pick(rng, LINKS).into()),
        35 => Message::Renamed(mark, pick(rng, ["", "Zoë 100%"]).into()),
        36 => pick(rng, [board::Message::Focused(cell), board::Message::StopShowing]).into(),
        37..=40 => board::Message::Touched(cell).into(),
        _ => board::Message::Chosen(cell).into(),
    }
}

fn message_for_play(rng: &mut Rng, mark: Mark) -> Message {
    use play::Message::*;
    match rng.u32(..23) {
        0 => pick(rng, [Event::NewGame, Event::Restart]).into(),
        1..=4 => Event::Undo.into(),
        5..=6 => Event::Redo.into(),
        7..=9 => Continue.into(),
        10..=12 => Seated(mark, pick(rng, Seat::all().chain([Seat::HUMAN; 3]))).into(),
        13 => Event::OverlayChosen(pick(rng, Overlay::ALL)).into(),
        14 => Event::AutoNextSet(rng.u32(..4) > 0).into(),
        15 => SizeMessage::Preset(Shape::TIC_TAC_TOE).into(),
        16 => BrowsingPlayers(rng.bool()).into(),
        _ => pick(rng, [Hint, ShowMe, Review, BackToMyGame, CallDraw]).into(),
    }
}

fn navigation(rng: &mut Rng) -> Navigation {
    let choices = [
        Choice::Board(Shape::TIC_TAC_TOE),
        Choice::Custom,
        Choice::Puzzles,
        Choice::Match(ID.into()),
    ];
    match rng.u32(..9) {
        0..=1 => Navigation::ToggleSheet(pick(rng, [Sheet::Settings, Sheet::Share])),
        2..=3 => Navigation::Escape,
        4..=5 => Navigation::Chosen(pick(rng, choices)),
        6 => Navigation::MatchIdMade(ID.into()),
        _ => Navigation::Leave,
    }
}

/// One message, and the page before and after it.
struct Step<'a> {
    before: &'a Page,
    message: &'a Message,
    after: &'a Page,
    effects: &'a [Effect],
}

impl Step<'_> {
    const fn is_from_another_tab(&self) -> bool {
        matches!(self.message, Message::Loaded { .. })
    }
}

/// The save of a second tab, which has caught up with `page` and then been used.
fn save_of_another_tab(page: &Page, rng: &mut Rng) -> Message {
    let mut other = Page::open("");
    other.send(Message::Loaded { save: Box::new(page.save()), by_another_tab: false });
    for _ in 0..rng.usize(1..6) {
        other.send(persons_message(rng));
    }
    Message::Loaded { save: Box::new(other.save()), by_another_tab: true }
}

/// Checks an invariant at every step where its `condition` is met, and fails if that is nowhere.
fn run(condition: impl Fn(&Step) -> bool, check: impl Fn(&Step)) {
    let mut times_met = 0;
    for seed in 0..40 {
        let (rng, mut page) = (&mut Rng::with_seed(seed), Page::open(FRIENDS));
        let mut past: Vec<(Ticket, Reply)> = Vec::new();
        for _ in 0..400 {
            let message = match rng.u32(..40) {
                0..=11 if !page.running.is_empty() => {
                    let (ticket, job) = pick(rng, &page.running);
                    let reply = if rng.u32(..8) == 0 { Reply::Failed } else { reply_to(job) };
                    past.push((*ticket, reply.clone()));
                    // One in five is held back, and may come later.
                    if rng.u32(..5) == 0 {
                        continue;
                    }
                    Message::Replied(*ticket, reply)
                }
                12..=15 if !past.is_empty() => {
                    let (ticket, reply) = pick(rng, past.iter().rev().take(6));
                    Message::Replied(*ticket, reply.clone())
                }
                16 => save_of_another_tab(&page, rng),
                _ => persons_message(rng),
            };
            let before = page.clone();
            let effects = page.send(message.clone());
            let step = Step { before: &before, message: &message, after: &page, effects: &effects };
            if condition(&step) {
                times_met += 1;
                check(&step);
            }
        }
    }
    println!("met {times_met} times");
    assert!(times_met > 0, "its condition was never met, so it proves nothing");
}

#[test]
#[should_panic = "never met"]
fn an_invariant_whose_condition_is_never_met_fails() {
    run(|step| step.after.count() > 361, |_| {});
}

#[test]
fn a_reply_to_a_job_that_has_ended_changes_nothing() {
    let has_ended = |page: &Page, ticket| page.running.iter().all(|job| job.0 != ticket);
    run(
        |step| matches!(*step.message, Message::Replied(ticket, _) if has_ended(step.before, ticket)),
        |step| assert_eq!((&step.after.model, step.effects), (&step.before.model, &[][..])),
    );
}

#[test]
fn own_games_wait_while_the_player_is_elsewhere() {
    let is_away = |page: &Page| page.place() != PlaceKind::Play;
    run(
        |step| is_away(step.before) && is_away(step.after) && !step.is_from_another_tab(),
        |step| assert_eq!(step.after.series(), step.before.series()),
    );
}

#[test]
fn nothing_moves_after_undo_or_redo() {
    let rewinds = [Event::Undo.into(), Event::Redo.into()];
    run(
        |step| rewinds.contains(step.message) && step.before.model.allows(step.message),
        |step| {
            let mut later = step.after.clone();
            later.wait_until_idle();
            assert_eq!(later.series(), step.after.series());
        },
    );
}

/// What a player can see of a series.
fn seen(series: &Series) -> impl PartialEq + std::fmt::Debug + use<> {
    (series.game().clone(), series.players(), series.history.current.scores())
}

#[test]
fn any_run_of_undos_is_reversed_by_as_many_redos() {
    let is_at_the_latest_move = |series: &Series| series.can_undo() && !series.can_redo();
    run(
        |step| !step.effects.is_empty() && is_at_the_latest_move(step.after.series()),
        |step| {
            let mut series = step.after.series().clone();
            let mut trail = vec![seen(&series)];
            while series.step(Event::Undo).is_ok() {
                trail.push(seen(&series));
            }
            for expected in trail.into_iter().rev().skip(1) {
                series.step(Event::Redo).unwrap();
                assert_eq!(seen(&series), expected);
            }
        },
    );
}

#[test]
fn a_computer_that_is_to_move_is_at_work_or_offers_continue() {
    let is_computers =
        |page: &Page| matches!(page.series().phase(), Phase::Turn(_, Player::Computer(_)));
    run(
        |step| is_computers(step.after) && step.after.place() == PlaceKind::Play,
        |step| {
            let mut page = step.after.clone();
            page.send(board::Message::StopShowing);
            if page.model.play.is_held() {
                page.press("Continue");
            }
            if page.job_for(|it| matches!(it, Purpose::Play(play::Purpose::HeadStart(_)))).is_some()
            {
                page.wait();
            }
            let count = page.count();
            page.wait();
            assert_eq!(page.count(), count + 1);
        },
    );
}

fn questions(page: &Page) -> Vec<(Request, bool)> {
    let question = |(_, job): &(_, Job)| match job {
        Job::Ask(request, game) => Some((*request, *game == page.model.screen().game())),
        _ => None,
    };
    page.running.iter().filter_map(question).collect()
}

#[test]
fn each_worker_has_one_question_at_most() {
    run(
        |step| questions(step.after).len() > 1,
        |step| {
            let [(first, _), (second, _)] = questions(step.after)[..] else { panic!("too many") };
            assert_ne!(first.is_for_a_move(), second.is_for_a_move());
        },
    );
}

#[test]
fn outside_a_review_every_question_is_about_what_is_on_show() {
    run(
        |step| !questions(step.after).is_empty() && step.after.place() != PlaceKind::Review,
        |step| assert!(questions(step.after).iter().all(|&(_, is_on_show)| is_on_show)),
    );
}

#[test]
fn every_change_is_saved_and_reads_back() {
    let text = |page: &Page| page.model.saved_text();
    run(
        |step| text(step.after) != text(step.before) && !step.is_from_another_tab(),
        |step| {
            assert!(step.effects.contains(&Effect::Save));
            let save::Save { games, has_sound, matches, solved } = step.after.save();
            assert_eq!(save::write(&games, has_sound, &matches, &solved), text(step.after));
        },
    );
}

#[test]
fn another_tabs_save_is_taken_over_and_moves_nobody() {
    run(
        |step| step.is_from_another_tab(),
        |step| {
            let Message::Loaded { save, .. } = step.message else { unreachable!() };
            assert_eq!(seen(step.after.series()), seen(&save.games.series));
            assert_eq!(step.after.place(), step.before.place());
        },
    );
}

#[test]
fn no_aim_outlives_its_position() {
    run(
        |step| step.after.model.board.aimed.is_some(),
        |step| {
            let board = &step.after.model.board;
            assert!(
                board.can_play(board.aimed.unwrap()) && step.after.game() == step.before.game()
            );
            assert_eq!(
                step.after.model.board_view().cells.iter().filter(|it| it.is_cursor).count(),
                1
            );
        },
    );
}

#[test]
fn no_hint_outlives_its_position() {
    let hint = |page: &Page| page.model.play.scene().suggested;
    run(
        |step| hint(step.after).is_some(),
        |step| {
            assert_eq!(step.after.series().game(), step.before.series().game());
            assert_eq!(step.after.series().game().board().mark(hint(step.after).unwrap()), None);
        },
    );
}

#[test]
fn no_outcome_outlives_its_position() {
    let outcomes = |page: &Page| {
        let scene = page.model.play.scene();
        let has_one =
            |cell: &Cell| matches!(scene.notes[cell.index()], Some(board::Note::Outcome(_)));
        scene.game.shape().cells().filter(has_one).collect::<Vec<_>>()
    };
    run(
        |step| !outcomes(step.after).is_empty(),
        |step| assert!(step.after.series().game().board().free_cells().eq(outcomes(step.after))),
    );
}

#[test]
fn the_relay_is_contacted_only_while_a_match_is_on_screen() {
    let contacts = |(_, job): &(_, Job)| matches!(job, Job::Listen(..) | Job::Send { .. });
    run(
        |step| step.after.running.iter().any(contacts),
        |step| assert_eq!(step.after.place(), PlaceKind::Match),
    );
}
