//! The sheet My games: the statistics, the list, and Export and Import.

mod file;
mod filter;
mod list;
mod statistics;

use leptos::prelude::*;

use super::controls::WayBack;
use super::store::use_store;
use crate::app::my_games::Message;
use crate::language::text;
use file::ExportAndImport;
use filter::Filter;
use list::List;
use statistics::AllStatistics;

#[component]
pub fn MyGames() -> impl IntoView {
    let has_deleted = use_store().select(|model| model.my_games_view().has_deleted());
    view! {
        <List>
            <div class="group">
                <Filter />
                <AllStatistics />
            </div>
        </List>
        <div class="sheet-foot">
            <Show when=move || has_deleted.get()>
                <WayBack said=text("mine.deleted") key="button.undo-delete" sends=Message::UndoDelete />
            </Show>
            <ExportAndImport />
        </div>
    }
}
