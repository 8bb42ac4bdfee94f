//! The Moves box, as the player has left it.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paste {
    pub text: String,
    /// Why that text could not be opened.
    pub fault: Option<String>,
}
