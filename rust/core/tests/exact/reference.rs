//! A slow solver that follows the rules word for word. It shares no logic with the core.

use rummy_core::{Exemption, RuleFields, Rules, Tile, TileValues};

/// A number from 1 to 13 and a suit from 0 to 3, or `PRINTED`.
pub type Face = (u32, u32);
pub const PRINTED: Face = (0, 0);

pub fn face(tile: Tile) -> Face {
    tile.number().zip(tile.suit()).map_or(PRINTED, |(number, suit)| (number.get(), suit as u32))
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Meld {
    Pure,
    Impure,
    Set,
}

pub struct Reference {
    pub rules: Rules,
    pub wild: Option<u32>,
    /// Every run of 3 to 13 faces.
    pub runs: Vec<Vec<Face>>,
}

impl Reference {
    pub fn new(rules: Rules, wild: Option<u32>) -> Self {
        // A new rule field does not compile here until it is known to this solver, or marked as no concern of a hand.
        let RuleFields {
            hand_size: _,
            decks: _,
            printed_jokers: _,
            ace_high: _,
            wild_keeps_pure: _,
            long_sets: _,
            loose_jokers: _,
            tile_values: _,
            joker_points: _,
            exemption: _,
            no_pure_points: _,
            joker_melds: _,
            max_meld_jokers: _,
            long_sequence: _,
            triples: _,
            // These bear only on the round and its settlement.
            max_players: _,
            letter_ranks: _,
            max_points: _,
            wrong_show_points: _,
            first_drop_points: _,
            middle_drop_points: _,
            valid_loser_points: _,
            deal_show_half: _,
            pick_discarded_joker: _,
            discard_just_picked: _,
            wrong_show_ends_round: _,
            forfeit_points: _,
            skip_ends_first_drop: _,
            drop_out_of_turn: _,
            starter_joker_stays: _,
            finish_just_picked: _,
            discard_twin: _,
        } = *rules;
        let top = if rules.ace_high { 14 } else { 13 };
        let mut runs = Vec::new();
        for suit in 0..4 {
            for len in 3..=13 {
                for first in 1..=top + 1 - len {
                    runs.push((first..first + len).map(|number| ((number - 1) % 13 + 1, suit)).collect());
                }
            }
        }
        Reference { rules, wild, runs }
    }

    pub fn is_joker(&self, face: Face) -> bool {
        face == PRINTED || Some(face.0) == self.wild
    }

    pub fn value(&self, face: Face) -> u32 {
        match face.0 {
            _ if self.is_joker(face) => self.rules.joker_points,
            1 if self.rules.tile_values == TileValues::Tens => 10,
            11.. if self.rules.tile_values != TileValues::Face => 10,
            number => number,
        }
    }

    pub fn allows_jokers(&self, jokers: usize, len: usize) -> bool {
        let limit = self.rules.max_meld_jokers as usize;
        (self.rules.joker_melds || jokers < len) && (limit == 0 || jokers <= limit)
    }

    pub fn meld(&self, group: &[Face]) -> Option<Meld> {
        if group.is_empty() {
            return None;
        }
        let plain: Vec<Face> = group.iter().copied().filter(|&face| !self.is_joker(face)).collect();
        let repeats = (0..plain.len()).any(|i| plain[..i].contains(&plain[i]));
        let one_number = plain.iter().all(|face| face.0 == plain[0].0);
        let one_suit = plain.iter().all(|face| face.1 == plain[0].1);
        let may_be_pure = self.rules.wild_keeps_pure || plain.len() == group.len();
        if self.rules.triples && may_be_pure && group == [group[0]; 3] && group[0] != PRINTED {
            return Some(Meld::Pure);
        }
        if group.len() < 3 || repeats || !(one_number || one_suit) {
            return None;
        }
        let mut runs = self.runs.iter().filter(|run| run.len() == group.len());
        if may_be_pure && runs.clone().any(|run| run.iter().all(|face| group.contains(face))) {
            Some(Meld::Pure)
        } else if !self.allows_jokers(group.len() - plain.len(), group.len()) {
            None
        } else if runs.any(|run| plain.iter().all(|face| run.contains(face))) {
            Some(Meld::Impure)
        } else {
            (one_number && (group.len() <= 4 || self.rules.long_sets)).then_some(Meld::Set)
        }
    }

    /// Every way to choose disjoint melds from the hand. Of those that score alike, only one is kept.
    fn groupings(&self, hand: &[Face]) -> Vec<Grouping> {
        let members = |subset: usize| (0..hand.len()).filter(move |i| subset >> i & 1 == 1).map(|i| hand[i]);
        let value = |subset| members(subset).map(|face| self.value(face)).sum::<u32>();
        let everything = (1 << hand.len()) - 1;
        let melds: Vec<(usize, Meld)> = (0..=everything)
            .filter_map(|subset| Some((subset, self.meld(&members(subset).collect::<Vec<_>>())?)))
            .collect();
        // A state is the melded tiles, the sequences (up to two), the pure ones' tiles, and whether one is long.
        let mut states = vec![(0, 0, 0, false)];
        let (mut seen, mut groupings) = (std::collections::HashSet::new(), Vec::new());
        while let Some((melded, sequences, pure, has_long)) = states.pop() {
            let has_all = pure != 0 && sequences == 2 && has_long;
            let exempt = match self.rules.exemption {
                _ if has_all => melded,
                Exemption::AnyMeld => melded,
                Exemption::PureFirst => pure,
                Exemption::TwoSequences => 0,
            };
            let is_flat = pure == 0 && self.rules.no_pure_points > 0;
            groupings.push(Grouping {
                points: if is_flat { self.rules.no_pure_points } else { value(everything & !exempt) },
                is_valid: has_all
                    && hand.len() as u32 == self.rules.hand_size
                    && members(everything & !melded).all(|face| self.rules.loose_jokers && self.is_joker(face)),
            });
            for &(subset, meld) in melds.iter().filter(|(subset, _)| subset & melded == 0) {
                let sequences = (sequences + u32::from(meld != Meld::Set)).min(2);
                let pure = if meld == Meld::Pure { pure | subset } else { pure };
                let has_long = has_long || (meld != Meld::Set && subset.count_ones() >= self.rules.long_sequence);
                let which_pure = if sequences == 2 && has_long { pure.min(1) } else { pure };
                if seen.insert((melded | subset, sequences, which_pure, has_long)) {
                    states.push((melded | subset, sequences, pure, has_long));
                }
            }
        }
        groupings
    }

    /// The fewest uncapped points, and whether there is a valid show.
    pub fn best(&self, hand: &[Face]) -> (u32, bool) {
        let groupings = self.groupings(hand);
        (groupings.iter().map(|each| each.points).min().unwrap(), groupings.iter().any(|each| each.is_valid))
    }
}

struct Grouping {
    /// Uncapped.
    points: u32,
    is_valid: bool,
}
