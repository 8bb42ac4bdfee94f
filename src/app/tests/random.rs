//! Seeded runs of any messages from two tabs, with replies late, repeated and out of
//! order, against the invariants in `docs/architecture.md`.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fastrand::Rng;

use super::page::*;
use crate::app::screen::Screen;
use crate::engine::Rank;
use crate::formats::moves;
use crate::formats::worker::Question;
use crate::rules::{Cell, Mark, Shape};
use crate::series::{Event, Overlay, Phase, Player, Series};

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

fn persons_message(page: &Page, rng: &mut Rng) -> Message {
    if let Some(entry) = rng.choice(page.model.my_games.games().collect::<Vec<_>>()) {
        use my_games::Message::*;
        return pick(
            rng,
            [Open(entry.key), Open(entry.key), Review(entry.key), Delete(entry.key), UndoDelete],
        )
        .into();
    }
    let (cell, mark) = (Cell::new(rng.usize(..13)), pick(rng, Mark::BOTH));
    match rng.u32(..62) {
        0..=17 => message_for_play(rng, mark),
        18..=22 => {
            use review::Message::*;
            let practice = pick(rng, [FindBetter, FindBetter, ShowTheAnswer, TryAgain, NextMoment]);
            pick(
                rng,
                [Previous, Next, BackToTheGame, ShowMe, PlayFromHere, Close, practice, practice],
            )
            .into()
        }
        23..=24 | 58..=59 => {
            use friend::Message::*;
            let board = TermsChosen(friend::Terms::plain(Shape::FOUR_IN_A_ROW));
            pick(
                rng,
                [Resign, ReallyResign, TakeBack, NextGame, CallDraw, Review, ChangeSide, board],
            )
            .into()
        }
        25 => in_an_exercise(page, rng),
        26..=30 => navigation(page, rng).into(),
        31 => share::Message::Copy.into(),
        32 => settings::Message::SoundSet(rng.bool()).into(),
        33 => Message::VisibilityChanged(rng.u32(..4) > 0),
        34 => Message::LinkOpened(pick(rng, LINKS).into()),
        35 => Message::Renamed(mark, pick(rng, ["", "Zoë 100%"]).into()),
        36 => pick(rng, [board::Message::Focused(cell), board::Message::StopShowing]).into(),
        60 => Message::Woke,
        61 => message_for_the_editor(rng, mark),
        37..=40 => board::Message::Touched(cell).into(),
        _ => board::Message::Chosen(cell).into(),
    }
}

fn message_for_the_editor(rng: &mut Rng, mark: Mark) -> Message {
    use set_up::Message::*;
    pick(rng, [BrushChosen(mark), TurnSwitched, Undo, Clear, Analyse, Play, Play]).into()
}

fn message_for_play(rng: &mut Rng, mark: Mark) -> Message {
    use play::Message::*;
    match rng.u32(..23) {
        0 => pick(rng, [Event::NewGame, Event::Restart]).into(),
        1..=4 => Event::Undo.into(),
        5..=6 => Event::Redo.into(),
        7..=9 => Event::Continue.into(),
        10..=12 => {
            Event::PlayerChosen(mark, pick(rng, Player::all().chain([Player::Human; 3]))).into()
        }
        13 if rng.bool() => Event::RankChosen(pick(rng, Rank::all().take(6))).into(),
        13 => Event::OverlayChosen(pick(rng, Overlay::ALL)).into(),
        14 => Event::AutoNextSet(rng.u32(..4) > 0).into(),
        15 => TwoPlayersSet(rng.bool()).into(),
        16 => BrowsingPlayers(rng.bool()).into(),
        _ => {
            pick(rng, [Hint, ShowMe, Review, Step(Event::WentBack), Step(Event::DrawCalled)]).into()
        }
    }
}

fn in_an_exercise(page: &Page, rng: &mut Rng) -> Message {
    use exercise::Message::{Hint, ShowMe, ShowWhy, TryAgain};
    use puzzle::Message::*;
    let step = pick(rng, [TryAgain, Hint, ShowMe, ShowWhy]);
    let in_a_lesson = pick(rng, [lesson::Message::Attempt(step), lesson::Message::NextTask]);
    let in_a_puzzle = pick(
        rng,
        [Next, Attempt(step), Attempt(step), Today, Picked(14), Picked(160), GameChosen(1)],
    );
    if page.place() == PlaceKind::Lesson { in_a_lesson.into() } else { in_a_puzzle.into() }
}

