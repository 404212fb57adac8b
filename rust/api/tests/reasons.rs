//! The reasons of hints from played rounds: their order, their agreement with each other, and their numbers.

#[allow(dead_code)]
#[path = "../../core/tests/exact/reference.rs"]
mod reference;
#[path = "../../core/tests/exact/winning_hands.rs"]
mod winning_hands;

use std::collections::BTreeMap;

use prost::Message;
use reference::{Face, Meld, Reference, face};
use rummy_api::pb::{self, ReasonCode as Code, Stance};
use rummy_api::{Encoding, LiveRound, Method};
use rummy_core::{Hand, Tile, View, notation};

struct Hint {
    view: View,
    /// Best first.
    moves: Vec<Explained>,
}

#[derive(Debug)]
struct Explained {
    discard: Option<Tile>,
    close: bool,
    reasons: Vec<pb::Reason>,
}

fn call<Response: Message + Default>(method: Method, request: impl Message) -> Response {
    Response::decode(&*method.call(Encoding::Binary, &request.encode_to_vec(), &Default::default()).unwrap()).unwrap()
}

/// Every hint of a round, under either preset, at two to six seats, with each objective, and in each language.
fn hints(seed: u64) -> Vec<Hint> {
    let preset = ["tiles", "cards13"][seed as usize % 2].into();
    let rules = pb::Rules { preset, max_players: Some(6), ..Default::default() };
    let mut live = LiveRound::new(&rules.encode_to_vec(), 2 + seed as usize % 5, seed, Vec::new()).unwrap();
    let level = if seed.is_multiple_of(3) { pb::Level::Expert } else { pb::Level::Casual } as i32;
    let options = Some(pb::Options { level, objective: (seed / 3 % 4) as i32, ..Default::default() });
    let mut hints = Vec::new();
    while let Some(seat) = live.round().board().turn() {
        let (view, language) = (live.round().view(seat), ["en", "hi"][hints.len() / 2 % 2].into());
        let asked = live.view(seat).unwrap();
        let moves = if view.has_drawn() {
            let request = pb::SuggestDiscardRequest { options, language, ..asked };
            let reply: pb::SuggestDiscardResponse = call(Method::SuggestDiscard, request);
            let kind = if reply.declare { pb::MoveKind::Declare } else { pb::MoveKind::Discard };
            live.play(kind.into(), reply.discard, None).unwrap();
            let explained = |c: pb::Candidate| Explained { discard: tile(&c.tile), close: c.close, reasons: c.reasons };
            reply.candidates.into_iter().map(explained).collect()
        } else {
            let pb::SuggestDiscardRequest { rules, wild, tiles, table, .. } = asked;
            let request = pb::SuggestDrawRequest { rules, wild, tiles, table, options, language, history: None };
            let reply: pb::SuggestDrawResponse = call(Method::SuggestDraw, request);
            // The three actions have the numbers of their kinds of move.
            live.play(reply.action, String::new(), None).unwrap();
            reply.choices.into_iter().map(|c| Explained { discard: None, close: c.close, reasons: c.reasons }).collect()
        };
        hints.push(Hint { view, moves });
    }
    hints
}

fn tile(text: &str) -> Option<Tile> {
    notation::tile(text).ok()
}

/// No move may have a code of one list together with a code of the list beside it.
const CONTRADICTIONS: [(&[Code], &[Code]); 9] = [
    (
        &[Code::Isolated, Code::SpareCopy],
        &[Code::SetsBack, Code::BreaksMeld, Code::FewerOuts, Code::FurtherWithMoreOuts, Code::LosesPureDraw],
    ),
    (&[Code::Isolated], &[Code::SpareCopy, Code::ThrowsJoker, Code::LosesPureSequence, Code::NearerWithFewerOuts]),
    (&[Code::StaysNearer, Code::MoreOuts], &[Code::SetsBack, Code::FewerOuts]),
    (&[Code::ShedsPoints, Code::FewerPoints], &[Code::MorePoints]),
    (&[Code::SafeDiscard, Code::Safer], &[Code::FeedsOpponent, Code::Riskier]),
    (&[Code::KeepsPureDraw, Code::KeepsPureSequence], &[Code::LosesPureDraw, Code::LosesPureSequence]),
    (&[Code::GetsNearer, Code::Declares], &[Code::NoNearer]),
    (&[Code::MakesPureSequence, Code::ChangesPureDraw], &[Code::NoPureHelp]),
    (&[Code::SavesPoints], &[Code::ChangesPoints]),
];

