//! The languages, and their messages in Fluent's format.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Values;

const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A place in `LANGUAGES`.
#[derive(Clone, Copy)]
pub(crate) struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);

    /// The language with the longest tag that starts `wanted`, so `hi` for `hi-IN`.
    pub fn of(wanted: &str) -> Language {
        let starts_it = |tag: &str| {
            let (start, rest) = wanted.trim().split_at_checked(tag.len()).unwrap_or_default();
            start.eq_ignore_ascii_case(tag) && (rest.is_empty() || rest.starts_with(['-', '_']))
        };
        let found = LANGUAGES.iter().enumerate().filter(|(_, (tag, _))| starts_it(tag));
        found.max_by_key(|(_, (tag, _))| tag.len()).map_or(Language::ENGLISH, |(index, _)| Language(index))
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[self.0].get_or_init(|| {
            const TESTED: &str = "a test reads every language";
            let (tag, messages) = LANGUAGES[self.0];
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect(TESTED)]);
            // Invisible direction marks show as boxes in many games' fonts.
            bundle.set_use_isolating(false);
            bundle.add_resource(FluentResource::try_new(messages.into()).expect(TESTED)).expect(TESTED);
            bundle
        })
    }

    /// The message named `code`. `names` are the tiles in it.
    pub fn say(self, code: &str, values: Values, names: &[(&'static str, &str)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(code).and_then(|message| message.value()).expect("every code has a message");
        let mut arguments = FluentArgs::with_capacity(values.len() + names.len());
        values.iter().for_each(|&(name, value)| arguments.set(name, value));
        names.iter().for_each(|&(name, text)| arguments.set(name, text));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{code}: {errors:?}");
        text
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::pb::{FaultCode, ReasonCode, ScoreItemCode};

    /// Each message's name, and the arguments that it uses.
    fn arguments(messages: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        fn word(text: &str) -> &str {
            text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or("")
        }
        let (mut found, mut name) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in messages.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            name = if line.starts_with(' ') { name } else { word(line) };
            found.entry(name).or_default().extend(line.split('$').skip(1).map(word));
        }
        found
    }

    #[test]
    fn every_code_has_a_message_in_every_language() {
        let reasons = (1..).map_while(|number| Some(ReasonCode::try_from(number).ok()?.as_str_name()));
        let faults = (1..).map_while(|number| Some(FaultCode::try_from(number).ok()?.as_str_name()));
        let items = (1..).map_while(|number| Some(ScoreItemCode::try_from(number).ok()?.as_str_name()));
        for code in reasons.chain(faults).chain(items) {
            for (index, (tag, _)) in LANGUAGES.iter().enumerate() {
                assert!(Language(index).bundle().has_message(code), "{tag} lacks {code}");
            }
        }
    }

    #[test]
    fn every_language_has_the_messages_and_arguments_of_english() {
        let english = arguments(LANGUAGES[0].1);
        assert!(english["REASON_CODE_MORE_OUTS"].contains("versus_live"));
        for (tag, messages) in LANGUAGES {
            let own = arguments(messages);
            assert!(own.keys().eq(english.keys()), "{tag}");
            english.iter().for_each(|(name, wanted)| assert_eq!(&own[name], wanted, "{name} in {tag}"));
            let is_direction_mark =
                |c| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            assert!(!messages.contains(is_direction_mark), "{tag}");
        }
    }
}
