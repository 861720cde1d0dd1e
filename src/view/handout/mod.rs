//! Something to hand out: a page, or one position as a picture. All are drawn from the record's figures.

mod game;
mod page;
mod sheet;

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
pub(crate) use page::MOST_FIGURES;
use page::Page;

use super::theme::{Depth, Theme};
use crate::record::{NodeId, Record};
use crate::store::languages::Language;
use crate::store::themes::ThemeName;
use crate::words::{Words, say};

pub(crate) const ALL_NUMBERS: RangeInclusive<usize> = 1..=usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Kind {
    Html,
    Svg,
    Png,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub language: Language,
    /// For a PNG.
    pub theme: ThemeName,
}

impl Style {
    pub fn words(self) -> Words {
        Words::new(self.language)
    }

    /// A page of the whole record, or a picture of one node. `name` is its file's.
    pub fn of_game(self, kind: Kind, record: &Record, node: NodeId, name: &str) -> Result<Vec<u8>> {
        match kind {
            Kind::Html => self.page(std::slice::from_ref(record), name),
            Kind::Svg | Kind::Png => self.picture(kind, record, node, &ALL_NUMBERS),
        }
    }

    pub fn picture(
        self,
        kind: Kind,
        record: &Record,
        node: NodeId,
        numbers: &RangeInclusive<usize>,
    ) -> Result<Vec<u8>> {
        let game = record.game_at(node).map_err(|why| self.words().error(why))?;
        let figure = record.figure(node, &game, numbers).with_caption(record.caption());
        if kind == Kind::Svg {
            return Ok(figure.to_string().into_bytes());
        }
        let png = super::picture::png(&figure, &Theme::new(self.theme, Depth::True).picture);
        png.with_context(|| say!(self.words(), "convert-cannot-draw"))
    }

    /// Several problems make a sheet. Games follow one another, each with its comments and variations.
    pub fn page(self, records: &[Record], name: &str) -> Result<Vec<u8>> {
        let title = match records {
            [only] => game::title(self.words(), only).unwrap_or(name.into()),
            _ => name.into(),
        };
        let mut page = Page::new(self.language, &title);
        if records.len() > 1 && records.iter().all(sheet::is_problem) {
            sheet::write(&mut page, records, &title)?;
        } else {
            for (record, number) in records.iter().zip(1..) {
                let name = if records.len() > 1 { format!("{name} {number}") } else { name.into() };
                game::write(&mut page, record, &name)?;
            }
        }
        Ok(page.finish().into_bytes())
    }
}
