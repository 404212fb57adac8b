//! Turns a fuzzer's bytes into requests.
//!
//! Raw bytes almost never spell a whole hand. So the first eight seed a request that is valid, from a hand of a hard
//! shape or a played round, and the rest are tried three ways: alone, merged into it, and as edits to its bytes.

use prost::Message;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rummy_api::{LiveRound, pb};
use rummy_core::Game;
use rummy_core::sample::{self, Shape};
use rummy_search::Stop;

type Rng = Xoshiro256PlusPlus;

pub fn call(method: &str, data: &[u8]) {
    let answer = |request: &[u8]| match method {
        "ReviewRound" => rummy_api::questions(request).map(drop),
        _ => rummy_api::call(method, request, &Stop::default()).map(drop),
    };
    let (seed, rest) = data.split_first_chunk().unwrap_or((&[0; 8], data));
    let mut request = valid_request(method, &mut Rng::seed_from_u64(u64::from_le_bytes(*seed)));
    let _ = answer(rest);
    if let Err(refusal) = answer(&[&request, rest].concat()) {
        assert!(!rest.is_empty(), "a valid request was refused: {refusal}");
    }
    for &[high, low, byte] in rest.as_chunks().0 {
        let index = usize::from(u16::from_be_bytes([high, low])) % request.len();
        request[index] = byte;
    }
    let _ = answer(&request);
}

fn house_rules(rng: &mut Rng) -> pb::Rules {
    pb::Rules {
        preset: ["tiles", "cards13"][rng.random_range(0..2)].into(),
        decks: Some(rng.random_range(1..=2)),
        printed_jokers: Some(rng.random_range(0..=4)),
        wild_keeps_pure: Some(rng.random()),
        long_sets: Some(rng.random()),
        loose_jokers: Some(rng.random()),
        exemption: Some(rng.random_range(0..=3)),
        no_pure_points: Some(rng.random_range(0..3) * 40),
        discard_just_picked: Some(rng.random()),
        ..pb::Rules::default()
    }
}

fn valid_request(method: &str, rng: &mut Rng) -> Vec<u8> {
    let sent = house_rules(rng);
    let (number, shape) = (sample::wild(rng), Shape::ALL[rng.random_range(0..Shape::ALL.len())]);
    let game = Game::new(rummy_api::read_rules(&sent.encode_to_vec()).unwrap(), number);
    let has_drawn = method == "SuggestDiscard" || (method.contains("Arrange") && rng.random());
    let hand = shape.hand(&game, game.rules().hand_size + u32::from(has_drawn), rng);
    let mut tiles: Vec<String> = hand.tiles().map(|tile| tile.to_string()).collect();
    if rng.random() {
        tiles.shuffle(rng);
    }
    let (rules, wild) = (Some(sent.clone()), number.map_or("none".into(), |number| number.get().to_string()));
    let groups = tiles.chunks(rng.random_range(1..=14)).map(|tiles| pb::Group { tiles: tiles.to_vec() }).collect();
    let layout = Some(pb::Layout { groups, ungrouped: Vec::new() });
    let options = Some(pb::Options { level: rng.random_range(1..=4), ..pb::Options::default() });
    let batch_of = |one: Vec<u8>| {
        let mut batch = Vec::new();
        prost::encoding::bytes::encode(1, &one, &mut batch);
        batch
    };
    match method {
        "CheckDeclaration" => {
            let layout = layout.filter(|_| rng.random());
            pb::CheckDeclarationRequest { rules, wild, tiles, layout, ..Default::default() }.encode_to_vec()
        }
        "CheckGroups" => pb::CheckGroupsRequest { rules, wild, layout }.encode_to_vec(),
        "ArrangeHand" => pb::ArrangeHandRequest { rules, wild, tiles, goal: rng.random_range(0..3) }.encode_to_vec(),
        "SuggestDiscard" => {
            pb::SuggestDiscardRequest { rules, wild, tiles, options, ..Default::default() }.encode_to_vec()
        }
        "SuggestDraw" => pb::SuggestDrawRequest { rules, wild, tiles, options, table: None }.encode_to_vec(),
        "ScoreRound" => {
            let winner = pb::Seat { outcome: pb::Outcome::Won.into(), ..Default::default() };
            let loser =
                pb::Seat { outcome: pb::Outcome::Lost.into(), tiles, layout, had_no_turn: rng.random(), total: 7 };
            pb::ScoreRoundRequest { rules, wild, seats: vec![winner, loser], pool_limit: 101 }.encode_to_vec()
        }
        "ReviewRound" => random_record(&sent, rng),
        "GetRules" => pb::GetRulesRequest { rules }.encode_to_vec(),
        "BatchCheckDeclarations" => batch_of(valid_request("CheckDeclaration", rng)),
        _ => batch_of(valid_request("ArrangeHand", rng)),
    }
}

/// Moves at random, of which the round keeps the legal ones.
fn random_record(rules: &pb::Rules, rng: &mut Rng) -> Vec<u8> {
    let mut live = LiveRound::new(&rules.encode_to_vec(), rng.random_range(2..=3), rng.random()).unwrap();
    for _ in 0..rng.random_range(0..150) {
        let Some(seat) = live.round().board().turn() else { break };
        let tile = live.round().hand(seat).tiles().nth(rng.random_range(0..13)).unwrap();
        let kind = if rng.random_bool(0.02) { rng.random_range(3..=5) } else { [1, 2, 4, 4][rng.random_range(0..4)] };
        let _ = live.play(kind, tile.to_string(), None);
    }
    live.record(0).unwrap()
}