#[test]
fn reasons_argue_for_the_advice_and_agree_with_each_other() {
    let (mut clear_cut, mut estimates) = (0, 0);
    for Hint { view, moves } in (0..).flat_map(hints).take(5_000) {
        assert!(moves[0].close);
        for (rank, explained) in moves.iter().enumerate() {
            let Explained { close, reasons, .. } = explained;
            let name = format!("move {rank} of {:?}: {explained:#?}", view.hand());
            assert_eq!(reasons[0].stance(), if *close { Stance::For } else { Stance::Against }, "{name}");
            let has_any = |codes: &[Code]| reasons.iter().any(|reason| codes.contains(&reason.code()));
            assert!(!CONTRADICTIONS.iter().any(|(one, other)| has_any(one) && has_any(other)), "{name}");
            assert!(*close || !has_any(&[Code::Close]), "{name}");
            for reason in reasons {
                let is_tile = |word: &&str| tile(word).is_some();
                let words = reason.message.split([' ', ',', ':', ';', '%']).filter(|word| !is_tile(word));
                let mut numbers = words.filter_map(|word| word.parse::<f64>().ok());
                assert!(numbers.all(|number| reason.values.values().any(|&value| value == number)), "{name}");
            }
        }
        if moves.get(1).is_some_and(|runner_up| !runner_up.close) {
            clear_cut += 1;
            estimates += u32::from(moves[0].reasons[0].code() == Code::BetterEstimate);
        }
    }
    println!("{estimates} of {clear_cut} clear-cut hints lead with a bare estimate");
    assert!(clear_cut > 1_000 && estimates * 10 <= clear_cut, "{estimates} of {clear_cut}");
}

/// The reference solver's own count of each thing that a reason can state.
struct Counter<'a> {
    view: &'a View,
    reference: Reference,
    outs: BTreeMap<Vec<Face>, u32>,
}

fn faces(hand: &Hand) -> Vec<Face> {
    hand.tiles().map(face).collect()
}

impl Counter<'_> {
    fn distance(&self, hand: &Hand) -> u32 {
        (0..).find(|&draws| self.reference.is_within(&faces(hand), draws)).unwrap()
    }

    fn points(&self, hand: &Hand) -> u32 {
        self.reference.rules.cap(self.reference.best(&faces(hand)).0)
    }

    fn live(&self, helps: impl Fn(Tile) -> bool) -> u32 {
        let unseen = |tile| u32::from(self.view.unseen()[tile]);
        Tile::all().filter(|&tile| unseen(tile) > 0 && helps(tile)).map(unseen).sum()
    }

    fn live_outs(&mut self, hand: &Hand) -> u32 {
        if !self.outs.contains_key(&faces(hand)) {
            let nearer = self.distance(hand) - 1;
            let live = self.live(|tile| self.reference.is_within(&faces(&hand.with(tile)), nearer));
            self.outs.insert(faces(hand), live);
        }
        self.outs[&faces(hand)]
    }

    fn live_for_pure(&self, hand: &Hand) -> u32 {
        let held = faces(hand);
        let is_pure = |group: [Face; 3]| self.reference.meld(&group) == Some(Meld::Pure);
        self.live(|tile| held.iter().any(|&a| held.iter().any(|&b| is_pure([a, b, face(tile)]))))
    }

    /// `None` for a number that is an estimate, a rule or a label.
    fn count(&mut self, code: Code, name: &str, own: &Hand, other: &Hand) -> Option<u32> {
        let (hand, now) = (if name.starts_with("versus_") { other } else { own }, self.view.hand());
        Some(match (code, name.trim_start_matches("versus_")) {
            (Code::DropPrice, _) => return None,
            (_, "distance") => self.distance(hand),
            (_, "draws") => self.distance(own).abs_diff(self.distance(other)),
            (Code::ShedsPoints | Code::SavesPoints, "points") => self.points(now) - self.points(own),
            (_, "points") => self.points(hand),
            (Code::NoPureHelp, "live") => self.live_for_pure(now),
            (Code::KeepsPureDraw | Code::LosesPureDraw | Code::ChangesPureDraw, "live") => self.live_for_pure(hand),
            (_, "live") => self.live_outs(hand),
            (_, "unseen") => self.live(|_| true),
            _ => return None,
        })
    }
}

#[test]
fn every_stated_number_is_the_reference_solvers() {
    let mut checked = BTreeMap::<Code, u32>::new();
    // The reference takes seconds over the outs of a hand that is further away.
    let is_near = |hint: &Hint| (1..=2).contains(&hint.view.game().distance(hint.view.hand()));
    for Hint { view, moves } in (0..).flat_map(hints).filter(is_near).step_by(7).take(60) {
        let (hand, wild) = (*view.hand(), view.table().indicator.map(|tile| tile.indicates().get()));
        let mut counter =
            Counter { view: &view, reference: Reference::new(*view.game().rules(), wild), outs: BTreeMap::new() };
        for Explained { discard, reasons, .. } in moves.iter().take(3) {
            for reason in reasons {
                let named: Vec<Tile> = reason.tiles.iter().filter_map(|text| tile(text)).collect();
                let own = match (discard, reason.code()) {
                    (Some(tile), _) => hand.without(*tile),
                    (_, Code::GetsNearer | Code::SavesPoints) => hand.with(named[0]),
                    (_, Code::ChangesOuts | Code::NarrowsOuts | Code::ChangesPoints | Code::ChangesPureDraw) => {
                        hand.with(named[0]).without(named[1])
                    }
                    _ => hand,
                };
                let other = tile(&reason.versus).map_or(hand, |tile| hand.without(tile));
                for (name, &stated) in &reason.values {
                    if let Some(count) = counter.count(reason.code(), name, &own, &other) {
                        assert_eq!(stated, f64::from(count), "{name} of {reason:?} for {hand:?}");
                        *checked.entry(reason.code()).or_default() += 1;
                    }
                }
            }
        }
    }
    assert!(checked.len() >= 12, "{checked:?}");
}
