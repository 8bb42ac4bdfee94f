//! The relay, an ntfy server: `EventSource` to listen to a topic, and `fetch` to send to it.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{JSON, Reflect};
use web_sys::{AbortSignal, EventSource, MessageEvent, RequestInit, Response};

use super::dom;
use crate::app::jobs::{RelayError, RelayEvent, Reply};

const SENDING_MILLIS: u32 = 10_000;
const TOO_MANY_REQUESTS: u16 = 429;
/// ntfy's own code, which tells that limit from its others.
const DAILY_LIMIT: f64 = 42_908.0;

/// Only the build can name a relay, and it may name none.
pub fn address() -> Option<String> {
    dom::setting("relay").filter(|address| !address.is_empty())
}

/// Dropping this closes the connection.
pub struct Listening {
    source: EventSource,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.source.close();
    }
}

/// Hears the topic's whole history, and then what is new. An error is final: the
/// browser itself would try again after some but not others, so the model does after all.
pub fn listen(topic: &str, reply: impl Fn(Reply) + 'static) -> Option<Listening> {
    let source = EventSource::new(&format!("{}/{topic}/sse?since=all", address()?)).ok()?;
    let handler = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
        let data = event.data().as_string();
        match (event.type_().as_str(), data) {
            ("error", _) => reply(Reply::Failed),
            // The browser's own `open` has no data. ntfy's follows it.
            (_, None) => {}
            ("open", _) => reply(Reply::Relayed(RelayEvent::Opened)),
            (_, Some(json)) => {
                let text = field(&json, "message").as_string();
                reply(Reply::Relayed(text.map_or(RelayEvent::KeptAlive, RelayEvent::Message)));
            }
        }
    });
    for kind in ["open", "message", "keepalive", "error"] {
        source.add_event_listener_with_callback(kind, handler.as_ref().unchecked_ref()).ok()?;
    }
    Some(Listening { source, _handler: handler })
}

pub async fn send(topic: &str, text: &str) -> Result<(), RelayError> {
    let request = RequestInit::new();
    request.set_method("POST");
    request.set_body(&text.into());
    request.set_signal(Some(&AbortSignal::timeout_with_u32(SENDING_MILLIS)));
    // Otherwise the public server also hands each message to Google's push service.
    let url = format!("{}/{topic}?firebase=no", address().ok_or(RelayError::NoRelay)?);
    let response = window().fetch_with_str_and_init(&url, &request).await;
    let response: Response = response.map_err(|_| RelayError::Unreachable)?.unchecked_into();
    let body = match response.text() {
        Ok(body) => body.await.ok().and_then(|body| body.as_string()).unwrap_or_default(),
        Err(_) => String::new(),
    };
    match response.status() {
        200..300 => Ok(()),
        TOO_MANY_REQUESTS if field(&body, "code").as_f64() == Some(DAILY_LIMIT) => {
            Err(RelayError::DailyLimit)
        }
        TOO_MANY_REQUESTS => Err(RelayError::Busy),
        _ => Err(RelayError::Refused),
    }
}

fn field(json: &str, name: &str) -> JsValue {
    JSON::parse(json).and_then(|object| Reflect::get(&object, &name.into())).unwrap_or_default()
}
