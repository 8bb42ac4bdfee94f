//! The store: it holds the model in a signal, hands it each message, and runs its effects.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source};

use super::browser::{date, dom, relay};
use super::effects::EffectRunner;
use crate::app::{Message, Model, save};

#[derive(Clone, Copy)]
pub struct Store {
    model: RwSignal<Model>,
    runner: EffectRunner,
}

/// The store, for any component.
pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new() -> Self {
        Self {
            model: RwSignal::new(Model::new(
                getrandom::u64().unwrap_or(0),
                relay::address().is_some(),
            )),
            runner: EffectRunner::new(),
        }
    }

    /// Sends the model a message. This is the only way to change the model.
    pub fn dispatch(self, message: impl Into<Message>) {
        // Another tab may have moved in the instant before its `storage` event.
        let mut messages = self.runner.storage_sync.write_value().load(save::PLAY);
        messages.push(message.into());
        self.apply(messages);
    }

    /// Loads whatever another tab, or the last visit, has saved.
    pub fn catch_up(self) {
        let messages = self.runner.storage_sync.write_value().load_all();
        self.apply(messages);
    }

    fn apply(self, messages: Vec<Message>) {
        for message in messages {
            let effects = self.model.write_untracked().update(message, date::now());
            for effect in effects {
                self.runner.run(effect, move |message| self.dispatch(message));
            }
            // Only now, so that jobs get under way before the page is drawn again, and not after.
            self.model.notify();
        }
        dom::keep_the_focus();
        let news = self.runner.storage_sync.write_value().flush();
        if let Some(news) = news {
            self.apply(vec![news]);
        }
    }

    /// Whether the toolbar has only just changed by itself, and so takes no tap.
    pub fn is_toolbar_held(self) -> bool {
        self.runner.is_toolbar_held.get()
    }

    /// Reads the model. A view's closure that calls this runs again when the model changes.
    pub fn read<T>(self, read: impl FnOnce(&Model) -> T) -> T {
        unsubscribe_on_cleanup(ArcRwSignal::from(self.model));
        read(&self.model.read())
    }

    /// A part of the model, which wakes its readers only when that part changes.
    pub fn select<T>(self, part: impl Fn(&Model) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.read(&part))
    }

    /// Reads the model without subscribing to it, as an event handler should.
    pub fn peek<T>(self, read: impl FnOnce(&Model) -> T) -> T {
        read(&self.model.read_untracked())
    }
}

/// Leptos 0.8 keeps a dropped reader among the subscribers of a signal or a memo. Without this, each
/// reader that is shorter-lived than its source would leak a little memory.
pub fn unsubscribe_on_cleanup(source: impl Source + Send + Sync + 'static) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}
