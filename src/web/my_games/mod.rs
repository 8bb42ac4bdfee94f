//! The sheet My games: the statistics, the list, and Export and Import.

mod file;
mod list;
mod statistics;

use leptos::prelude::*;

use file::ExportAndImport;
use list::List;
use statistics::AllStatistics;

#[component]
pub fn MyGames() -> impl IntoView {
    view! {
        <ExportAndImport />
        <AllStatistics />
        <List />
    }
}
