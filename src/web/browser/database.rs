//! The library's database, in IndexedDB.

use std::cell::RefCell;

use idb::{
    Database, DatabaseEvent, Error, Factory, KeyPath, KeyRange, Transaction, TransactionMode,
};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Object, Reflect};

use super::address;
use crate::app::storage::{Change, Merged, Rows, place_in_the_list};

const VERSION: u32 = 1;
const GAMES: &str = "games";
const REVIEWS: &str = "reviews";
/// A row's two fields. Games have an index on the first.
const PLACE: &str = "place";
const TEXT: &str = "text";

thread_local! {
    /// The connection, once it has been opened.
    static CONNECTION: RefCell<Option<Database>> = const { RefCell::new(None) };
}

/// Opens the connection ahead of need, so that neither the first move nor the list waits for it.
pub async fn warm_up() {
    begin(TransactionMode::ReadOnly).await.ok();
}

/// Applies changes in one transaction, so that no other tab can come between a read and its write.
/// Reviews can be made again, so they make way if games do not fit.
pub async fn store(changes: &[Change]) -> Option<Vec<Merged>> {
    let has_a_game = changes.iter().any(|change| change.game().is_some());
    match apply(changes).await {
        Err(error) if has_a_game && is_out_of_room(&error) => {
            drop_reviews().await.ok()?;
            apply(changes).await.ok()
        }
        stored => stored.ok(),
    }
}

/// Reads up to `count` rows, each with its place. Games come newest first, from after the place
/// `from`. Reviews are those whose keys begin with `from`.
pub async fn read(rows: Rows, from: &str, count: u32) -> Result<Vec<(String, String)>, Error> {
    let store = begin(TransactionMode::ReadOnly).await?.object_store(name(rows))?;
    let request = match rows {
        Rows::Games => {
            let range = KeyRange::lower_bound(&from.into(), Some(true))?;
            store.index(PLACE)?.get_all(Some(range.into()), Some(count))?
        }
        Rows::Reviews => {
            let end = format!("{from}{}", char::MAX);
            let range = KeyRange::bound(&from.into(), &end.into(), None, None)?;
            store.get_all(Some(range.into()), Some(count))?
        }
    };
    Ok(request.await?.iter().map(|row| (field(row, PLACE), field(row, TEXT))).collect())
}

/// Begins a transaction, on a new connection if the last one has closed. Safari closes the
/// connection of a page that has been in the background.
async fn begin(mode: TransactionMode) -> Result<Transaction, Error> {
    let begin_on = |database: &Database| database.transaction(&[GAMES, REVIEWS], mode);
    if let Some(Ok(transaction)) = CONNECTION.with_borrow(|open| open.as_ref().map(begin_on)) {
        return Ok(transaction);
    }
    let database = open().await?;
    let transaction = begin_on(&database);
    // Another job may have opened a connection meanwhile. Closing that lets its transactions finish.
    CONNECTION.replace(Some(database)).inspect(Database::close);
    transaction
}

async fn open() -> Result<Database, Error> {
    let name = format!("tictactoe:{}", address::folder());
    let mut request = Factory::new()?.open(&name, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // If this fails, so does every transaction, and the page says so.
        event.database().and_then(|database| create_stores(&database)).ok();
    });
    let mut database = request.await?;
    // An open connection would block a later release's upgrade.
    database.on_version_change(|event| drop(event.database().map(|database| database.close())));
    Ok(database)
}

fn create_stores(database: &Database) -> Result<(), Error> {
    database.create_object_store(REVIEWS, Default::default())?;
    let games = database.create_object_store(GAMES, Default::default())?;
    games.create_index(PLACE, KeyPath::new_single(PLACE), None).map(drop)
}

async fn apply(changes: &[Change]) -> Result<Vec<Merged>, Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    let mut all_merged = Vec::new();
    for change in changes {
        match apply_one(&transaction, change).await {
            Ok(merged) => all_merged.push(merged),
            Err(error) => {
                transaction.abort().ok();
                return Err(error);
            }
        }
    }
    commit(transaction).await.map(|()| all_merged)
}

async fn apply_one(transaction: &Transaction, change: &Change) -> Result<Merged, Error> {
    let (rows, key) = change.row();
    let (store, js_key) = (transaction.object_store(name(rows))?, JsValue::from(&key));
    let old = store.get(js_key.clone())?.await?;
    let (text, merged) = change.apply(&old.map(|row| field(&row, TEXT)).unwrap_or_default());
    match merged {
        Merged::Unchanged => {}
        _ if text.is_empty() => store.delete(js_key)?.await?,
        _ => {
            let row = Object::new();
            for (name, value) in [(PLACE, &place_in_the_list(&key, &text)), (TEXT, &text)] {
                Reflect::set(&row, &name.into(), &value.into()).ok();
            }
            store.put(&row, Some(&js_key))?.await?;
        }
    }
    Ok(merged)
}

async fn drop_reviews() -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    transaction.object_store(REVIEWS)?.clear()?.await?;
    commit(transaction).await
}

/// Waits until the transaction is on disk. A full disk shows only now, as an abort.
async fn commit(transaction: Transaction) -> Result<(), Error> {
    let raw = web_sys::IdbTransaction::from(transaction);
    match Transaction::from(raw.clone()).await? {
        result if result.is_committed() => Ok(()),
        _ => Err(raw.error().map_or(Error::DomExceptionNotFound, Error::DomException)),
    }
}

fn is_out_of_room(error: &Error) -> bool {
    matches!(error, Error::DomException(cause) if cause.name() == "QuotaExceededError")
}

const fn name(rows: Rows) -> &'static str {
    match rows {
        Rows::Games => GAMES,
        Rows::Reviews => REVIEWS,
    }
}

fn field(row: &JsValue, name: &str) -> String {
    Reflect::get(row, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}
