//! What the places show beside the board: the cards and the status.

mod game_field;
mod name_field;
mod player_card;
mod rule_field;
mod status;

pub use game_field::GameField;
pub use name_field::NameField;
pub use player_card::PlayerCard;
pub use rule_field::RuleField;
pub use status::Status;
