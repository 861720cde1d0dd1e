//! One language's messages.
//!
//! A frame shows a few dozen of them, and parsing them all takes longer than drawing it. So a
//! message is parsed when it is first asked for.

use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use memchr::memmem;

use super::grammar::{inflect, particle};
use crate::store::languages::Language;

pub(super) struct Catalogue {
    source: &'static str,
    parsed: Mutex<Parsed>,
}

struct Parsed {
    bundle: FluentBundle<FluentResource>,
    is_whole: bool,
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        ALL[language.index()].get_or_init(|| Self::new(language.tag(), language.source()))
    }

    /// The tag picks the rules for plurals.
    pub fn new(tag: &str, source: &'static str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks that isolate arguments are control codes to a terminal.
        bundle.set_use_isolating(false);
        let _ = bundle.add_function("PARTICLE", |arguments, _| particle(arguments));
        let _ = bundle.add_function("INFLECT", |arguments, _| inflect(arguments));
        Self { source, parsed: Mutex::new(Parsed { bundle, is_whole: false }) }
    }

    /// `None` if the message is missing, or asks for something that it is not given.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut parsed = self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if !parsed.is_whole && !parsed.bundle.has_message(id) {
            parsed.add(entry(self.source, id).unwrap_or_default());
        }
        match parsed.format(id, arguments) {
            // It may refer to a term or another message, or be laid out in an unusual way.
            None if !parsed.is_whole => {
                parsed.add(self.source);
                parsed.is_whole = true;
                parsed.format(id, arguments)
            }
            text => text,
        }
    }
}

impl Parsed {
    /// A message with a syntax error is left out.
    fn add(&mut self, source: &str) {
        let resource = FluentResource::try_new(source.into());
        self.bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut faults) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut faults);
        faults.is_empty().then(|| text.into())
    }
}

/// The message's lines, which end where another message begins.
fn entry<'a>(source: &'a str, id: &str) -> Option<&'a str> {
    let start = memmem::find(source.as_bytes(), format!("\n{id} =").as_bytes())? + 1;
    let rest = &source[start..];
    let mut line_starts = rest.match_indices('\n').map(|(end, _)| end + 1);
    let next = line_starts.find(|&at| rest[at..].starts_with(|c: char| c.is_ascii_alphabetic()));
    Some(&rest[..next.unwrap_or(rest.len())])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::messages::MESSAGES;

    #[test]
    fn a_message_reads_alone_as_in_its_whole_file() {
        for language in Language::all() {
            let new = || Catalogue::new(language.tag(), "").parsed.into_inner().unwrap();
            let mut whole = new();
            whole.add(language.source());
            for (id, _) in MESSAGES {
                let mut alone = new();
                alone.add(entry(language.source(), id).unwrap());
                let [alone, whole] =
                    [&alone, &whole].map(|it| it.bundle.get_message(id).unwrap().value());
                assert_eq!(alone, whole, "{language} {id}");
            }
        }
    }

    #[test]
    fn the_whole_file_is_parsed_only_for_a_message_that_needs_it() {
        let catalogue = Catalogue::new("en", "\n-term = T\nplain = P\nboth = { plain }{ -term }\n");
        for (id, text, is_whole) in [("plain", "P", false), ("both", "PT", true)] {
            assert_eq!(catalogue.format(id, &FluentArgs::new()).unwrap(), text);
            assert_eq!(catalogue.parsed.lock().unwrap().is_whole, is_whole);
        }
    }
}
