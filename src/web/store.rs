//! The store: it holds the model in a signal, hands it each message, and runs its effects.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source};

use super::browser::storage::BrowserStorage;
use super::browser::{address, relay};
use super::effects::Runner;
use crate::app::{Effect, Message, Model, Saver};

#[derive(Clone, Copy)]
pub struct Store {
    model: RwSignal<Model>,
    saver: StoredValue<Saver<BrowserStorage>>,
    runner: Runner,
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
            saver: StoredValue::new(Saver::new(BrowserStorage, &address::folder())),
            runner: Runner::new(),
        }
    }

    /// Reports something that happened. This is the only way to change the model.
    pub fn dispatch(self, message: impl Into<Message>) {
        self.catch_up();
        self.update(message.into());
    }

    fn update(self, message: Message) {
        let effects = self.model.write().update(message);
        for effect in effects {
            match effect {
                Effect::Save => self.save(),
                effect => self.runner.run(effect, move |message| self.dispatch(message)),
            }
        }
    }

    /// Reads the model. A closure in a view that does so runs again when it changes.
    pub fn read<T>(self, read: impl FnOnce(&Model) -> T) -> T {
        self.unsubscribe_on_cleanup();
        read(&self.model.read())
    }

    /// A part of the model, which wakes its readers only when that part changes.
    pub fn select<T>(self, part: impl Fn(&Model) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.read(&part))
    }

    /// Reads the model from an event handler, which follows no signal.
    pub fn peek<T>(self, read: impl FnOnce(&Model) -> T) -> T {
        read(&self.model.read_untracked())
    }

    /// Leptos 0.8 leaves a dropped reader on the signal's list of subscribers, so
    /// every board and sheet that went would leave a little memory behind.
    fn unsubscribe_on_cleanup(self) {
        if let Some(reader) = Observer::get() {
            let signal = ArcRwSignal::from(self.model);
            on_cleanup(move || signal.remove_subscriber(&reader));
        }
    }

    /// Takes over whatever another tab, or the last visit, has saved.
    pub fn catch_up(self) {
        let messages = self.saver.write_value().load_if_changed();
        for message in messages {
            self.update(message);
        }
        if self.saver.read_value().needs_signpost() {
            self.save();
        }
    }

    fn save(self) {
        let worked = self.peek(|model| self.saver.write_value().save(model).is_ok());
        if self.peek(|model| model.browser.can_save != worked) {
            self.update(Message::Saved(worked));
        }
    }
}
