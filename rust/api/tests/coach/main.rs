//! The hints of played rounds: what they state is true, and they read as a coach speaks.

mod facts;
mod hints;
#[allow(dead_code)]
#[path = "../../../core/tests/exact/reference.rs"]
mod reference;
#[allow(dead_code)]
#[path = "../../../core/tests/exact/winning_hands.rs"]
mod winning_hands;

use std::collections::BTreeMap;

use facts::Checker;
use hints::{Hint, under_house_rules, under_presets};
use rummy_api::pb::{ReasonCode as Code, Stance};
use rummy_core::{Game, Hand, notation};

/// `RUMMY_SOLVER_SOAK=100` takes a hundred times as many.
fn soaked(count: usize) -> usize {
    count * std::env::var("RUMMY_SOLVER_SOAK").map_or(1, |times| times.parse().unwrap())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', ':', '%', '।']).map(|word| word.trim_end_matches('.'))
}

fn is_tile(word: &&str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || c.is_ascii_uppercase()) && notation::tile(word).is_ok()
}

#[test]
fn every_stated_fact_is_the_reference_solvers() {
    let (mut confirmed, mut wrong) = (BTreeMap::<Code, u32>::new(), BTreeMap::new());
    let presets = (0..).flat_map(under_presets).take(soaked(2_000));
    for (index, hint) in presets.chain((0..).flat_map(under_house_rules).take(soaked(1_500))).enumerate() {
        let game = Game::new(hint.rules, Some(hint.wild.indicates()));
        let distance = game.distance(&Hand::new(hint.hand.iter().copied(), &hint.rules).unwrap());
        let checker = Checker::new(&hint, distance <= 2 && index % 9 == 0);
        for (rank, explained) in hint.moves.iter().enumerate() {
            for reason in &explained.reasons {
                match checker.confirms(explained, reason, rank == 0) {
                    Some(true) => *confirmed.entry(reason.code()).or_default() += 1,
                    Some(false) => {
                        let Hint { hand, wild, table, .. } = &hint;
                        let place = format!("{hand:?}, wild {wild}, open {:?}", table.open_pile.last());
                        wrong.insert(reason.code(), format!("{:?} of {place}: {}", explained.discard, reason.message));
                    }
                    None => {}
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(confirmed.len() >= 45, "{confirmed:?}");
}

#[test]
fn a_hint_says_only_what_its_data_holds_and_argues_for_the_advice() {
    for hint in (0..).flat_map(under_presets).take(soaked(1_500)).chain((0..20).flat_map(under_house_rules)) {
        assert!(hint.moves[0].close);
        for explained in &hint.moves {
            assert_eq!(explained.reasons[0].stance() == Stance::For, explained.close, "{explained:#?}");
            for reason in &explained.reasons {
                let grouped = reason.groups.iter().flat_map(|group| &group.tiles);
                let needed = reason.needs.iter().map(|need| &need.tile);
                let data: Vec<&String> =
                    reason.tiles.iter().chain(grouped).chain(needed).chain([&reason.versus]).collect();
                assert!(
                    words(&reason.message).filter(is_tile).all(|word| data.iter().any(|tile| *tile == word)),
                    "{reason:#?}"
                );
                let mut numbers = words(&reason.message).filter_map(|word| word.parse::<f64>().ok());
                assert!(numbers.all(|number| reason.values.values().any(|&value| value == number)), "{reason:#?}");
                assert!(!reason.message.contains("  ") && reason.message.trim() == reason.message, "{reason:#?}");
            }
        }
        let summary = &hint.summary;
        let sentences: Vec<&str> = summary.split_inclusive(". ").flat_map(|part| part.split_inclusive("। ")).collect();
        let is_from_reasons = |sentence: &&str| {
            let mut messages = hint.moves[0].reasons.iter().map(|reason| reason.message.to_lowercase());
            // A long summary leaves out what follows the colon.
            messages.any(|message| sentence.to_lowercase().contains(message.split(':').next().unwrap()))
        };
        assert!(sentences.len() <= 3 && sentences[1..].iter().all(is_from_reasons), "{hint:#?}");
        assert!(summary.chars().count() <= 240, "{summary}");
        let wrong_word = if hint.rules.letter_ranks { "tile" } else { "card" };
        assert!(!words(summary).any(|word| word.starts_with(wrong_word)), "{summary}");
    }
}

#[test]
fn summaries_speak_of_the_hand() {
    let hints: Vec<Hint> = (0..).flat_map(under_presets).filter(|hint| hint.is_english).take(3_000).collect();
    let share = |among: &dyn Fn(&Hint) -> bool, test: &dyn Fn(&Hint) -> bool| {
        let chosen: Vec<&Hint> = hints.iter().filter(|hint| among(hint)).collect();
        assert!(chosen.len() > 500);
        chosen.iter().filter(|hint| test(hint)).count() as f64 / chosen.len() as f64
    };
    let estimates = share(&|_| true, &|hint| hint.moves[0].reasons[0].code() == Code::BetterEstimate);
    let naming = share(&|hint| hint.moves[0].discard.is_some(), &|hint| {
        words(&hint.summary).filter(is_tile).any(|word| Some(hints::tile(word)) != hint.moves[0].discard)
    });
    let has_no_pure = |hint: &Hint| {
        let checker = Checker::new(hint, false);
        hint.plan.groups.iter().all(|group| group.kind() != rummy_api::pb::MeldKind::PureSequence)
            && !checker.has_pure(&checker.kept(&hint.moves[0]))
            && !hint.summary.contains("completes your hand")
    };
    let pure = share(&has_no_pure, &|hint| hint.summary.contains("pure sequence"));
    println!(
        "{estimates:.3} lead with an estimate, {naming:.3} name another tile, {pure:.3} mention the pure sequence"
    );
    assert!(estimates <= 0.05 && naming >= 0.9 && pure >= 0.95);
}

#[test]
fn a_summary_does_not_wait_for_the_tile_that_it_turns_down() {
    let mut turned_down = 0;
    for hint in (0..).flat_map(under_presets).filter(|hint| hint.is_english).take(soaked(3_000)) {
        let Some(open) = hint.table.open_pile.last().filter(|_| hint.summary.starts_with("Draw from")) else {
            continue;
        };
        let is_in_summary = |reason: &&rummy_api::pb::Reason| hint.summary.contains(&reason.message[1..]);
        let mut needs = hint.moves[0].reasons.iter().filter(is_in_summary).flat_map(|reason| &reason.needs);
        assert!(needs.all(|need| hints::tile(&need.tile) != hints::tile(open)), "{}", hint.summary);
        turned_down += 1;
    }
    assert!(turned_down > 500);
}
