//! Sheets: panels that open on request, one at a time.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    Share,
}

impl Sheet {
    /// Also the name of the button that opens it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Settings => "Settings",
            Self::Share => "Share",
        }
    }
}
