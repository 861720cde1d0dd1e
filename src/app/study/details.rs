//! Who played a game, where and when, under which rules, and how it ended.

use jiff::civil::Date;

use super::{Ask, Change, Mode, Request, Study, StudyNotice};
use crate::app::{Command, Context, Input, Notice, cursor};
use crate::game::{Contest, Opening, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Black,
    White,
    Event,
    Round,
    Date,
    Result,
    Rule,
    Opening,
}

/// In the order in which the key goes through them.
const RESULTS: [&str; 4] = ["B+", "W+", "0", ""];

impl Detail {
    /// In the order of their digits, from 1.
    pub const ALL: [Self; 8] = [
        Self::Black,
        Self::White,
        Self::Event,
        Self::Round,
        Self::Date,
        Self::Result,
        Self::Rule,
        Self::Opening,
    ];

    /// The word before its text in line mode.
    pub(super) fn word(self) -> &'static str {
        ["black", "white", "event", "round", "date", "result", "rule", "opening"][self as usize]
    }

    fn property(self) -> &'static str {
        ["PB", "PW", "EV", "RO", "DT", "RE", "RU", "XO"][self as usize]
    }
}

impl Study {
    /// As the file spells it.
    pub fn detail(&self, detail: Detail) -> String {
        self.record.properties(self.record.root()).line(detail.property()).unwrap_or_default()
    }

    /// Says whether the input was one for the list.
    pub(super) fn details_input(
        &mut self,
        selected: usize,
        input: &Input,
        context: &mut Context,
    ) -> Result<bool, Notice> {
        let row = match *input {
            _ if let Some(row) = cursor::scrolled(selected, Detail::ALL.len(), input) => {
                self.mode = Mode::Details(row);
                return Ok(true);
            }
            Input::Command(Command::Accept | Command::Left | Command::Right) => selected,
            Input::Pick(row) if row < Detail::ALL.len() => row,
            Input::Digit(digit @ 1..=8) => usize::from(digit) - 1,
            Input::Study(Request::Typed(Ask::Detail(detail), ref text)) => {
                self.set_detail(detail, text, context)?;
                self.mode = Mode::Details((selected + 1).min(Detail::ALL.len() - 1));
                return Ok(true);
            }
            // A key of the board's would change what the list hides.
            _ => return Ok(true),
        };
        self.mode = Mode::Details(row);
        self.edit_detail(Detail::ALL[row], context).map(|()| true)
    }

    fn edit_detail(&mut self, detail: Detail, context: &mut Context) -> Result<(), Notice> {
        let text = self.detail(detail);
        match detail {
            Detail::Rule => return self.next_rule(context),
            Detail::Result => {
                let stated = self.record.recorded_result().map(|result| result.winner);
                let next = stated.map_or(0, |winner| winner.map_or(3, |stone| stone.index() + 1));
                return self.set_detail(detail, RESULTS[next], context);
            }
            Detail::Opening => {
                let own = self.record.opening().unwrap_or_default();
                let mut later = Opening::ALL.into_iter().skip_while(|&it| it != own).skip(1);
                let next = later.find(|&it| self.fits(it)).unwrap_or_default();
                return self.set_detail(detail, next.id(), context);
            }
            Detail::Date if text.is_empty() => {
                context.ask(Ask::Detail(detail), &context.today.to_string());
            }
            _ => context.ask(Ask::Detail(detail), &text),
        }
        Ok(())
    }

    fn fits(&self, opening: Opening) -> bool {
        Contest::new(Terms { opening, ..Terms::casual(self.record.rules()) }).is_ok()
    }

    pub(super) fn set_detail(
        &mut self,
        detail: Detail,
        text: &str,
        context: &mut Context,
    ) -> Result<(), Notice> {
        let root = self.record.root();
        let properties = match detail {
            Detail::Rule => {
                let rule = text.parse().map_err(|_| StudyNotice::Misspelt)?;
                return self.set_rule(rule, context);
            }
            Detail::Opening => {
                let opening = text.parse().ok().filter(|&it| self.fits(it));
                self.record.with_opening(opening.ok_or(StudyNotice::BadOpening)?)
            }
            Detail::Result if !text.is_empty() => {
                self.record.with_result(text).ok_or(StudyNotice::BadResult)?
            }
            Detail::Date if !text.is_empty() && !is_date(text) => {
                return Err(StudyNotice::BadDate.into());
            }
            _ => self.record.with_text(root, detail.property(), text),
        };
        self.change(Change::Details, context, |record, node| {
            record.annotate(root, properties);
            Ok(node)
        })?;
        self.background.opening_stones =
            crate::coach::Background::of_record(&self.record).opening_stones;
        Ok(())
    }
}

/// As SGF has one: a day, a month or a year.
fn is_date(text: &str) -> bool {
    let whole = ["", "-01", "-01-01"].map(|rest| format!("{text}{rest}"));
    whole.iter().any(|date| date.len() == 10 && date.parse::<Date>().is_ok())
}
