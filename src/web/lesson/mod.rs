//! The list of lessons, and the progress through one.

use leptos::prelude::*;

use crate::app::Navigation;
use crate::app::chooser::Choice;
use crate::app::lesson::lessons;
use crate::language::text;
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn LessonList() -> impl IntoView {
    let course = use_store().peek(|model| model.course().clone());
    let row = move |lesson| {
        let done = course.has_done(lesson).then(|| text("lesson.done"));
        view! {
            <li>
                <Button key=lesson.key() sends=Navigation::Chosen(Choice::Lesson(lesson)) class="row">
                    <em prop:textContent=done.unwrap_or("") />
                </Button>
            </li>
        }
    };
    view! { <ol class="group lessons" role="list" aria-label=text("games.lessons")>{lessons().map(row).collect_view()}</ol> }
}

/// A bar with a segment for each task.
#[component]
pub fn TaskBar() -> impl IntoView {
    let style = use_store().select(|model| {
        let (solved, total) =
            model.lesson_view().and_then(|lesson| lesson.progress()).unwrap_or((0, 1));
        (solved.to_string(), total.to_string())
    });
    view! { <div class="task-bar" style=("--solved", move || style.get().0) style=("--total", move || style.get().1) /> }
}
