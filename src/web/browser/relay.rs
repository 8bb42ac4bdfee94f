//! The relay, an ntfy server: `EventSource` to listen to a topic, and `fetch` to ask or send.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{JSON, Reflect};
use web_sys::{AbortSignal, EventSource, MessageEvent, RequestInit, Response};

use super::dom;
use crate::app::jobs::{LASTING_SECONDS, RelayError, RelayEvent, RelayMessage, Reply};
use crate::rules::Mark;

const TIMEOUT_MILLIS: u32 = 10_000;
/// The history, and the copies that are held back.
const EVERYTHING: &str = "since=all&scheduled=1";
const DAYS: u64 = LASTING_SECONDS / (24 * 3_600);
const TOO_MANY_REQUESTS: u16 = 429;
/// ntfy's error code for the daily message limit, which shares status 429 with other limits.
const DAILY_LIMIT: f64 = 42_908.0;

/// The relay's address. Only the build can set it, and a build may have no relay.
pub fn address() -> Option<String> {
    dom::setting("relay").filter(|address| !address.is_empty())
}

/// An open subscription to a topic. Dropping it closes the connection.
pub struct Subscription {
    source: EventSource,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.source.close();
    }
}

/// Subscribes to a topic's history and its new messages. Any error is reported as final, and the
/// model reconnects: the browser itself would retry only after some errors.
pub fn listen(topic: &str, reply: impl Fn(Reply) + 'static) -> Option<Subscription> {
    let source = EventSource::new(&format!("{}/{topic}/sse?{EVERYTHING}", address()?)).ok()?;
    let handler = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
        let data = event.data().as_string();
        match (event.type_().as_str(), data) {
            ("error", _) => reply(Reply::Failed),
            // Ignore the browser's own `open` event, which has no data. ntfy's own follows it.
            (_, None) => {}
            ("open", _) => reply(Reply::Relayed(RelayEvent::Opened)),
            (_, Some(json)) => {
                reply(Reply::Relayed(
                    message(&json).map_or(RelayEvent::KeptAlive, RelayEvent::Message),
                ));
            }
        }
    });
    for kind in ["open", "message", "keepalive", "error"] {
        source.add_event_listener_with_callback(kind, handler.as_ref().unchecked_ref()).ok()?;
    }
    Some(Subscription { source, _handler: handler })
}

/// One request, for all that the relay holds on these topics.
pub async fn poll(topics: &[String]) -> Result<Vec<RelayMessage>, RelayError> {
    let path = format!("{}/json?poll=1&{EVERYTHING}", topics.join(","));
    Ok(request(&path, &RequestInit::new()).await?.lines().filter_map(message).collect())
}

pub async fn send(topic: &str, text: &str, copy_by: Option<Mark>) -> Result<(), RelayError> {
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_body(&text.into());
    // `keepalive` lets the request finish while the page closes. `web_sys` has no setter for it.
    Reflect::set(&options, &"keepalive".into(), &true.into()).ok();
    // Without `firebase=no`, the public server also hands each message to Google's push service.
    let path = match copy_by {
        Some(Mark::X) => format!("{topic}/x?firebase=no&delay={DAYS}d"),
        Some(Mark::O) => format!("{topic}/o?firebase=no&delay={DAYS}d"),
        None => format!("{topic}?firebase=no"),
    };
    request(&path, &options).await.map(drop)
}

/// Returns the body of the response.
async fn request(path: &str, options: &RequestInit) -> Result<String, RelayError> {
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MILLIS)));
    let url = format!("{}/{path}", address().ok_or(RelayError::NoRelay)?);
    let response = window().fetch_with_str_and_init(&url, options).await;
    let response: Response = response.map_err(|_| RelayError::Unreachable)?.unchecked_into();
    let body = match response.text() {
        Ok(body) => body.await.ok().and_then(|body| body.as_string()).unwrap_or_default(),
        Err(_) => String::new(),
    };
    match response.status() {
        200..300 => Ok(body),
        TOO_MANY_REQUESTS if field(&body, "code").as_f64() == Some(DAILY_LIMIT) => {
            Err(RelayError::DailyLimit)
        }
        TOO_MANY_REQUESTS => Err(RelayError::Busy),
        _ => Err(RelayError::Refused),
    }
}

fn message(json: &str) -> Option<RelayMessage> {
    Some(RelayMessage {
        text: field(json, "message").as_string()?,
        time: field(json, "time").as_f64()? as u64,
    })
}

fn field(json: &str, name: &str) -> JsValue {
    JSON::parse(json).and_then(|object| Reflect::get(&object, &name.into())).unwrap_or_default()
}
