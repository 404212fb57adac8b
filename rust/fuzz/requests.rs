//! Turns a fuzzer's bytes into requests.
//!
//! Raw bytes almost never spell a whole hand. So the first eight seed a request that is valid, for any method, from a
//! hand of a hard shape or a played round. The rest are tried three ways: alone, after it, and as edits to its bytes.

use prost::Message;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rummy_api::pb::follow_round_request::Start;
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
            let record = random_round(&sent, rng).0;
            written(encoding, pb::ReviewRoundRequest { options, language, ..record })
        }
        Method::PlayRound => written(encoding, pb::PlayRoundRequest { language, ..random_round(&sent, rng).1 }),
        Method::RefereeRound => {
            let skips =
                (0..2).map(|seat| request!(Play { seat: Some(seat), kind: pb::MoveKind::Skip.into() })).collect();
            let mut deck: Vec<String> = house.full_set().filter(|_| goal > 0).map(|tile| tile.to_string()).collect();
            deck.shuffle(rng);
            let round = request!(PlayRoundRequest { rules, players: 2, dealer: Some(1), moves: skips, pool_limit });
            written(encoding, pb::RefereeRoundRequest { round: Some(round), secret: vec![7; 16], deck })
        }
        Method::FollowRound => {
            let pb::ReviewRoundRequest { wild, tiles, open_tile, players, dealer, moves, .. } =
                random_round(&sent, rng).0;
            let midway = request!(Midway { open_pile: vec![open_tile.clone()], turns_taken: 2 });
            let stop_at_misfit = rng.random();
            let start = Some(if stop_at_misfit { Start::Midway(midway) } else { Start::OpenTile(open_tile) });
            // A wrong show is judged again, from a declaration.
            let moves =
                moves.into_iter().take_while(|made| made.kind() != pb::MoveKind::WrongShow).map(as_play).collect();
            let dealer = Some(dealer);
            written(
                encoding,
                request!(FollowRoundRequest { rules, wild, tiles, players, dealer, start, moves, stop_at_misfit }),
            )
        }
        Method::ScoreMatch => {
            let rounds = vec![request!(RoundResult { points: vec![0, rng.random_range(0..120), 20], winner: Some(0) })];
            let deals = if pool_limit == 0 { 2 } else { 0 };
            written(
                encoding,
                request!(ScoreMatchRequest { rules, players: 3, pool_limit, deals, rejoin_limit: 79, rounds }),
            )
        }
        Method::ReadRecord | Method::WriteRecord => {
            let request = pb::WriteRecordRequest { record: Some(random_round(&sent, rng).0), meta: "{}".into() };
            if method == Method::WriteRecord {
                return written(encoding, request);
            }
            let reply = Method::WriteRecord.call(Encoding::Binary, &request.encode_to_vec(), &Default::default());
            written(
                encoding,
                pb::ReadRecordRequest { text: pb::WriteRecordResponse::decode(&*reply.unwrap()).unwrap().text },
            )
        }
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

fn as_play(pb::Move { seat, kind, tile }: pb::Move) -> pb::Play {
    pb::Play { seat: Some(seat), kind, tile, layout: None }
}

/// Moves at random, of which the round keeps the legal ones: seat 0's record, and a request that makes the same moves.
fn random_round(rules: &pb::Rules, rng: &mut Rng) -> (pb::ReviewRoundRequest, pb::PlayRoundRequest) {
    use pb::MoveKind::*;
    let (rules, players, seed) = (Some(rules.clone()), rng.random_range(2..=3), rng.random());
    let mut request = pb::PlayRoundRequest { rules, players, seed, ..Default::default() };
    let mut live = LiveRound::seeded(&request).unwrap();
    for _ in 0..rng.random_range(0..100) {
        let Some(turn) = live.round().board().turn() else { break };
        let held = live.round().hand(turn).tiles().nth(rng.random_range(0..13)).unwrap();
        let kinds = if rng.random_bool(0.05) {
            [Drop, Declare, Skip, Forfeit]
        } else {
            [DrawOpen, DrawClosed, Discard, Discard]
        };
        let kind = *kinds.choose(rng).unwrap();
        let seat = matches!(kind, Forfeit | Drop).then(|| rng.random_range(0..players));
        let tile = if matches!(kind, Discard | Declare) { held.to_string() } else { String::new() };
        request.moves.extend(live.play_alone(&pb::Play { seat, kind: kind.into(), tile, layout: None }).map(as_play));
    }
    (live.state(Some(0), "").unwrap().record.unwrap(), request)
}
