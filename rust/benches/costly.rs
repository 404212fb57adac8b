//! A hill climb for the requests that cost the most beside a dealt hand under the same rules and level.

use prost::Message;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IteratorRandom;
use rummy_api::{Encoding, Method, pb};
use rummy_core::sample::{self, Shape};
use rummy_core::{Game, Hand, Number, Rules};
use rummy_search::Stop;
use rustix::time::{ClockId, clock_gettime};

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
                let table =
                    Some(pb::Table { open_pile: open.iter().map(ToString::to_string).collect(), ..Default::default() });
                let options = options(level);
                let request = pb::SuggestDrawRequest { rules, wild, tiles, table, options, ..Default::default() };
                (Method::SuggestDraw, request.encode_to_vec())
            }
        }
    }

    /// The least of some timings, since other programs can only add to one.
    fn milliseconds(&self, timings: u32, stop: &Stop) -> f64 {
        let (method, bytes) = self.encoded();
        let once = |_| {
            let start = processor_milliseconds();
            method.call(Encoding::Binary, &bytes, stop).expect("the request is legal");
            processor_milliseconds() - start
        };
        (0..timings).map(once).fold(f64::MAX, f64::min)
    }
}

fn processor_milliseconds() -> f64 {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

/// A request, its time, and that of a dealt hand.
#[derive(Clone, Copy)]
struct Timed {
    request: Request,
    time: f64,
    dealt: f64,
}

impl Timed {
    /// `dealt` is the mean for so many `deals`.
    fn new(request: Request, deals: u32, rng: &mut Rng) -> Timed {
        let (Request { call, rules, wild, .. }, stop) = (request, &Stop::default());
        let dealt = |_| Request::random(call, rules, wild, Shape::Dealt, rng).milliseconds(2, stop);
        let dealt = (0..deals).map(dealt).sum::<f64>() / f64::from(deals);
        Timed { request, time: request.milliseconds(3, stop), dealt }
    }

    fn ratio(&self) -> f64 {
        self.time / self.dealt
    }

    /// The slower of this and `request`, which has the same rules. Only a time that may be a record is taken again.
    fn or(self, request: Request) -> Timed {
        let time = Some(request.milliseconds(1, &Stop::default())).filter(|&time| time > self.time);
        let time =
            time.map(|time| time.min(request.milliseconds(2, &Stop::default()))).filter(|&time| time > self.time);
        time.map_or(self, |time| Timed { request, time, ..self })
    }
}

/// Takes the slowest of some hard hands under each of `rule_sets` rules, and climbs from the costliest of those.
fn climb(call: Call, rule_sets: usize, swaps: usize, rng: &mut Rng) -> Vec<Timed> {
    let slowest = |index: usize| {
        let rules = Rules::PRESETS.get(index).map_or_else(|| sample::rules(rng), |preset| preset.1);
        let wild = sample::wild(rng);
        let dealt = Timed::new(Request::random(call, rules, wild, Shape::Dealt, rng), 20, rng);
        let shapes = Shape::ALL[1..].iter().cycle().take(30);
        shapes.fold(dealt, |slowest, &shape| slowest.or(Request::random(call, rules, wild, shape, rng)))
    };
    let mut found: Vec<Timed> = (0..rule_sets).map(slowest).collect();
    found.sort_by(|a, b| b.ratio().total_cmp(&a.ratio()));
    let mut swap = |slowest: Timed, _| slowest.or(slowest.request.with_one_tile_swapped(rng));
    found[..CLIMBS].iter().map(|&start| (0..swaps).fold(start, &mut swap)).collect()
}

/// Times the hands again for `call`, each beside new dealt hands, and prints the costliest.
fn report(call: Call, found: &[Timed], deals: u32, rng: &mut Rng) {
    let timed = found.iter().map(|found| Timed::new(Request { call, ..found.request }, deals, rng));
    let Timed { request, time, dealt } = timed.max_by(|a, b| a.ratio().total_cmp(&b.ratio())).unwrap();
    let Request { rules, wild, hand, .. } = request;
    let late = found.iter().map(|found| Request { call, ..found.request }.milliseconds(2, &Stop::after(0.0)));
    let (late, ratio) = (late.fold(0.0, f64::max), time / dealt);
    println!("| {call:?} | {time:.2} | {dealt:.3} | {ratio:.0} | {late:.1} | {hand:?}, {wild:?} wild, {:?} |", *rules);
}

/// A number among the arguments is the seed.
fn main() {
    let rng = &mut Rng::seed_from_u64(std::env::args().find_map(|seed| seed.parse().ok()).unwrap_or(1));
    println!("| Call | Costliest, ms | Dealt, ms | Ratio | With no time left, ms | Hand |");
    for (call, rule_sets, swaps) in [
        (Call::Check, 400, 1500),
        (Call::Arrange(pb::Goal::FewestPoints), 400, 1500),
        (Call::Arrange(pb::Goal::NearestWin), 400, 1500),
        (Call::Discard(pb::Level::Club), 50, 400),
        (Call::Draw(pb::Level::Club), 50, 400),
        (Call::Draw(pb::Level::Expert), 30, 150),
        (Call::Discard(pb::Level::Expert), 16, 100),
    ] {
        let found = climb(call, rule_sets, swaps, rng);
        report(call, &found, 100, rng);
        // MASTER is too slow to climb with, and values hands like those that EXPERT does.
        if let Call::Discard(pb::Level::Expert) = call {
            report(Call::Discard(pb::Level::Master), &found, 8, rng);
        }
    }
}