fn navigation(page: &Page, rng: &mut Rng) -> Navigation {
    let choices = [
        Choice::Board(Shape::TIC_TAC_TOE),
        Choice::Board(Shape::FOUR_IN_A_ROW),
        Choice::MyGames,
        Choice::Custom,
        Choice::SetUp,
        Choice::Puzzles,
        Choice::TodaysPuzzle,
        Choice::Lesson(exercise::Idea::Fork),
        Choice::Match(
            rng.choice(page.model.matches.all()).map_or(ID.into(), |it| it.state.id.clone()),
        ),
    ];
    match rng.u32(..9) {
        0..=1 => Navigation::OpenSheet(pick(
            rng,
            [Sheet::Settings, Sheet::Share, Sheet::Player(Mark::O)],
        )),
        2..=3 => Navigation::Escape,
        4..=5 => Navigation::Chosen(pick(rng, choices)),
        6 => Navigation::MatchIdMade(format!("{:032x}", rng.u128(..))),
        _ => pick(rng, [Navigation::Leave, Navigation::Back]),
    }
}

/// One message to one of two tabs, and that tab before and after it.
struct Step<'a> {
    before: &'a Page,
    /// `None` when it hears of the other tab's saves.
    message: Option<&'a Message>,
    after: &'a Page,
    effects: &'a [Effect],
    other_tab: &'a Page,
    is_the_first: bool,
}

/// `past` holds the tab's earlier replies. One in five is held back, and may come later.
fn next_message(page: &Page, past: &mut Vec<Message>, rng: &mut Rng) -> Message {
    if rng.u32(..10) < 3 && !page.running.is_empty() {
        let (ticket, job) = pick(rng, &page.running);
        let reply = if rng.u32(..8) == 0 { Reply::Failed } else { reply_to(job) };
        past.push(Message::Replied(*ticket, reply));
        if rng.u32(..5) > 0 {
            return past[past.len() - 1].clone();
        }
    }
    if rng.u32(..10) == 0 && !past.is_empty() {
        return pick(rng, past.iter().rev().take(6)).clone();
    }
    persons_message(page, rng)
}

/// Something that must hold after every step that meets a condition.
struct Invariant {
    condition: Box<dyn Fn(&Step) -> bool>,
    check: Box<dyn FnMut(&Step)>,
}

fn invariant(
    condition: impl Fn(&Step) -> bool + 'static,
    check: impl FnMut(&Step) + 'static,
) -> Invariant {
    Invariant { condition: Box::new(condition), check: Box::new(check) }
}

/// Checks all the invariants on the same runs, and fails if the condition of one is never met.
fn run(seeds: u64, invariants: &mut [Invariant]) {
    let mut times_met = vec![0; invariants.len()];
    for seed in 0..seeds {
        let (rng, disk) = (&mut Rng::with_seed(seed), Disk::default());
        let mut tabs = [(); 2].map(|()| (Page::tab(&disk), Vec::new()));
        tabs[0].0.follow(FRIENDS);
        for index in 0..500 {
            let changes_tab = index == 0 || rng.u32(..25) == 0;
            tabs.rotate_left(changes_tab.into());
            let [(page, past), (other_tab, _)] = &mut tabs;
            let (before, message) =
                (page.clone(), (!changes_tab).then(|| next_message(page, past, rng)));
            let effects = match &message {
                Some(message) => page.send(message.clone()),
                None => page.catch_up(),
            };
            let (before, message, effects) = (&before, message.as_ref(), &effects[..]);
            let step =
                Step { before, message, after: page, effects, other_tab, is_the_first: index == 0 };
            for (invariant, times) in invariants.iter_mut().zip(&mut times_met) {
                if (invariant.condition)(&step) {
                    *times += 1;
                    (invariant.check)(&step);
                }
            }
        }
    }
    assert!(
        !times_met.contains(&0),
        "a condition was never met, so it proves nothing: {times_met:?}"
    );
}

#[test]
fn every_invariant_holds() {
    let count = Rc::default();
    let mut invariants = [
        a_reply_to_a_job_that_has_ended_changes_nothing(),
        own_games_wait_while_the_player_is_elsewhere(),
        nothing_moves_after_undo_or_redo(),
        any_run_of_undos_is_reversed_by_as_many_redos(),
        a_computer_that_is_to_move_is_at_work_or_offers_continue(),
        each_worker_has_one_question_at_most(),
        outside_a_review_every_question_follows_from_what_is_on_show(),
        every_change_is_saved_and_reads_back(),
        another_tabs_save_is_taken_over_and_moves_nobody(),
        every_game_in_which_a_person_moved_is_in_my_games(Rc::clone(&count)),
        every_button_can_act_and_at_most_one_is_the_darkest(),
        no_aim_outlives_its_position(),
        no_hint_outlives_its_position(),
        no_outcome_outlives_its_position(),
        the_relay_is_listened_to_only_while_a_match_is_on_screen(),
        a_page_with_no_match_asks_the_relay_nothing(),
    ];
    run(30, &mut invariants);
    assert!(count.take() > 2_000, "too few games were looked for");
}

