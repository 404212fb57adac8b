//! A slow solver that follows the rules word for word. It shares no logic with the core.

use rummy_core::{Exemption, Rules, Tile, TileValues};

/// A number from 1 to 13 and a suit from 0 to 3, or `PRINTED`.
pub type Face = (u32, u32);
const PRINTED: Face = (0, 0);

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
    rules: Rules,
    wild: Option<u32>,
    /// Every run of 3 to 13 faces.
    runs: Vec<Vec<Face>>,
}

impl Reference {
    pub fn new(rules: Rules, wild: Option<u32>) -> Self {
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

    fn is_joker(&self, face: Face) -> bool {
        face == PRINTED || Some(face.0) == self.wild
    }

    fn value(&self, face: Face) -> u32 {
        match face.0 {
            _ if self.is_joker(face) => self.rules.joker_points,
            1 | 11.. if self.rules.tile_values == TileValues::Tens => 10,
            number => number,
        }
    }

    pub fn meld(&self, group: &[Face]) -> Option<Meld> {
        let plain: Vec<Face> = group.iter().copied().filter(|&face| !self.is_joker(face)).collect();
        let repeats = (0..plain.len()).any(|i| plain[..i].contains(&plain[i]));
        let one_number = plain.iter().all(|face| face.0 == plain[0].0);
        let one_suit = plain.iter().all(|face| face.1 == plain[0].1);
        if group.len() < 3 || repeats || !(one_number || one_suit) {
            return None;
        }
        let mut runs = self.runs.iter().filter(|run| run.len() == group.len());
        let may_be_pure = self.rules.wild_keeps_pure || plain.len() == group.len();
        if may_be_pure && runs.clone().any(|run| run.iter().all(|face| group.contains(face))) {
            Some(Meld::Pure)
        } else if runs.any(|run| plain.iter().all(|face| run.contains(face))) {
            Some(Meld::Impure)
        } else {
            (one_number && (group.len() <= 4 || self.rules.long_sets)).then_some(Meld::Set)
        }
    }

    /// The fewest uncapped points, and whether there is a valid show, over every way to choose disjoint melds.
    pub fn best(&self, hand: &[Face]) -> (u32, bool) {
        let members = |subset: usize| (0..hand.len()).filter(move |i| subset >> i & 1 == 1).map(|i| hand[i]);
        let value = |subset| members(subset).map(|face| self.value(face)).sum::<u32>();
        let everything = (1 << hand.len()) - 1;
        let melds: Vec<(usize, Meld)> = (0..=everything)
            .filter_map(|subset| Some((subset, self.meld(&members(subset).collect::<Vec<_>>())?)))
            .collect();
        // A state is the tiles melded, the sequences (up to two), and the first pure sequence's tiles.
        let mut states = vec![(0, 0, 0)];
        let mut seen = std::collections::HashSet::new();
        let (mut fewest, mut valid) = (u32::MAX, false);
        while let Some((melded, sequences, pure)) = states.pop() {
            let has_both = pure != 0 && sequences == 2;
            let exempt = match self.rules.exemption {
                _ if has_both => melded,
                Exemption::AnyMeld => melded,
                Exemption::PureFirst => pure,
                Exemption::TwoSequences => 0,
            };
            let flat = self.rules.no_pure_points;
            fewest = fewest.min(if pure == 0 && flat > 0 { flat } else { value(everything & !exempt) });
            valid |= has_both
                && hand.len() as u32 == self.rules.hand_size
                && members(everything & !melded).all(|face| self.rules.loose_jokers && self.is_joker(face));
            for &(subset, meld) in melds.iter().filter(|(subset, _)| subset & melded == 0) {
                let sequences = (sequences + u32::from(meld != Meld::Set)).min(2);
                let pure = if pure == 0 && meld == Meld::Pure { subset } else { pure };
                let next = (melded | subset, sequences, pure);
                if seen.insert((next.0, sequences, if sequences == 2 { pure.min(1) } else { pure })) {
                    states.push(next);
                }
            }
        }
        (fewest, valid)
    }

    /// Whether some winning hand from the full set has at most `draws` tiles that `hand` lacks.
    ///
    /// A winning hand is written as the faces that its tiles stand for, with `PRINTED` for a joker that stands for
    /// nothing. Its first meld is the pure sequence, and its second a sequence.
    pub fn is_within(&self, hand: &[Face], draws: u32) -> bool {
        let mut start = Filling {
            held: [[0; 4]; 14],
            stock: [[self.rules.decks as u8; 4]; 14],
            jokers_held: hand.iter().filter(|&&face| self.is_joker(face)).count() as u32,
            joker_stock: self.rules.printed_jokers + if self.wild.is_some() { 4 * self.rules.decks } else { 0 },
            draws,
            open: self.rules.hand_size as usize,
        };
        hand.iter().for_each(|face| start.held[face.0 as usize][face.1 as usize] += 1);
        let sets = (1..=13).flat_map(|number| {
            (0..=4).map(move |left_out| (0..4).filter(|&suit| suit != left_out).map(|suit| (number, suit)).collect())
        });
        let mut melds: Vec<Vec<Face>> = self.runs.iter().cloned().chain(sets).collect();
        melds.retain(|meld| self.fill(start, meld, false).is_some());
        let runs = || melds.iter().filter(|meld| meld[0].1 == meld[1].1);
        runs()
            .filter_map(|pure| self.fill(start, pure, true))
            .flat_map(|filling| runs().filter_map(move |second| self.fill(filling, second, false)))
            .any(|filling| self.can_finish(filling, &melds))
    }

    fn can_finish(&self, filling: Filling, melds: &[Vec<Face>]) -> bool {
        let with =
            |i: usize| self.fill(filling, &melds[i], false).is_some_and(|next| self.can_finish(next, &melds[i..]));
        filling.open == 0
            || (self.rules.loose_jokers && self.fill(filling, &vec![PRINTED; filling.open], false).is_some())
            || (0..melds.len()).any(with)
    }

    /// Fills each slot from the hand if it can, or else with a draw. `None` if the draws or the full set run out.
    fn fill(&self, mut filling: Filling, slots: &[Face], is_pure: bool) -> Option<Filling> {
        filling.open = filling.open.checked_sub(slots.len())?;
        for &face in slots {
            let (number, suit, is_joker) = (face.0 as usize, face.1 as usize, self.is_joker(face));
            if is_pure && is_joker && !self.rules.wild_keeps_pure {
                return None;
            }
            if is_joker || filling.stock[number][suit] == 0 {
                filling.joker_stock = filling.joker_stock.checked_sub(1)?;
            } else {
                filling.stock[number][suit] -= 1;
            }
            if filling.held[number][suit] > 0 && (is_pure || !is_joker) {
                filling.held[number][suit] -= 1;
                filling.jokers_held -= u32::from(is_joker);
            } else if filling.jokers_held > 0 && !is_pure {
                filling.jokers_held -= 1;
            } else {
                filling.draws = filling.draws.checked_sub(1)?;
            }
        }
        Some(filling)
    }
}

/// What is left while the slots of a winning hand are filled.
#[derive(Clone, Copy)]
struct Filling {
    held: [[u8; 4]; 14],
    stock: [[u8; 4]; 14],
    jokers_held: u32,
    joker_stock: u32,
    draws: u32,
    open: usize,
}
