//! A match as a stored line. See `docs/formats.md`.

use super::local_match::{Delivery, LocalMatch};
use super::text;
use crate::app::storage::{Reader, Writer, escaped, unescaped};
use crate::rules::{ByMark, Mark};

pub fn write_match(local: &LocalMatch, writer: &mut Writer) {
    let LocalMatch { state, side, showing, names, moved_at, delivery, .. } = local;
    let [x, o] = Mark::BOTH.map(|mark| escaped(&names[mark]));
    let link = text::write(state, Some(*side));
    let flags = [
        (local.is_undated, " undated"),
        (local.has_news, " news"),
        (local.is_side_assumed, " assumed"),
        (local.is_removed, " removed"),
        (local.has_lost_an_answer, " crossed"),
        (delivery.is_own, " own"),
        (!delivery.is_sent, " unsent"),
        (delivery.has_copy, " copied"),
    ];
    let mut flags: String =
        flags.into_iter().filter_map(|(is_set, word)| is_set.then_some(word)).collect();
    flags.extend((local.changes_of_side > 0).then(|| format!(" sides={}", local.changes_of_side)));
    writer.line("match", format!("{link} {showing} x={x} o={o} moved={moved_at}{flags}"));
}

pub fn read_matches(reader: &mut Reader) -> Vec<LocalMatch> {
    reader.all("match", read_match)
}

/// Reads one stored match. A line from version 2 ends after the names.
fn read_match(line: &str) -> Option<LocalMatch> {
    let words: Vec<_> = line.split(' ').collect();
    let [link, showing, x, o, ref rest @ ..] = words[..] else { return None };
    let (state, side) = text::read_link(link).ok()??;
    let has = |flag| rest.contains(&flag);
    let mut local = LocalMatch {
        showing: showing.parse().ok()?,
        names: ByMark::new(unescaped(x.strip_prefix("x=")?), unescaped(o.strip_prefix("o=")?)),
        moved_at: rest.first().map_or(Some(0), |word| word.strip_prefix("moved=")?.parse().ok())?,
        is_undated: rest.is_empty() || has("undated"),
        has_news: has("news"),
        is_side_assumed: has("assumed"),
        changes_of_side: rest
            .iter()
            .find_map(|word| word.strip_prefix("sides="))
            .map_or(Ok(0), str::parse)
            .ok()?,
        is_removed: has("removed"),
        has_lost_an_answer: has("crossed"),
        delivery: Delivery { is_own: has("own"), is_sent: !has("unsent"), has_copy: has("copied") },
        state,
        side,
    };
    local.normalize();
    Some(local)
}