#[test]
#[should_panic = "never met"]
fn an_invariant_whose_condition_is_never_met_fails() {
    run(1, &mut [invariant(|step| step.after.count() > 361, |_| {})]);
}

fn a_reply_to_a_job_that_has_ended_changes_nothing() -> Invariant {
    let has_ended = |page: &Page, ticket| page.running.iter().all(|job| job.0 != ticket);
    invariant(
        move |step| matches!(step.message, Some(&Message::Replied(ticket, _)) if has_ended(step.before, ticket)),
        move |step| assert_eq!((&step.after.model, step.effects), (&step.before.model, &[][..])),
    )
}

fn own_games_wait_while_the_player_is_elsewhere() -> Invariant {
    // By another tab, by the chooser's switch, or by deleting a game.
    let is_asked_for = |message: Option<&Message>| {
        matches!(
            message,
            None | Some(
                Message::Play(play::Message::TwoPlayersSet(_))
                    | Message::MyGames(my_games::Message::Delete(_))
            )
        )
    };
    let is_away = |page: &Page| page.place() != PlaceKind::Play;
    invariant(
        move |step| is_away(step.before) && is_away(step.after) && !is_asked_for(step.message),
        move |step| assert_eq!(step.after.series(), step.before.series()),
    )
}

fn nothing_moves_after_undo_or_redo() -> Invariant {
    let rewinds = [Event::Undo.into(), Event::Redo.into()];
    invariant(
        move |step| {
            step.message.is_some_and(|it| rewinds.contains(it) && step.before.model.allows(it))
        },
        move |step| {
            let mut later = step.after.clone();
            later.wait_until_idle();
            assert_eq!(later.series(), step.after.series());
        },
    )
}

/// What a player can see of a series.
fn seen(series: &Series) -> impl PartialEq + std::fmt::Debug + use<> {
    (series.game().clone(), series.players(), series.scores())
}

