//! What is remembered about the player, wherever they are in the page.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub has_sound: bool,
    /// Four in a row is suggested only once.
    pub was_offered_four: bool,
}
