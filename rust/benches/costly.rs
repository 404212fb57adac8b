//! A hill climb for the requests that cost the most beside a dealt hand under the same rules and level.

use std::time::Instant;

use prost::Message;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rummy_api::{Encoding, Method, pb};
use rummy_core::sample::{self, Shape};
use rummy_core::{Game, Hand, Number, Rules};

/// How many of the slowest hands are climbed from.
const CLIMBS: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Call {
    Check,
    Arrange(pb::Goal),
    Discard(pb::Level),
    Draw(pb::Level),
}

#[derive(Clone, Copy)]
struct Request {
    call: Call,
    rules: Rules,
    wild: Option<Number>,
    hand: Hand,
}

impl Request {
    fn random(call: Call, rules: Rules, wild: Option<Number>, shape: Shape, rng: &mut Rng) -> Request {
        let len = rules.hand_size + u32::from(!matches!(call, Call::Draw(_)));
        Request { call, rules, wild, hand: shape.hand(&Game::new(rules, wild), len, rng) }
    }

    fn with_one_tile_swapped(self, rng: &mut Rng) -> Request {
        let rest = self.hand.without(self.hand.tiles().choose(rng).unwrap());
        let drawn = self.rules.full_set().filter(|&tile| rest.count(tile) < self.rules.copies(tile)).choose(rng);
        Request { hand: rest.with(drawn.unwrap()), ..self }
    }

    fn encoded(&self) -> (Method, Vec<u8>) {
        let rules = Some(rummy_api::write_rules("tiles", &self.rules));
        let wild = self.wild.map_or("none".into(), |number| number.get().to_string());
        let tiles = self.hand.tiles().map(|tile| tile.to_string()).collect();
        let options = |level: pb::Level| Some(pb::Options { level: level.into(), ..Default::default() });
        match self.call {
            Call::Check => {
                let request = pb::CheckDeclarationRequest { rules, wild, tiles, ..Default::default() };
                (Method::CheckDeclaration, request.encode_to_vec())
            }
            Call::Arrange(goal) => {
                let request = pb::ArrangeHandRequest { rules, wild, tiles, goal: goal.into(), ..Default::default() };
                (Method::ArrangeHand, request.encode_to_vec())
            }
            Call::Discard(level) => {
                let options = options(level);
                let request = pb::SuggestDiscardRequest { rules, wild, tiles, options, ..Default::default() };
                (Method::SuggestDiscard, request.encode_to_vec())
            }
            Call::Draw(level) => {
                // A draw is searched only when the choice is close, which it most often is for a tile with partners.
                let has_copy = |tile: &_| self.hand.count(*tile) < self.rules.copies(*tile);
                let open = self.hand.faces().partners(false).into_iter().find(has_copy);
                let table = Some(pb::Table { open_pile: open.iter().map(ToString::to_string).collect(), ..Default::default() });
                let options = options(level);
                let request = pb::SuggestDrawRequest { rules, wild, tiles, table, options, ..Default::default() };
                (Method::SuggestDraw, request.encode_to_vec())
            }
        }
    }

    /// The least of some timings, since other programs can only add to one.
    fn milliseconds(&self, timings: u32) -> f64 {
        let (method, bytes) = self.encoded();
        let once = |_| {
            let start = Instant::now();
            method.call(Encoding::Binary, &bytes, &Default::default()).expect("the request is legal");
            start.elapsed().as_secs_f64() * 1e3
        };
        (0..timings).map(once).fold(f64::MAX, f64::min)
    }

    fn dealt_milliseconds(&self, rng: &mut Rng) -> f64 {
        let dealt = |_| Request::random(self.call, self.rules, self.wild, Shape::Dealt, rng).milliseconds(2);
        (0..20).map(dealt).sum::<f64>() / 20.0
    }

    /// Its time if that is over `record`. Only such a time is taken again.
    fn beats(&self, record: f64) -> Option<f64> {
        let time = Some(self.milliseconds(1)).filter(|&time| time > record)?.min(self.milliseconds(2));
        (time > record).then_some(time)
    }
}

/// The slowest few of many hard hands, a fifth of them under the presets.
fn slowest(call: Call, hands: usize, rng: &mut Rng) -> Vec<(f64, Request)> {
    let mut found: Vec<(f64, Request)> = Vec::new();
    for index in 0..hands {
        let rules = Rules::PRESETS.get(rng.random_range(0..10)).map_or_else(|| sample::rules(rng), |preset| preset.1);
        let request = Request::random(call, rules, sample::wild(rng), Shape::ALL[index % Shape::ALL.len()], rng);
        found.extend(request.beats(found.get(CLIMBS - 1).map_or(0.0, |last| last.0)).map(|time| (time, request)));
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found.truncate(CLIMBS);
    }
    found
}

fn climb(start: (f64, Request), swaps: usize, rng: &mut Rng) -> Request {
    let step = |(record, request): (f64, Request), _| {
        let next = request.with_one_tile_swapped(rng);
        next.beats(record).map_or((record, request), |time| (time, next))
    };
    (0..swaps).fold(start, step).1
}

/// Prints the one of `requests` that is nearest to costing both 1 ms and 30 dealt hands.
fn report(requests: impl Iterator<Item = Request>, rng: &mut Rng) {
    let timed = requests.map(|request| (request.milliseconds(3), request.dealt_milliseconds(rng), request));
    let nearness = |&(time, dealt, _): &(f64, f64, Request)| time.min(time / dealt / 30.0);
    let (time, dealt, worst) = timed.max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap();
    let Request { call, rules, wild, hand } = worst;
    println!("| {call:?} | {time:.2} | {dealt:.3} | {:.0} | {hand:?}, {wild:?} wild, {:?} |", time / dealt, *rules);
}

fn main() {
    let rng = &mut Rng::seed_from_u64(std::env::args().find_map(|seed| seed.parse().ok()).unwrap_or(1));
    println!("| Call | Slowest, ms | Dealt, ms | Ratio | Hand |");
    for (call, hands, swaps) in [
        (Call::Check, 10_000, 1500),
        (Call::Arrange(pb::Goal::FewestPoints), 10_000, 1500),
        (Call::Arrange(pb::Goal::NearestWin), 10_000, 1500),
        (Call::Discard(pb::Level::Club), 2000, 250),
        (Call::Draw(pb::Level::Expert), 1000, 150),
        (Call::Discard(pb::Level::Expert), 400, 50),
    ] {
        let found: Vec<Request> = slowest(call, hands, rng).into_iter().map(|start| climb(start, swaps, rng)).collect();
        report(found.iter().copied(), rng);
        // MASTER is too slow to climb with, and values hands like those that EXPERT does.
        if let Call::Discard(pb::Level::Expert) = call {
            report(found.iter().map(|&request| Request { call: Call::Discard(pb::Level::Master), ..request }), rng);
        }
    }
}