fn any_run_of_undos_is_reversed_by_as_many_redos() -> Invariant {
    let is_at_the_latest_move =
        |series: &Series| series.check(&Event::Undo).is_ok() && series.check(&Event::Redo).is_err();
    invariant(
        move |step| {
            step.after.series() != step.before.series()
                && is_at_the_latest_move(step.after.series())
                // A game that a link put aside comes back with its own Redo.
                && step.after.series().snapshot().before.iter().all(|table| table.round.undone == table.round.abandoned)
        },
        move |step| {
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
    )
}

fn a_computer_that_is_to_move_is_at_work_or_offers_continue() -> Invariant {
    let is_computers = |page: &Page| {
        matches!(page.series().phase(), Phase::Turn(_, Player::Auto | Player::Computer(_)))
    };
    invariant(
        move |step| is_computers(step.after) && step.after.place() == PlaceKind::Play,
        move |step| {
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
    )
}

fn every_button_can_act_and_at_most_one_is_the_darkest() -> Invariant {
    invariant(
        |_| true,
        |step| {
            let model = &step.after.model;
            let buttons = [model.status().actions, model.toolbar()].concat();
            assert!(buttons.iter().all(|button| model.allows(&button.sends)), "{buttons:?}");
            assert!(buttons.iter().filter(|button| button.is_primary).count() <= 1, "{buttons:?}");
        },
    )
}

fn questions(page: &Page) -> Vec<(Question, bool)> {
    let question = |(_, job): &(_, Job)| match job {
        Job::Ask(request, game) => {
            Some((request.clone(), game.begins_with(&page.model.screen().game())))
        }
        _ => None,
    };
    page.running.iter().filter_map(question).collect()
}

fn each_worker_has_one_question_at_most() -> Invariant {
    invariant(
        move |step| questions(step.after).len() > 1,
        move |step| {
            let [(first, _), (second, _)] = &questions(step.after)[..] else { panic!("too many") };
            assert_ne!(first.is_for_a_move(), second.is_for_a_move());
        },
    )
}

fn outside_a_review_every_question_follows_from_what_is_on_show() -> Invariant {
    invariant(
        move |step| !questions(step.after).is_empty() && step.after.place() != PlaceKind::Review,
        move |step| assert!(questions(step.after).iter().all(|&(_, is_on_show)| is_on_show)),
    )
}

fn every_change_is_saved_and_reads_back() -> Invariant {
    let sorted = |page: &Page| BTreeSet::from_iter(page.save());
    invariant(
        move |step| step.after.save() != step.before.save(),
        move |step| {
            let again = Page::tab(&step.after.disk().clone());
            assert_eq!((sorted(&again), again.notices()), (sorted(step.after), &[][..]));
        },
    )
}

fn another_tabs_save_is_taken_over_and_moves_nobody() -> Invariant {
    invariant(
        move |step| step.message.is_none() && step.after.save() != step.before.save(),
        move |step| {
            assert_eq!(seen(step.after.series()), seen(step.other_tab.series()));
            assert_eq!(step.after.place(), step.before.place());
        },
    )
}

/// Watches the board as a player would, with no knowledge of how games are kept.
#[derive(Default)]
struct Witness {
    /// The moves of each game in which a person has moved, as they stood at its latest move.
    owed: BTreeMap<u64, String>,
}

impl Witness {
    fn watch(&mut self, step: &Step) {
        let [old, new] = [step.before, step.after].map(Page::series);
        let (id, was_tapped) = (new.round().id, matches!(step.message, Some(Message::Board(_))));
        let has_moved = old.round().id == id
            && (old.game(), old.ending()) != (new.game(), new.ending())
            && step.message.is_some_and(Message::can_be_a_move);
        let has_caught_up = old.round().id == id
            && old.game() != new.game()
            && matches!(step.message, Some(Message::LinkOpened(_)));
        if has_caught_up || has_moved && (was_tapped || self.owed.contains_key(&id)) {
            self.owed.insert(id, moves::write(new.game().shape(), new.game().moves()));
        }
        if let Some(result) = step.after.model.result()
            && [step.before.place(), step.after.place()] == [PlaceKind::Match; 2]
            && step.before.model.result() != Some(result)
            && step.after.count() > 0
        {
            self.owed.insert(step.after.model.screen().played().unwrap().id, step.after.moves());
        }
        if let Some(&Message::MyGames(my_games::Message::Delete(key))) = step.message {
            self.owed.remove(&key.0);
        }
    }
}

/// `count` gets how often a game was looked for.
fn every_game_in_which_a_person_moved_is_in_my_games(count: Rc<RefCell<usize>>) -> Invariant {
    let mut witness = Witness::default();
    invariant(
        |_| true,
        move |step| {
            if step.is_the_first {
                witness = Witness::default();
            }
            witness.watch(step);
            if step.after.disk().texts() != step.before.disk().texts() {
                let kept = step.after.kept();
                for moves in witness.owed.values() {
                    assert!(
                        kept.contains(moves),
                        "{moves} is not in {kept:?} after {:?}",
                        step.message
                    );
                }
                *count.borrow_mut() += witness.owed.len();
            }
        },
    )
}

fn no_aim_outlives_its_position() -> Invariant {
    invariant(
        move |step| step.after.model.board.aimed.is_some(),
        move |step| {
            let board = &step.after.model.board;
            assert!(
                board.can_play(board.aimed.unwrap()) && step.after.game() == step.before.game()
            );
            assert_eq!(
                step.after.model.board_view().cells.iter().filter(|it| it.is_cursor).count(),
                1
            );
        },
    )
}

fn no_hint_outlives_its_position() -> Invariant {
    let hint = |page: &Page| page.model.play.scene().suggested;
    invariant(
        // A hint that was asked for early may come with the computer's move, from the account.
        move |step| hint(step.after).is_some() && hint(step.before).is_some(),
        move |step| {
            assert_eq!(step.after.series().game(), step.before.series().game());
            assert_eq!(step.after.series().game().board().mark(hint(step.after).unwrap()), None);
        },
    )
}

fn no_outcome_outlives_its_position() -> Invariant {
    let outcomes = |page: &Page| {
        let scene = page.model.play.scene();
        let has_one =
            |cell: &Cell| matches!(scene.notes[cell.index()], Some(board::Note::Outcome(_)));
        scene.game.shape().cells().filter(has_one).collect::<Vec<_>>()
    };
    invariant(
        move |step| !outcomes(step.after).is_empty(),
        move |step| {
            assert!(step.after.series().game().board().free_cells().eq(outcomes(step.after)))
        },
    )
}

fn the_relay_is_listened_to_only_while_a_match_is_on_screen() -> Invariant {
    invariant(
        move |step| step.after.running.iter().any(|(_, job)| matches!(job, Job::Listen(..))),
        move |step| assert_eq!(step.after.place(), PlaceKind::Match),
    )
}

fn a_page_with_no_match_asks_the_relay_nothing() -> Invariant {
    let contacts =
        |(_, job): &(_, Job)| matches!(job, Job::Listen(..) | Job::Poll(..) | Job::Send { .. });
    invariant(
        move |step| step.after.running.iter().any(contacts),
        move |step| assert!(!step.after.model.matches.all().is_empty()),
    )
}
