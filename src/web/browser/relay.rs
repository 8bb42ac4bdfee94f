//! The relay, an ntfy server: `EventSource` to listen to a topic, and `fetch` to ask or send.

use std::cell::OnceCell;
use std::rc::Rc;

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{JSON, Reflect};
use web_sys::{AbortSignal, EventSource, MessageEvent, RequestInit, Response};

use super::dom;
use super::match_tools::{self, MatchTools};
use crate::app::jobs::{Channel, LASTING_SECONDS, RelayError, RelayEvent, RelayMessage, Reply};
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

/// A channel's topic, with what seals and opens its messages.
struct Route {
    topic: String,
    sealing: Option<(MatchTools, String)>,
}

impl Route {
    async fn of(Channel { id, is_sealed }: Channel) -> Result<Self, RelayError> {
        if !is_sealed {
            return Ok(Self { topic: format!("tictactoe-{id}"), sealing: None });
        }
        let tools = match_tools::load().await.ok_or(RelayError::Unreachable)?;
        Ok(Self { topic: tools.topic(&id), sealing: Some((tools, id)) })
    }

    /// The message in one of the relay's events, if that is on this route and can be opened.
    fn message(&self, json: &str) -> Option<RelayMessage> {
        let event = JSON::parse(json).ok()?;
        field(&event, "topic").as_string().filter(|topic| *topic == self.topic)?;
        let body = field(&event, "message").as_string()?;
        let text = match &self.sealing {
            Some((tools, secret)) => tools.open(secret, &body)?,
            None => body,
        };
        Some(RelayMessage { text, time: field(&event, "time").as_f64()? as u64 })
    }
}

/// Subscribes to a channel's history and its new messages, until the result is dropped.
pub fn listen(
    channel: Channel,
    reply: impl Fn(Reply) + 'static,
) -> Rc<OnceCell<Option<Subscription>>> {
    let handle = Rc::new(OnceCell::new());
    let wanted = Rc::downgrade(&handle);
    spawn_local(async move {
        match (Route::of(channel).await, wanted.upgrade()) {
            (Ok(route), Some(handle)) => drop(handle.set(subscribe(route, reply))),
            _ => reply(Reply::Failed),
        }
    });
    handle
}

/// Any error is reported as final, and the model reconnects: the browser itself would retry only after
/// some errors.
fn subscribe(route: Route, reply: impl Fn(Reply) + 'static) -> Option<Subscription> {
    let source =
        EventSource::new(&format!("{}/{}/sse?{EVERYTHING}", address()?, route.topic)).ok()?;
    let handler = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
        let data = event.data().as_string();
        match (event.type_().as_str(), data) {
            ("error", _) => reply(Reply::Failed),
            // Ignore the browser's own `open` event, which has no data. ntfy's own follows it.
            (_, None) => {}
            ("open", _) => reply(Reply::Relayed(RelayEvent::Opened)),
            (_, Some(json)) => {
                reply(Reply::Relayed(
                    route.message(&json).map_or(RelayEvent::KeptAlive, RelayEvent::Message),
                ));
            }
        }
    });
    for kind in ["open", "message", "keepalive", "error"] {
        source.add_event_listener_with_callback(kind, handler.as_ref().unchecked_ref()).ok()?;
    }
    Some(Subscription { source, _handler: handler })
}

/// One request, for all that the relay holds on these channels.
pub async fn poll(channels: Vec<Channel>) -> Result<Vec<RelayMessage>, RelayError> {
    let mut routes = Vec::new();
    for channel in channels {
        routes.push(Route::of(channel).await?);
    }
    let topics: Vec<_> = routes.iter().map(|route| &*route.topic).collect();
    let lines =
        request(&format!("{}/json?poll=1&{EVERYTHING}", topics.join(",")), &RequestInit::new())
            .await?;
    let route_of = |line: &str| routes.iter().find(|route| line.contains(&route.topic));
    Ok(lines.lines().filter_map(|line| route_of(line)?.message(line)).collect())
}

pub async fn send(channel: Channel, text: String, copy_by: Option<Mark>) -> Result<(), RelayError> {
    let Route { topic, sealing } = Route::of(channel).await?;
    let text = match sealing {
        Some((tools, secret)) => tools.seal(&secret, &text).ok_or(RelayError::Unreachable)?,
        None => text,
    };
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_body(&text.into());
    // `keepalive` lets the request finish while the page closes. `web_sys` has no setter for it.
    Reflect::set(&options, &"keepalive".into(), &true.into()).ok();
    // Without `firebase=no`, the public server hands each message to Google's push service. It
    // hands over a delayed one all the same, which is one reason for sealing them.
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
    let code = || field(&JSON::parse(&body).unwrap_or_default(), "code").as_f64();
    let retry_after = || response.headers().get("Retry-After").ok()??.parse().ok();
    match response.status() {
        200..300 => Ok(body),
        TOO_MANY_REQUESTS if code() == Some(DAILY_LIMIT) => Err(RelayError::DailyLimit),
        TOO_MANY_REQUESTS => Err(RelayError::Busy(retry_after().unwrap_or(0))),
        // A server's own fault passes, as when a node is being replaced.
        500.. => Err(retry_after().map_or(RelayError::Unreachable, RelayError::Busy)),
        _ => Err(RelayError::Refused),
    }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
