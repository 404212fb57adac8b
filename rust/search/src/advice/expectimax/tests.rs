//! The search against a plain enumeration of the physical tiles that are left.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rummy_core::sample::{self, Shape};
use rummy_core::{Game, Rules, Table, View};

use super::*;
use crate::{Model, Objective};

/// The shipped value, with a reading network of zeros: every unseen tile is then as likely as another to be drawn,
/// and every unseen face to be offered.
fn model_without_reading() -> Model {
    let mut bytes = include_bytes!("../../../weights/tiles.bin").to_vec();
    let reading: usize = Model::SHAPES[1].windows(2).map(|pair| 4 * (pair[0] + 1) * pair[1]).sum();
    bytes.iter_mut().rev().take(reading).for_each(|byte| *byte = 0);
    Model::from_file(&bytes).unwrap()
}

/// A position with all but `unseen` tiles on the open pile, and those tiles.
fn endgame(rules: Rules, seed: u64, unseen: usize) -> (View, Vec<Tile>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let game = Game::new(rules, sample::wild(&mut rng));
    let hand = Shape::NearlyWon.hand(&game, rules.hand_size + 1, &mut rng);
    let mut open_pile: Vec<Tile> =
        Tile::all().flat_map(|tile| vec![tile; (rules.copies(tile) - hand.count(tile)) as usize]).collect();
    open_pile.shuffle(&mut rng);
    let left = open_pile.split_off(open_pile.len() - unseen);
    (View::new(game, hand, Table { open_pile, ..Table::default() }).unwrap(), left)
}

struct Enumeration<'a> {
    search: &'a Search<'a>,
    declarations: std::cell::Cell<u32>,
}

impl Enumeration<'_> {
    /// The value of having thrown `thrown`, with the tiles in `drawn` gone from `left`.
    fn after(&self, kept: &Hand, thrown: Tile, left: &[Tile], drawn: &[Tile], depth: usize) -> f32 {
        let Search { valuer, caught, usual_hand, usual_throw, .. } = self.search;
        let value = |hand, moment| valuer.value(valuer.at(hand, moment).outlook);
        let feeding = value(usual_hand, Moment::AfterThrowing(thrown)) - value(usual_hand, *usual_throw);
        if depth == 0 {
            return value(&valuer.see(kept, drawn.len()), *usual_throw) + feeding;
        }
        let takings: Vec<f32> = (0..left.len())
            .map(|index| {
                let rest = [&left[..index], &left[index + 1..]].concat();
                self.holding(&kept.with(left[index]), &rest, &[drawn, &[left[index]]].concat(), depth - 1)
            })
            .collect();
        let closed = takings.iter().sum::<f32>() / left.len() as f32;
        // A face's chance of being offered is shared among the copies that were unseen at the start.
        let share = |tile: Tile| 1.0 / f32::from(valuer.view.unseen()[tile]);
        let turn = |(&tile, &taken): (&Tile, &f32)| {
            share(tile) * if valuer.game().may_pick(tile, false) { taken.max(closed) } else { closed }
        };
        let next_turn = left.iter().zip(&takings).map(turn).sum::<f32>() / left.iter().map(|&t| share(t)).sum::<f32>();
        let (caught, lost) = (caught[drawn.len()], valuer.value(Outlook::lost(valuer.game().points(kept))));
        caught * lost + (1.0 - caught) * next_turn + feeding
    }

    fn holding(&self, full: &Hand, left: &[Tile], drawn: &[Tile], depth: usize) -> f32 {
        let valuer = self.search.valuer;
        if full.tiles().any(|tile| valuer.game().is_complete(&full.without(tile))) {
            self.declarations.set(self.declarations.get() + 1);
            return valuer.value(Outlook::won(self.search.stake[drawn.len()]));
        }
        let value = |tile, depth| self.after(&full.without(tile), tile, left, drawn, depth);
        value(full.tiles().max_by(|&a, &b| value(a, 0).total_cmp(&value(b, 0))).unwrap(), depth)
    }
}

#[test]
fn a_search_gives_up_when_the_general_solver_has_worked_enough() {
    let rules = Rules::new(rummy_core::RuleFields { max_meld_jokers: 1, ..*Rules::TILES }).unwrap();
    let (view, stop) = (rummy_core::Round::new(rules, 2, 0).unwrap().view(0), Stop::default());
    let valuer = Valuer::new(Model::shipped(&rules), &view, Objective::NetPoints, None);
    let within = |steps| Search::before_draw(&valuer, Breadth::Pruned, &stop).within(steps).closed_draw(view.hand(), 0);
    assert_eq!((within(100).err(), within(100_000).err()), (Some(Stopped::OverBudget), None));
}

#[test]
fn the_expectation_equals_a_plain_enumeration() {
    let (model, stop, mut declarations) = (model_without_reading(), Stop::default(), 0);
    for seed in 0..24 {
        let (view, left) = endgame(Rules::PRESETS[seed % 2].1, seed as u64, 3 + seed % 5);
        let objective = [Objective::NetPoints, Objective::FewestPoints, Objective::Win][seed % 3];
        let (valuer, full) = (Valuer::new(&model, &view, objective, None), view.hand());
        let usual = full.faces().highest().unwrap();
        let search = Search::new(&valuer, &full.without(usual), usual, Breadth::Pruned, &stop);
        let enumeration = Enumeration { search: &search, declarations: 0.into() };
        for (thrown, depth) in full.faces().into_iter().zip([1, 2].into_iter().cycle()) {
            let kept = full.without(thrown);
            let found = valuer.value(search.after_discard(&kept, thrown, depth).ok().unwrap());
            let expected = enumeration.after(&kept, thrown, &left, &[], depth);
            assert!((found - expected).abs() < 1e-3 * valuer.point(), "{found} {expected} for {kept:?} {left:?}");
        }
        declarations += enumeration.declarations.get();
    }
    assert!(declarations > 100, "the endgames must include wins, but had {declarations}");
}
