//! The languages, and their messages in Fluent's format.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use rummy_core::{Rules, notation};

use super::Values;

const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy)]
pub(crate) struct Language {
    /// A place in `LANGUAGES`.
    index: usize,
    says_cards: bool,
    marks_tiles: bool,
}

impl Language {
    pub const ENGLISH: Language = Language { index: 0, says_cards: false, marks_tiles: false };

    /// The best that there is of a list such as a browser's `Accept-Language`: `fr,hi-IN;q=0.8,en;q=0.5` gives `hi`.
    pub fn of(wanted: &str) -> Language {
        let weighed = |choice: &str| {
            let (tag, weight) = choice.split_once(';').unwrap_or((choice, ""));
            let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok()).unwrap_or(1.0f32);
            Language::index_of(tag.trim()).filter(|_| weight > 0.0).map(|index| (index, weight))
        };
        let best = wanted.rsplit(',').filter_map(weighed).max_by(|a, b| a.1.total_cmp(&b.1));
        let index = best.map_or(0, |(index, _)| index);
        Language { index, marks_tiles: wanted.ends_with("-x-tiles"), ..Language::ENGLISH }
    }

    /// The language with the longest tag that starts `wanted`, so `hi` for `hi-IN`.
    fn index_of(wanted: &str) -> Option<usize> {
        let starts_it = |tag: &str| {
            let (start, rest) = wanted.split_at_checked(tag.len()).unwrap_or_default();
            start.eq_ignore_ascii_case(tag) && (rest.is_empty() || rest.starts_with(['-', '_']))
        };
        (0..LANGUAGES.len())
            .filter(|&index| starts_it(LANGUAGES[index].0))
            .max_by_key(|&index| LANGUAGES[index].0.len())
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.index].0
    }

    /// A tile as a text names it. The page asks for `-x-tiles`, and draws what it finds in braces.
    pub fn tile(self, spelling: &str) -> Cow<'_, str> {
        // Tags are for the caller's code, not for a player to read.
        let (face, _) = notation::face_and_tag(spelling);
        if self.marks_tiles && !face.is_empty() { format!("{{{face}}}").into() } else { face.into() }
    }

    /// Those who play with aces and kings call them cards.
    pub fn under(self, rules: &Rules) -> Language {
        Language { says_cards: rules.letter_ranks, ..self }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[self.index].get_or_init(|| {
            const TESTED: &str = "a test reads every language";
            let (tag, messages) = LANGUAGES[self.index];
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
        let mut arguments = FluentArgs::with_capacity(1 + values.len() + names.len());
        arguments.set("game", if self.says_cards { "cards" } else { "tiles" });
        values.iter().for_each(|&(name, value)| arguments.set(name, value));
        // A reason has few of the names that it could have, and each costs time here.
        names.iter().filter(|(_, text)| !text.is_empty()).for_each(|&(name, text)| arguments.set(name, text));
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
    use crate::pb::{FaultCode, ScoreItemCode};

    /// The arguments of each message in upper case, with those of its parts. A language need not tell tiles from cards.
    fn arguments(messages: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        fn word(text: &str) -> &str {
            text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or("")
        }
        let (mut found, mut name) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in messages.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            name = if line.starts_with(' ') { name } else { word(line) };
            let parts: Vec<&str> =
                line.split("{ ").filter_map(|rest| found.get(word(rest))).flatten().copied().collect();
            found
                .entry(name)
                .or_default()
                .extend(line.split('$').skip(1).map(word).filter(|&name| name != "game").chain(parts));
        }
        found.retain(|name, _| name.starts_with(|c: char| c.is_ascii_uppercase()));
        found
    }

    #[test]
    fn every_code_has_a_message() {
        macro_rules! codes {
            ($($name:ident)+) => { [$(crate::pb::ReasonCode::$name.as_str_name()),+] };
        }
        let faults = (1..).map_while(|number| Some(FaultCode::try_from(number).ok()?.as_str_name()));
        let items = (1..).map_while(|number| Some(ScoreItemCode::try_from(number).ok()?.as_str_name()));
        for code in faults.chain(items).chain(rummy_search::with_topics!(codes)) {
            assert!(Language::ENGLISH.bundle().has_message(code), "{code}");
        }
    }

    #[test]
    fn every_language_has_the_messages_of_english_and_no_other_arguments() {
        let english = arguments(LANGUAGES[0].1);
        assert!(english["REASON_CODE_OPEN_IS_COPY"].contains("taken"));
        for (index, (tag, messages)) in LANGUAGES.iter().enumerate() {
            let own = arguments(messages);
            assert!(own.keys().eq(english.keys()), "{tag}");
            for (name, wanted) in &english {
                assert!(Language { index, ..Language::ENGLISH }.bundle().has_message(name));
                assert_eq!(&own[name], wanted, "{name} in {tag}");
            }
            let is_direction_mark =
                |c| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            assert!(!messages.contains(is_direction_mark), "{tag}");
        }
    }
}
