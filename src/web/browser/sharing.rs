//! The clipboard and the system's share sheet. Plain http has neither.

use leptos::prelude::window;
use leptos::task::spawn_local;
use web_sys::js_sys::Reflect;

use super::address;
use crate::app::screen::SharedLink;
use crate::language::text;

/// The whole address, after any caption or inside a frame's HTML.
pub fn in_full(link: &SharedLink) -> String {
    if link.is_embed_code {
        let address = address::link_to(&format!("embed=1&{}", link.fragment)).replace('&', "&amp;");
        let title = text("start.title");
        return format!(
            r#"<iframe title="{title}" width="320" height="440" src="{address}"></iframe>"#
        );
    }
    let address = address::link_to(&link.fragment);
    link.caption.as_ref().map_or(address.clone(), |caption| format!("{caption} {address}"))
}

fn is_offered(feature: &str) -> bool {
    Reflect::has(&window().navigator(), &feature.into()).unwrap_or(false)
}

/// Starts to copy `text` at once, since Safari allows copying only directly from a click. The
/// future says whether copying worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let promise =
        is_offered("clipboard").then(|| window().navigator().clipboard().write_text(text));
    async {
        match promise {
            Some(promise) => promise.await.is_ok(),
            None => false,
        }
    }
}

pub fn has_share_sheet() -> bool {
    is_offered("share")
}

pub fn open_share_sheet(link: &SharedLink) {
    let data = web_sys::ShareData::new();
    data.set_url(&address::link_to(&link.fragment));
    link.caption.iter().for_each(|caption| data.set_text(caption));
    let promise = window().navigator().share_with_data(&data);
    // Closing the share sheet rejects the promise, which is not an error.
    spawn_local(async { drop(promise.await) });
}
