//! Sheets: panels that open on request, one at a time.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Games,
    Custom,
    Settings,
    Share,
    Invite,
    SendMove,
}

impl Sheet {
    /// Also the name of the button that opens it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Games => "Games",
            Self::Custom => "Custom board",
            Self::Invite => "Invite a friend",
            Self::SendMove => "Send your move",
            Self::Settings => "Settings",
            Self::Share => "Share",
        }
    }
}
