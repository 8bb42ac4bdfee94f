//! The icons, as SVG paths on a square of 24.

use leptos::prelude::*;

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

pub const NEW_GAME: &str = "M12 5v14M5 12h14";
pub const RESTART: &str = "M5 13a7 7 0 1 0 2-5.9L4.5 9.5M4.5 4.5v5h5";
pub const UNDO: &str = "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11";
pub const REDO: &str = "M15 5l4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13";
pub const HINT: &str = "M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4";
pub const REVIEW: &str = "M10.5 4.5a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5";
pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8";
pub const SETTINGS: &str =
    "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
pub const PREVIOUS: &str = "M15 6l-6 6 6 6";
pub const NEXT: &str = "M9 6l6 6-6 6";
pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
pub const PENCIL: &str = "M3 21l1.5-6L17 2.5 21.5 7 9 19.5zM14 6l4 4";
pub const GAMES: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
pub const RESIGN: &str = "M6 21V4h12l-3 4.5 3 4.5H6";
pub const BACK: &str = "M11 6l-6 6 6 6M5 12h14";
pub const SHOW: &str = "M8 5l11 7-11 7z";
pub const OPEN: &str = "M3.5 19V5h6l2 2.5h9V19z";
pub const TODAY: &str = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
pub const DELETE: &str = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13";
pub const LIST: &str = "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01";
pub const REMIND: &str = "M6 17V11a6 6 0 0 1 12 0v6M4 17h16M10 20.5h4";
