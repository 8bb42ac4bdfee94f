//! The page's words, at the paths that release 1.0 gave them.

pub use crate::app::board::wording::signed;

/// Words for hints, overlays and review.
pub mod advice {
    pub use crate::app::board::reasons::hint;
    pub use crate::app::board::wording::{priority, sums, verdict, verdict_in_brief};
    pub use crate::app::review::wording::progress as review_progress;
    pub use crate::compat::english::{PRIORITIES_LEGEND, SEEKING_HINT, SUMS_LEGEND, overlay};
    pub use crate::compat::marks::{mistake, outcomes_legend, review_step, sums_through_legend};
}

/// Words for what went wrong.
pub mod notices {
    pub use crate::app::play::wording::bad_size;
    pub use crate::compat::english::{
        CANNOT_SAVE, COPIED, COPY_BY_HAND, DAMAGED_SAVE, LONG_NAME, NEWER_SAVE, NEWER_TAB,
        NO_ADVICE, SEND_LINK, WEAKER_MOVE, bad_link,
    };
}

/// Words for the game itself.
pub mod play {
    pub use crate::app::board::wording::{aiming, cell, preset, rule, size};
    pub use crate::app::play::wording::help_line as aside;
    pub use crate::compat::english::{name, status};
    pub use crate::compat::marks::last_move;
}
