//! The buttons' icons, as SVG paths on a square of 24.

use leptos::prelude::*;

/// The icon of the button with this message key, if that button has one.
#[component]
pub fn Icon(key: &'static str) -> impl IntoView {
    let path = path_of(key)?;
    Some(view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> })
}

fn path_of(key: &str) -> Option<&'static str> {
    Some(match key {
        "button.new-game" => "M12 5v14M5 12h14",
        "button.restart" => "M5 13a7 7 0 1 0 2-5.9L4.5 9.5M4.5 4.5v5h5",
        "button.undo" | "button.take-back" => {
            "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11"
        }
        "button.redo" => "M15 5l4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13",
        "button.hint" => "M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4",
        "button.review" => "M10.5 4.5a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
        "button.share" => "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
        "button.settings" => {
            "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0"
        }
        "button.close" | "button.close-review" | "button.dismiss" => "M6 6l12 12M18 6 6 18",
        "button.first-move" => "M7 6v12M17 6l-6 6 6 6",
        "button.previous-move" | "button.step-back" => "M15 6l-6 6 6 6",
        "button.next-move" | "button.next-puzzle" | "button.next-task" | "button.step-on" => {
            "M9 6l6 6-6 6"
        }
        "button.last-move" => "M17 6v12M7 6l6 6-6 6",
        "button.games" => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        "button.resign" => "M6 21V4h12l-3 4.5 3 4.5H6",
        "button.back" => "M11 6l-6 6 6 6M5 12h14",
        "button.show-me" | "button.play" => "M8 5l11 7-11 7z",
        "button.pause" => "M9 6v12M15 6v12",
        "button.delete" | "button.remove" => "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
        "button.all-puzzles" | "games.lessons" => {
            "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01"
        }
        "button.remind" => "M6 17V11a6 6 0 0 1 12 0v6M4 17h16M10 20.5h4",
        _ => return None,
    })
}
