mod devices;
mod file;
mod keeping;

use crate::app::storage::Rows;
use crate::app::storage::game_line::GameKey;
use crate::app::tests::page::*;

fn open_the_list(page: &mut Page) -> Vec<GameKey> {
    page.send(Navigation::Chosen(Choice::MyGames));
    page.model.my_games.games().map(|game| game.key).collect()
}

fn export(page: &mut Page) -> String {
    let effects = page.send(my_games::Message::Export);
    let [Effect::Download("txt", file)] = &effects[..] else { panic!("{effects:?}") };
    file.clone()
}

/// Returns what the sheet then says.
fn import(page: &mut Page, file: &str) -> String {
    open_the_list(page);
    page.send(my_games::Message::FileRead(Ok(file.into())));
    let said = page.alert_in_sheet().unwrap_or(page.model.import_report());
    page.send(Navigation::CloseSheet);
    said
}

fn carry(from: &mut Page, to: &mut Page) -> String {
    import(to, &export(from))
}
