//! The core beside its peers, by hand shape. Each timing is for one hand, cycling through many so that neither the
//! branch predictor nor the caches can learn them.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, criterion_group, criterion_main};
use indian_rummy_core as peer;
use prost::Message;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rummy_api::{Encoding, Method, pb};
use rummy_core::sample::Shape;
use rummy_core::{Game, Hand, Rules, Tile, TileSet};
use xiangting::{PlayerCount, calculate_replacement_number};

const HANDS: usize = 10_000;
/// The peer takes far too long for more.
const PEER_HANDS: usize = 20;

struct Deal {
    game: Game,
    indicator: Tile,
    hand: Hand,
}

fn deals(rules: Rules, shape: Shape, count: usize) -> Vec<Deal> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let deal = |_| {
        let indicator = TileSet::SUITED.into_iter().choose(&mut rng).unwrap();
        let game = Game::new(rules, indicator.number());
        Deal { game, indicator, hand: shape.hand(&game, rules.hand_size, &mut rng) }
    };
    (0..count).map(deal).collect()
}

fn time<Input, Output>(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    inputs: &[Input],
    work: impl Fn(&Input) -> Output,
) {
    let mut inputs = inputs.iter().cycle();
    group.bench_function(name, |bencher| bencher.iter(|| work(black_box(inputs.next().unwrap()))));
}

fn outs_by_trial(Deal { game, hand, .. }: &Deal) -> TileSet {
    let distance = game.distance(hand);
    let drawable = Tile::all().filter(|&tile| hand.count(tile) < game.rules().copies(tile));
    drawable.filter(|&tile| game.distance(&hand.with(tile)) < distance).collect()
}

fn core(criterion: &mut Criterion) {
    for (preset, rules) in Rules::PRESETS {
        for shape in Shape::ALL {
            let deals = deals(rules, shape, HANDS);
            for deal in &deals {
                assert_eq!(deal.game.reach(&deal.hand).outs, outs_by_trial(deal));
                assert_eq!(deal.game.is_complete(&deal.hand), deal.game.distance(&deal.hand) == 0);
                assert_eq!(deal.game.points(&deal.hand), deal.game.judge(&deal.game.arrange(&deal.hand)).points);
            }
            let group = &mut criterion.benchmark_group(format!("{preset}/{shape:?}"));
            time(group, "points", &deals, |deal| deal.game.points(&deal.hand));
            time(group, "validity", &deals, |deal| deal.game.is_complete(&deal.hand));
            time(group, "arrangement", &deals, |deal| deal.game.arrange(&deal.hand));
            time(group, "sort", &deals, |Deal { game, hand, indicator }| {
                game.sort(hand, &game.unseen(hand, &[*indicator]))
            });
            time(group, "distance", &deals, |deal| deal.game.distance(&deal.hand));
            time(group, "outs", &deals, |deal| deal.game.reach(&deal.hand));
            time(group, "outs_by_trial", &deals, outs_by_trial);
        }
    }
}

/// A batch of 1,000 hands from bytes to bytes, so microseconds here are nanoseconds a hand.
fn batches(criterion: &mut Criterion) {
    for shape in Shape::ALL {
        let request = |deal: &Deal| pb::ArrangeHandRequest {
            wild: deal.indicator.to_string(),
            tiles: deal.hand.tiles().map(|tile| tile.to_string()).collect(),
            ..Default::default()
        };
        let batch = |deals: &[Deal]| pb::BatchArrangeHandsRequest {
            requests: deals.iter().map(request).collect(),
            ..Default::default()
        };
        let batches: Vec<_> =
            deals(Rules::TILES, shape, HANDS).chunks(1000).map(|d| batch(d).encode_to_vec()).collect();
        let group = &mut criterion.benchmark_group(format!("1000_hands/{shape:?}"));
        time(group, "batch", &batches, |batch| {
            Method::BatchArrangeHands.call(Encoding::Binary, batch, &Default::default()).unwrap()
        });
    }
}

fn peer_card(tile: Tile) -> peer::Card {
    use peer::Rank::*;
    use peer::Suit::*;
    let ranks = [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King];
    let suit = tile.suit().map_or(Joker, |suit| [Spades, Hearts, Diamonds, Clubs][suit as usize]);
    peer::Card::new(ranks[tile.indicates().get() as usize - 1], suit)
}

/// Each timing here is for all of `PEER_HANDS`, since the peer's time varies too widely from one hand to the next.
fn indian_rummy_core(criterion: &mut Criterion) {
    for shape in [Shape::Dealt, Shape::FewNumbers, Shape::NearlyWon] {
        let ours = deals(Rules::CARDS13, shape, PEER_HANDS);
        let cards = |deal: &Deal| (deal.hand.tiles().map(peer_card).collect(), Some(peer_card(deal.indicator)));
        let theirs: Vec<(Vec<peer::Card>, _)> = ours.iter().map(cards).collect();
        let group = &mut criterion.benchmark_group(format!("{PEER_HANDS}_hands/{shape:?}"));
        group.sample_size(10);
        time(group, "points", &[&ours], |deals| deals.iter().map(|deal| deal.game.points(&deal.hand)).sum::<u32>());
        time(group, "peer_points", &[&theirs], |deals| {
            deals.iter().map(|(hand, wild)| peer::score(hand, *wild)).sum::<u32>()
        });
        time(group, "validity", &[&ours], |deals| {
            deals.iter().filter(|deal| deal.game.is_complete(&deal.hand)).count()
        });
        time(group, "peer_validity", &[&theirs], |deals| {
            deals.iter().filter(|(hand, wild)| peer::is_completed_hand(hand, *wild)).count()
        });
    }
}

/// Mahjong has other tiles, so this is a yardstick on deals of its own: 14 tiles from a shuffled wall.
fn xiangting(criterion: &mut Criterion) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut wall: Vec<usize> = (0..136).map(|tile| tile / 4).collect();
    let deal = |_| {
        wall.shuffle(&mut rng);
        let mut counts = [0; 34];
        wall[..14].iter().for_each(|&tile| counts[tile] += 1);
        counts
    };
    let hands: Vec<[u8; 34]> = (0..HANDS).map(deal).collect();
    let group = &mut criterion.benchmark_group("xiangting/Dealt");
    time(group, "distance", &hands, |hand| calculate_replacement_number(hand, PlayerCount::Four).unwrap());
}

fn settings() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600))
        .nresamples(2000)
}

criterion_group!(name = benches; config = settings(); targets = core, batches, xiangting, indian_rummy_core);
criterion_main!(benches);
