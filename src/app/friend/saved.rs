//! A match as a stored line. See `docs/formats.md`.

use super::record::{Delivery, Record};
use super::text;
use crate::app::storage::{Reader, Writer, escaped, unescaped};
use crate::rules::{ByMark, Mark};

pub fn write_record(record: &Record, writer: &mut Writer) {
    let Record { state, side, showing, names, moved_at, delivery, .. } = record;
    let [x, o] = Mark::BOTH.map(|mark| escaped(&names[mark]));
    let link = text::write(state, Some(*side));
    let flags = [
        (record.is_undated, " undated"),
        (record.has_news, " news"),
        (delivery.is_own, " own"),
        (!delivery.is_sent, " unsent"),
        (delivery.has_copy, " copied"),
    ];
    let flags: String =
        flags.into_iter().filter_map(|(is_set, word)| is_set.then_some(word)).collect();
    writer.line("match", format!("{link} {showing} x={x} o={o} moved={moved_at}{flags}"));
}

pub fn read_records(reader: &mut Reader) -> Vec<Record> {
    reader.all("match", read_record)
}

/// Version 2 ends after the names.
fn read_record(line: &str) -> Option<Record> {
    let words: Vec<_> = line.split(' ').collect();
    let [link, showing, x, o, ref rest @ ..] = words[..] else { return None };
    let (state, side) = text::read_link(link).ok()??;
    let has = |flag| rest.contains(&flag);
    let mut record = Record {
        showing: showing.parse().ok()?,
        names: ByMark::new(unescaped(x.strip_prefix("x=")?), unescaped(o.strip_prefix("o=")?)),
        moved_at: rest.first().map_or(Some(0), |word| word.strip_prefix("moved=")?.parse().ok())?,
        is_undated: rest.is_empty() || has("undated"),
        has_news: has("news"),
        delivery: Delivery { is_own: has("own"), is_sent: !has("unsent"), has_copy: has("copied") },
        state,
        side,
    };
    record.settle();
    Some(record)
}
