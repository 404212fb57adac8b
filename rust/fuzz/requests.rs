//! Turns a fuzzer's bytes into requests.
//!
//! Raw bytes almost never spell a whole hand. So the first eight seed a request that is valid, for any method, from a
//! hand of a hard shape or a played round. The rest are tried three ways: alone, after it, and as edits to its bytes.

use prost::Message;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rummy_api::{Encoding, LiveRound, Method, pb};
use rummy_core::Game;
use rummy_core::sample::{self, Shape};

type Rng = Xoshiro256PlusPlus;

pub fn call(encoding: Encoding, data: &[u8]) {
    let (seed, rest) = data.split_first_chunk().unwrap_or((&[0; 8], data));
    let rng = &mut Rng::seed_from_u64(u64::from_le_bytes(*seed));
    let method = *Method::ALL.choose(rng).unwrap();
    let answer = |request: &[u8]| method.call(encoding, request, &Default::default());
    let mut request = valid_request(method, encoding, rng);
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

fn written(encoding: Encoding, request: impl Message + serde::Serialize) -> Vec<u8> {
    match encoding {
        Encoding::Binary => request.encode_to_vec(),
        Encoding::Json => serde_json::to_vec(&request).unwrap(),
    }
}

fn valid_request(method: Method, encoding: Encoding, rng: &mut Rng) -> Vec<u8> {
    let house = sample::rules(rng);
    let sent = rummy_api::write_rules("tiles", &house);
    let (number, shape) = (sample::wild(rng), Shape::ALL[rng.random_range(0..Shape::ALL.len())]);
    let game = Game::new(house, number);
    let has_drawn = method == Method::SuggestDiscard || (method.name().contains("Arrange") && rng.random());
    let hand = shape.hand(&game, game.rules().hand_size + u32::from(has_drawn), rng);
    let mut tiles: Vec<String> = hand.tiles().map(|tile| tile.to_string()).collect();
    if rng.random() {
        tiles.shuffle(rng);
    }
    let (rules, wild) = (Some(sent.clone()), number.map_or("none".into(), |number| number.get().to_string()));
    let groups = tiles.chunks(rng.random_range(1..=14)).map(|tiles| pb::Group { tiles: tiles.to_vec() }).collect();
    let layout = Some(pb::Layout { groups, ungrouped: Vec::new() });
    // A look-ahead at every move of a round would leave time for very few inputs.
    let levels = if method != Method::ReviewRound && rng.random_bool(0.1) { 4..=4 } else { 1..=3 };
    let (pool_limit, deals_left) = *[(0, 0), (101, 0), (0, 1), (0, 3)].choose(rng).unwrap();
    let (level, drop_margin) = (rng.random_range(levels), rng.random_range(0..2).into());
    let options = Some(pb::Options { level, pool_limit, deals_left, drop_margin, ..pb::Options::default() });
    macro_rules! request {
        ($kind:ident { $($fields:tt)* }) => {{
            #[allow(clippy::needless_update)]
            let request = pb::$kind { $($fields)*, ..Default::default() };
            request
        }};
    }
    let some_layout = layout.clone().filter(|_| rng.random());
    let (goal, language) = (rng.random_range(0..3), String::from(["", "hi-IN"][rng.random_range(0..2)]));
    match method {
        Method::CheckDeclaration => {
            written(encoding, request!(CheckDeclarationRequest { rules, wild, tiles, layout: some_layout }))
        }
        Method::CheckGroups => written(encoding, request!(CheckGroupsRequest { rules, wild, layout })),
        Method::ArrangeHand => written(encoding, request!(ArrangeHandRequest { rules, wild, tiles, goal })),
        Method::SuggestDiscard => {
            written(encoding, request!(SuggestDiscardRequest { rules, wild, tiles, options, language }))
        }
        Method::SuggestDraw if rng.random() => {
            let open_tile = house.full_set().find(|&tile| hand.count(tile) == 0).unwrap().to_string();
            let skips = (0..4).map(|turn| request!(Move { seat: turn % 2, kind: pb::MoveKind::Skip.into() })).collect();
            let history =
                Some(request!(History { open_tile, players: 2, dealer: 1, moves: skips, totals: vec![90, 5] }));
            written(encoding, request!(SuggestDrawRequest { rules, wild, tiles, options, history }))
        }
        Method::SuggestDraw => {
            written(encoding, request!(SuggestDrawRequest { rules, wild, tiles, options, language }))
        }
        Method::ScoreRound => {
            let winner = request!(Seat { outcome: pb::Outcome::Won.into() });
            let outcome = [pb::Outcome::Lost, pb::Outcome::Forfeit][rng.random_range(0..2)].into();
            let loser = request!(Seat { outcome, tiles, layout: some_layout, had_no_turn: rng.random() });
            let (seats, scoring) = (vec![winner, loser], rng.random_range(0..3));
            written(encoding, request!(ScoreRoundRequest { rules, wild, seats, scoring }))
        }
        Method::ReviewRound => {
            let record = random_round(&sent, rng).0.record(0).unwrap();
            written(encoding, pb::ReviewRoundRequest { options, language, ..record })
        }
        Method::PlayRound => written(encoding, pb::PlayRoundRequest { language, ..random_round(&sent, rng).1 }),
        Method::GetRules => written(encoding, request!(GetRulesRequest { rules })),
        Method::DescribeTiles => written(encoding, request!(DescribeTilesRequest { rules, wild, tiles })),
        Method::BatchCheckDeclarations => {
            let requests = vec![request!(CheckDeclarationRequest { rules, wild, tiles, layout: some_layout })];
            written(encoding, pb::BatchCheckDeclarationsRequest { requests, language })
        }
        Method::BatchArrangeHands => {
            let requests = vec![request!(ArrangeHandRequest { rules, wild, tiles, goal })];
            written(encoding, pb::BatchArrangeHandsRequest { requests, language })
        }
    }
}

/// Moves at random, of which the round keeps the legal ones. The request makes the same moves.
fn random_round(rules: &pb::Rules, rng: &mut Rng) -> (LiveRound, pb::PlayRoundRequest) {
    use pb::MoveKind::*;
    let (players, seed, mut moves) = (rng.random_range(2..=3), rng.random(), Vec::new());
    let mut live = LiveRound::new(&rules.encode_to_vec(), players, seed, Vec::new()).unwrap();
    for _ in 0..rng.random_range(0..100) {
        let Some(seat) = live.round().board().turn() else { break };
        let tile = live.round().hand(seat).tiles().nth(rng.random_range(0..13)).unwrap();
        let kinds = if rng.random_bool(0.05) {
            [Drop, Declare, Skip, Forfeit]
        } else {
            [DrawOpen, DrawClosed, Discard, Discard]
        };
        let made = match *kinds.choose(rng).unwrap() {
            Forfeit => live.forfeit(rng.random_range(0..players)),
            kind => live.play(kind.into(), tile.to_string(), None),
        };
        moves.extend(made.map(|pb::Move { seat, kind, tile }| pb::Play { seat: Some(seat), kind, tile, layout: None }));
    }
    let rules = Some(rules.clone());
    (live, pb::PlayRoundRequest { rules, players: players as u32, seed, moves, ..Default::default() })
}
