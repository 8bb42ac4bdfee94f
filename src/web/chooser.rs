//! The chooser behind `Games`, and the three doors that stand for it on a first visit.

use leptos::prelude::*;

use super::board::Picture;
use super::browser::date;
use super::controls::{Button, Face, aria};
use super::friend::MatchList;
use super::play::TwoPlayers;
use super::store::use_store;
use crate::app::board::wording::game_key;
use crate::app::chooser::{Choice, sample};
use crate::app::puzzle::game_index;
use crate::app::{Model, Navigation, PlaceKind};
use crate::language::text;
use crate::rules::Shape;

const TODAY: &str = "🧩";
const INVITE: &str = "👋";

#[component]
pub fn Chooser() -> impl IntoView {
    let store = use_store();
    // Read once, so that nothing moves under a finger while the chooser is open.
    let is_awaited =
        store.peek(|model| model.match_list_view().rows.iter().any(|row| row.waits_for_me));
    let rows = store.peek(|model| {
        let (progress, course, today) = (model.puzzle_progress(), model.course(), date::today());
        let level = progress.level_in_words(game_index(model.game().shape()));
        let streak = progress.streak_in_words(today).unwrap_or_default();
        [
            (
                "button.todays-puzzle",
                Choice::TodaysPuzzle,
                TODAY,
                progress.day_in_words(today),
                streak,
            ),
            ("games.lessons", Choice::Lessons, "🎓", course.summary(), course.count()),
            ("games.puzzles", Choice::Puzzles, "🎯", progress.summary(date::now()), level),
        ]
    });
    let invitation =
        ("games.invite", Choice::Invite, INVITE, text("games.invite-detail").into(), String::new());
    view! {
        {is_awaited.then(MatchList)}
        <div class="tiles">{Shape::NAMED.map(|shape| view! { <GameButton shape /> })}</div>
        <div class="group">{rows.map(row)}</div>
        <div class="group">{row(invitation)} <TwoPlayers /></div>
        <div class="links">
            <Button key="games.mine" sends=Navigation::Chosen(Choice::MyGames) />
            <Button key="games.open" sends=Navigation::Chosen(Choice::OpenAGame) />
            <Button key="games.custom" sends=Navigation::Chosen(Choice::Custom) />
        </div>
        {(!is_awaited).then(MatchList)}
    }
}

/// A row of the chooser: its label's key, what it opens, its face, its detail, and a figure at its end.
fn row(
    (key, choice, face, detail, figure): (&'static str, Choice, &'static str, String, String),
) -> impl IntoView {
    view! {
        <Button key sends=Navigation::Chosen(choice) class="row">
            <Face face />
            <small prop:textContent=detail />
            <em prop:textContent=figure />
        </Button>
    }
}

#[component]
pub fn Doors() -> impl IntoView {
    // The chooser has the same buttons.
    let has_a_sheet = use_store().select(|model| model.sheet().is_some());
    view! {
        <div class="doors">
            <Show when=move || !has_a_sheet.get()>
                <GameButton shape=Shape::GOMOKU />
                <Button key="button.todays-puzzle" sends=Navigation::Chosen(Choice::TodaysPuzzle)><Face face=TODAY /></Button>
                <Button key="games.invite" sends=Navigation::Chosen(Choice::Invite)><Face face=INVITE /></Button>
            </Show>
        </div>
    }
}

#[component]
fn GameButton(shape: Shape) -> impl IntoView {
    let store = use_store();
    let picture = sample(shape, store.peek(Model::piece_set));
    let is_on_the_board = store.peek(|model| {
        model.place_kind() == PlaceKind::Play && model.game().shape().freestyle() == shape
    });
    view! {
        <Button key=game_key(shape) sends=Navigation::Chosen(Choice::Board(shape)) attr:aria-current=aria(is_on_the_board)>
            <Picture picture />
        </Button>
    }
}
