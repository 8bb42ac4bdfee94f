//! What the worker makes of a record, as text for the page. The readers are a twentieth of the
//! program, so they are in the worker, which a playable board does not wait for.
//!
//! A reply is `!` and the cause of a refusal, or else the parts of the game, with NUL between them.
//! No record that opens has a NUL.

use super::error::RecordError;
use super::record::OpenedRecord;
use super::remarks::Remarks;
use crate::formats::link::{self, Link};
use crate::formats::phrase::Phrase;
use crate::rules::{ByMark, Mark};
use crate::series::Stated;

pub type Reading = Result<Box<OpenedRecord>, Phrase>;

pub fn write(reading: Result<OpenedRecord, RecordError>) -> String {
    match reading {
        Ok(OpenedRecord { game, names, ending, stated, remarks }) => {
            let (link, remarks) =
                (link::write(&Link { ending, ..Link::new(game) }), remarks.0.to_string());
            [&*link, &remarks, &names[Mark::X], &names[Mark::O], &stated.date, &stated.rule]
                .join("\0")
        }
        Err(error) => format!("!{}", error.phrase().0),
    }
}

/// `None` if the reply is malformed.
pub fn read(reply: &str) -> Option<Reading> {
    if let Some(cause) = reply.strip_prefix('!') {
        return Some(Err(Phrase(cause.into())));
    }
    let [link, remarks, x, o, date, rule] = reply.split('\0').collect::<Vec<_>>()[..] else {
        return None;
    };
    let Link { game, ending, .. } = link::read(link).ok()??;
    Some(Ok(Box::new(OpenedRecord {
        ending: game.ending().or(ending),
        game,
        names: ByMark::new(x.into(), o.into()),
        stated: Stated { date: date.into(), rule: rule.into() },
        remarks: Remarks(remarks.parse().ok()?),
    })))
}
