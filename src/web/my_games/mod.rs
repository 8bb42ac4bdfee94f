//! The sheet My games: the record, the list, and Export and Import.

mod file;
mod list;
mod records;

use leptos::prelude::*;

use file::ExportAndImport;
use list::List;
use records::Records;

#[component]
pub fn MyGames() -> impl IntoView {
    view! {
        <ExportAndImport />
        <Records />
        <List />
    }
}
