//! When something that was failed comes back: soon, and then at growing intervals.

use jiff::ToSpan;
use jiff::civil::Date;

/// The days until the next try, after so many passes. After the last one it is learnt.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Schedule {
    due: Option<Date>,
    passes: usize,
}

impl Schedule {
    pub fn due_on(date: Date) -> Self {
        Self { due: Some(date), passes: 0 }
    }

    pub fn due(self) -> Option<Date> {
        self.due
    }

    pub fn is_due(self, today: Date) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    pub fn fail(&mut self, date: Date) {
        self.wait(date, 0);
    }

    /// A pass before its time shows only that the answer was still in mind.
    pub fn pass(&mut self, date: Date) {
        if self.is_due(date) {
            self.wait(date, self.passes + 1);
        }
    }

    fn wait(&mut self, from: Date, passes: usize) {
        let due = INTERVALS.get(passes).map(|days| from.saturating_add(days.days()));
        *self = Self { due, passes };
    }
}
