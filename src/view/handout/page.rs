//! One self-contained HTML page. Only this file writes markup around text, and it escapes all of it.

use std::fmt::Write;

use anyhow::{Result, ensure};

use crate::record::as_markup;
use crate::record::figure::Figure;
use crate::store::languages::Language;
use crate::words::{Words, say};

/// About 100 MB, which a browser still opens.
pub(crate) const MOST_FIGURES: usize = 20_000;

pub(super) struct Page {
    pub words: Words,
    html: String,
    figures: usize,
}

impl Page {
    pub fn new(language: Language, title: &str) -> Self {
        let html = format!(
            "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n",
            language.tag(),
            as_markup(title),
            include_str!("../../../assets/page.css")
        );
        Self { words: Words::new(language), html, figures: 0 }
    }

    pub fn finish(self) -> String {
        self.html + "</body>\n</html>\n"
    }

    /// An element of this class around what `fill` writes.
    pub fn within<T>(
        &mut self,
        tag: &'static str,
        class: &'static str,
        fill: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let _ = writeln!(self.html, "<{tag} class=\"{class}\">");
        let filled = fill(self);
        let _ = writeln!(self.html, "</{tag}>");
        filled
    }

    /// An element that holds this text, unless there is none.
    pub fn text(&mut self, tag: &'static str, class: &'static str, text: &str) {
        if !text.is_empty() {
            let _ = writeln!(
                self.html,
                "<{tag} class=\"{class}\" dir=\"auto\">{}</{tag}>",
                as_markup(text)
            );
        }
    }

    /// A heading that [`Self::link`] can lead to.
    pub fn anchor(&mut self, Anchor(kind, number): Anchor, text: &str) {
        let _ = writeln!(self.html, "<h3 id=\"{kind}{number}\">{}</h3>", as_markup(text));
    }

    pub fn link(&mut self, class: &'static str, Anchor(kind, number): Anchor, text: &str) {
        let _ = writeln!(
            self.html,
            "<p class=\"{class}\"><a href=\"#{kind}{number}\">{}</a></p>",
            as_markup(text)
        );
    }

    pub fn figure(&mut self, mut figure: Figure, title: &str) -> Result<()> {
        self.figures += 1;
        ensure!(
            self.figures <= MOST_FIGURES,
            say!(self.words, "page-too-long", count = MOST_FIGURES)
        );
        figure.title = title.into();
        Ok(write!(self.html, "{figure}")?)
    }

    pub fn figures(&self) -> usize {
        self.figures
    }
}

/// A kind of place in the page, and its number.
#[derive(Clone, Copy)]
pub(super) struct Anchor(pub &'static str, pub usize);
