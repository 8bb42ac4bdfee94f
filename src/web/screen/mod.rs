//! What every place shows beside the board: the cards, the scores and the status.

mod name_field;
mod player_card;
mod scores;
mod sheet_alert;
mod status;

pub use name_field::rename;
pub use player_card::{PlayerCard, Role};
pub use scores::Scores;
pub use sheet_alert::SheetAlert;
pub use status::Status;
