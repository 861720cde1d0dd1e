//! One language's messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::grammar::{inflect, particle};
use crate::store::languages::Language;

pub(super) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// It is parsed when it is first asked for.
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        ALL[language.index()].get_or_init(|| Self::parse(language.tag(), language.source()))
    }

    /// The tag picks the rules for plurals. A message with a syntax error is left out.
    pub fn parse(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The marks that isolate arguments are control codes to a terminal.
        bundle.set_use_isolating(false);
        let _ = bundle.add_function("PARTICLE", |arguments, _| particle(arguments));
        let _ = bundle.add_function("INFLECT", |arguments, _| inflect(arguments));
        let resource =
            FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    /// `None` if the message is missing, or asks for something that it is not given.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut faults) = (self.0.get_message(id)?.value()?, Vec::new());
        let text = self.0.format_pattern(pattern, Some(arguments), &mut faults);
        faults.is_empty().then(|| text.into())
    }
}
