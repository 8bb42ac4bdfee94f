//! A button that the model puts on offer, beside the status or in the toolbar.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control<Message> {
    /// The message key of the button's label.
    pub key: &'static str,
    pub sends: Message,
    /// Whether this button is what to do next, and so the darkest thing on the screen.
    pub is_primary: bool,
}

impl<Message> Control<Message> {
    pub fn new(key: &'static str, sends: impl Into<Message>) -> Self {
        Self { key, sends: sends.into(), is_primary: false }
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }
}
