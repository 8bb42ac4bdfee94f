//! How each day's puzzle went.
//!
//! A date is a count of days since 1 January 1970 on the player's own calendar. So neither daylight
//! saving nor a change of time zone can split a day or join two.

use crate::app::storage::{Reader, Writer};

/// The most days by which flying west can set the date back.
const MAX_DAYS_BACK: usize = 2;
const MOST_SQUARES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(Vec<Day>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    date: usize,
    is_solved: bool,
    pub was_shown: bool,
    pub was_hinted: bool,
    /// An id for each wrong try, so that two devices' tries add up.
    wrong_tries: Vec<u32>,
}

impl Day {
    /// A square for each try, such as 🟥💡🟩. It does not give the answer away.
    pub fn symbols(&self) -> String {
        let wrong = match self.wrong_tries.len() {
            few @ ..=MOST_SQUARES => "🟥".repeat(few),
            many => format!("🟥×{many} "),
        };
        let (hint, shown) =
            (if self.was_hinted { "💡" } else { "" }, if self.was_shown { "👀" } else { "" });
        format!("{wrong}{hint}{shown}🟩")
    }

    /// A day whose puzzle has been shown cannot be solved any more.
    pub const fn note_solve(&mut self) {
        self.is_solved = !self.was_shown;
    }

    pub fn note_wrong_try(&mut self, now: u64) {
        self.wrong_tries
            .push((now as u32).wrapping_mul(100).wrapping_add(self.wrong_tries.len() as u32));
    }
}

impl Days {
    pub fn solved(&self, date: usize) -> Option<&Day> {
        self.0.iter().find(|day| day.date == date && day.is_solved)
    }

    pub fn was_shown(&self, date: usize) -> bool {
        self.0.iter().any(|day| day.date == date && day.was_shown)
    }

    /// The day with this date, created if it is new. `None` once it is solved: its result is then
    /// final.
    pub fn unsolved_mut(&mut self, date: usize) -> Option<&mut Day> {
        if self.0.iter().all(|day| day.date != date) {
            self.0.push(Day { date, ..Day::default() });
        }
        self.0.iter_mut().find(|day| day.date == date && !day.is_solved)
    }

    /// How many days in a row are solved. Yesterday's streak stands until today is over.
    pub fn streak(&self, today: usize) -> usize {
        let ends = today.saturating_sub(1)..=today + MAX_DAYS_BACK;
        ends.map(|end| self.run_to(end)).max().unwrap_or(0)
    }

    pub fn run_to(&self, end: usize) -> usize {
        (0..=end).rev().take_while(|&date| self.solved(date).is_some()).count()
    }

    pub fn merge(&mut self, other: Self) {
        for theirs in other.0 {
            if let Some(day) = self.unsolved_mut(theirs.date) {
                day.wrong_tries.retain(|id| !theirs.wrong_tries.contains(id));
                day.wrong_tries.extend(theirs.wrong_tries);
                day.is_solved = theirs.is_solved;
                day.was_shown |= theirs.was_shown;
                day.was_hinted |= theirs.was_hinted;
            }
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        for Day { date, is_solved, was_shown, was_hinted, wrong_tries } in &self.0 {
            let tries: String = wrong_tries.iter().map(|each| format!(" {each}")).collect();
            writer.line("day", format_args!("{date} {is_solved} {was_shown}{tries}"));
            if *was_hinted {
                writer.line("hinted", date);
            }
        }
    }

    pub fn read(reader: &mut Reader) -> Self {
        let hinted = reader.all("hinted", |date| date.parse().ok());
        Self(reader.all("day", |text| {
            let mut words = text.split(' ');
            let date = words.next()?.parse().ok()?;
            Some(Day {
                date,
                was_hinted: hinted.contains(&date),
                is_solved: words.next()?.parse().ok()?,
                was_shown: words.next()?.parse().ok()?,
                wrong_tries: words.map(|word| word.parse().ok()).collect::<Option<_>>()?,
            })
        }))
    }
}
