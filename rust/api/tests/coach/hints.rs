//! The hints of played rounds, as a client gets them.

use prost::Message;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rummy_api::pb::play_round_response::View;
use rummy_api::{Encoding, Method, pb};
use rummy_core::{Rules, Tile, notation, sample};

#[derive(Debug)]
pub struct Hint {
    pub rules: Rules,
    pub wild: Tile,
    pub hand: Vec<Tile>,
    pub table: pb::Table,
    pub is_english: bool,
    pub summary: String,
    pub plan: pb::Arrangement,
    /// The best few, in order. The first is played.
    pub moves: Vec<Explained>,
}

#[derive(Debug)]
pub struct Explained {
    pub discard: Option<Tile>,
    pub close: bool,
    pub reasons: Vec<pb::Reason>,
}

pub fn tile(text: &str) -> Tile {
    notation::tile(text).unwrap()
}

pub fn tiles(texts: &[String]) -> Vec<Tile> {
    texts.iter().map(|text| tile(text)).collect()
}

fn call<Response: Message + Default>(method: Method, request: &impl Message) -> Response {
    Response::decode(&*method.call(Encoding::Binary, &request.encode_to_vec(), &Default::default()).unwrap()).unwrap()
}

pub fn under_presets(seed: u64) -> Vec<Hint> {
    of_round(Rules::PRESETS[seed as usize % 2].1, seed)
}

pub fn under_house_rules(seed: u64) -> Vec<Hint> {
    of_round(sample::rules(&mut Xoshiro256PlusPlus::seed_from_u64(seed)), seed)
}

/// At every size of table, with each objective, and in each language.
fn of_round(rules: Rules, seed: u64) -> Vec<Hint> {
    let level = if seed.is_multiple_of(3) { pb::Level::Expert } else { pb::Level::Club } as i32;
    let pool_limit = if seed / 3 % 5 == 4 { 101 } else { 0 };
    let options =
        Some(pb::Options { level, objective: (seed / 3 % 5) as i32, pool_limit, top: 5, ..Default::default() });
    let players = 2 + (seed / 2) as u32 % (rules.seats() as u32 - 1);
    let mut round =
        pb::PlayRoundRequest { rules: Some(rummy_api::write_rules("", &rules)), players, seed, ..Default::default() };
    let mut hints = Vec::new();
    while hints.len() < 60 {
        let is_english = hints.len() / 2 % 3 > 0;
        round.language = if is_english { "en" } else { "hi" }.into();
        let state: pb::PlayRoundResponse = call(Method::PlayRound, &round);
        let (wild, hand, table, summary, plan, play, moves) = match state.turn.and(state.view) {
            None => break,
            Some(View::AfterDraw(view)) => {
                let request = pb::SuggestDiscardRequest { options, ..view };
                let reply: pb::SuggestDiscardResponse = call(Method::SuggestDiscard, &request);
                let explained =
                    |c: pb::Candidate| Explained { discard: Some(tile(&c.tile)), close: c.close, reasons: c.reasons };
                let moves = reply.candidates.into_iter().map(explained).collect();
                (request.wild, request.tiles, request.table, reply.summary, reply.plan, reply.play, moves)
            }
            Some(View::BeforeDraw(view)) => {
                let request = pb::SuggestDrawRequest { options, ..view };
                let reply: pb::SuggestDrawResponse = call(Method::SuggestDraw, &request);
                let explained = |c: pb::Choice| Explained { discard: None, close: c.close, reasons: c.reasons };
                let moves = reply.choices.into_iter().map(explained).collect();
                (request.wild, request.tiles, request.table, reply.summary, reply.plan, reply.play, moves)
            }
        };
        round.moves.extend(play);
        let (wild, hand, table, plan) = (tile(&wild), tiles(&hand), table.unwrap(), plan.unwrap());
        hints.push(Hint { rules, wild, hand, table, is_english, summary, plan, moves });
    }
    hints
}
