//! A hand's melds and loose tiles, and what the next draw may do for them, as inputs for the value network.

use arrayvec::ArrayVec;
use rummy_core::{Game, Hand, MAX_TILES, Melding, TileSet};

use crate::model::features::scaled;
use crate::model::network::Inputs;
use crate::model::reading::{Reading, Supply};

pub(super) const GROUP_INPUTS: usize = 11;
pub(super) const REGROUPING_INPUTS: usize = 7;

/// One grouping of a hand's plain tiles.
pub(super) struct Parts {
    /// The melds, how they can grow, and the prospects of each loose tile.
    pub inputs: [f32; 28],
    /// The best starts of a meld, and how safe the loose tiles are to discard later.
    pub groups: [f32; GROUP_INPUTS],
    /// The draws that meld loose tiles, and those of them that make a sequence.
    pub makers: TileSet,
    pub run_makers: TileSet,
    /// The draws that fit a meld.
    pub extenders: TileSet,
    pub rest_value: u32,
    melding: Melding,
    loose: TileSet,
}

/// A loose tile with its loose partners, and the chance that one draw melds it.
#[derive(Clone, Copy)]
struct Start {
    face: TileSet,
    together: TileSet,
    chance: f32,
    value: f32,
}

fn is_set(meld: TileSet) -> bool {
    meld.len() > 1 && meld.is_one_number()
}

impl Parts {
    pub fn new(game: &Game, plain: &Hand, melding: &Melding, reading: &Reading) -> Parts {
        let (ace_high, supply) = (game.rules().ace_high, &reading.supply);
        let chance = |faces: TileSet| supply.closed.of_any(faces - game.joker_faces());
        let offered = |faces: TileSet| supply.offered.of_any(faces - game.joker_faces());
        let (mut sequences, mut sets, mut extenders) = (0.0, 0.0, TileSet::EMPTY);
        for &meld in melding.melds() {
            if is_set(meld) {
                sets += 1.0;
                extenders |= meld.numbers_held(1) - meld;
            } else {
                sequences += 1.0;
                extenders |= meld.neighbours(1, ace_high) - meld;
            }
        }

        let rest = melding.leftover(plain);
        let loose = rest.faces();
        // Tiles by their chance of being melded by one draw, as counts and as values.
        let (mut counts, mut values) = ([0.0; 4], [0.0; 4]);
        let (mut saving, mut offered_saving, mut lone_growth) = (0.0, 0.0, 0.0);
        let (mut highest_paired, mut highest_lone) = (0.0_f32, [0.0_f32; 3]);
        let (mut starts, mut lone_risk, mut paired_risk, mut least_risk) = (ArrayVec::new(), 0.0, 0.0, 0.5_f32);
        for tile in loose {
            let (face, value, risk) = (TileSet::of(tile), game.value(tile) as f32 / 10.0, reading.feed_risk[tile]);
            let partners = face.partners(ace_high);
            let together = (partners & loose) | face;
            least_risk = least_risk.min(risk);
            let class = if together == face {
                lone_growth += chance(partners);
                lone_risk += risk;
                let mut lower = value;
                for highest in &mut highest_lone {
                    (*highest, lower) = (highest.max(lower), highest.min(lower));
                }
                0
            } else {
                let makers = together.run_makers(ace_high) | together.set_makers();
                let closed = chance(makers);
                saving += closed * value;
                offered_saving += offered(makers) * value;
                highest_paired = highest_paired.max(value);
                paired_risk += risk;
                starts.push(Start { face, together, chance: closed, value });
                1 + usize::from(closed > 0.035) + usize::from(closed > 0.07)
            };
            counts[class] += 0.3;
            values[class] += 0.3 * value;
        }
        let (run_makers, rest_value) = (loose.run_makers(ace_high), game.total_value(&rest));
        let makers = run_makers | loose.set_makers();
        let (twins, rest_size) = (rest.twins().len() as f32, rest.len() as f32 / 6.0);
        let draws_a_partner = 2.0 * chance(loose.partners(ace_high));
        // A bridge is a draw that extends a meld and so reaches a loose tile: `6H` between `3H 4H 5H` and `7H`.
        let beyond_a_bridge = (loose & extenders.neighbours(1, ace_high)).len() as f32 / 2.0;
        let draws_a_bridge = 5.0 * chance(extenders & loose.neighbours(1, ace_high));
        let mut inputs = Inputs::new();
        inputs.push([sequences / 2.0, f32::from(sequences >= 2.0), sets / 2.0, rest_size, twins]);
        inputs.push([scaled(rest_value), 3.0 * saving, 3.0 * offered_saving, 2.0 * lone_growth]);
        inputs.push([extenders, run_makers, makers].map(|faces| 5.0 * chance(faces)));
        inputs.push([5.0 * offered(makers), draws_a_partner, beyond_a_bridge, highest_paired, draws_a_bridge]);
        inputs.push(counts);
        inputs.push(values);
        inputs.push(highest_lone);

        let mut groups = Inputs::new();
        groups.push(best_starts(&starts));
        groups.push([lone_risk, paired_risk, 2.0 * least_risk]);
        groups.push([5.0 * offered(run_makers), 5.0 * offered(extenders)]);
        let (inputs, groups) = (inputs.finish(), groups.finish());
        Parts { inputs, groups, makers, run_makers, extenders, rest_value, melding: *melding, loose }
    }

    /// What the melds can give: a joker that a draw sets free, and tiles that a long meld can spare.
    pub fn regrouping(&self, game: &Game, plain: &Hand, supply: &Supply) -> [f32; REGROUPING_INPUTS] {
        let ace_high = game.rules().ace_high;
        let chance = |faces: TileSet| 5.0 * supply.closed.of_any(faces - game.joker_faces());
        let makers = |faces: TileSet| faces.run_makers(ace_high) | faces.set_makers();
        let (mut freeing, mut spare, mut short, mut long) = (TileSet::EMPTY, TileSet::EMPTY, 0.0, 0.0);
        for &meld in self.melding.melds() {
            if meld.len() < 3 {
                freeing |= makers(meld);
                short += 0.5;
            } else if meld.len() > 3 {
                // Only the inner tiles of a sequence lie between two others.
                let mut ends = meld.lowest().into_iter().chain(meld.highest()).collect();
                if is_set(meld) {
                    ends = meld;
                }
                spare |= ends;
                long += 0.5;
            }
        }
        let known = self.makers | self.extenders;
        let near_loose = self.loose.partners(ace_high);
        let mut inputs = Inputs::new();
        inputs.push([short, long, chance(freeing), chance((makers(self.loose | spare) & near_loose) - known)]);
        inputs.push([chance((makers(plain.faces()) & near_loose) - known)]);
        inputs.push([self.loose & plain.twins(), self.loose & makers(plain.faces())].map(|faces| faces.len() as f32));
        inputs.finish()
    }
}

/// The chance and the value of the three likeliest starts that have no tile in common.
fn best_starts(starts: &ArrayVec<Start, MAX_TILES>) -> [f32; 6] {
    let (mut best, mut used) = ([0.0; 6], TileSet::EMPTY);
    for slot in best.as_chunks_mut::<2>().0 {
        let is_free = |start: &&Start| !start.face.meets(used) && (start.together - used).len() > 1;
        let Some(start) = starts.iter().filter(is_free).max_by(|a, b| a.chance.total_cmp(&b.chance)) else { break };
        *slot = [10.0 * start.chance, start.value];
        used |= start.together;
    }
    best
}
