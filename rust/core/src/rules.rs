//! The rule fields and the presets.

use std::ops::{Deref, RangeInclusive};

use crate::{BadSeats, Kind, Tile};

const POINTS: RangeInclusive<u32> = 0..=Rules::MAX_POINTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileValues {
    Face,
    Tens,
    AceOne,
}

/// Which melds are free in a hand that lacks the sequences of a show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exemption {
    AnyMeld,
    PureFirst,
    TwoSequences,
}

/// Rules that are not yet checked. `rules.proto` describes each field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleFields {
    pub hand_size: u32,
    pub decks: u32,
    pub printed_jokers: u32,
    pub max_players: u32,
    pub letter_ranks: bool,
    pub ace_high: bool,
    pub wild_keeps_pure: bool,
    pub long_sets: bool,
    pub loose_jokers: bool,
    pub tile_values: TileValues,
    pub joker_points: u32,
    pub exemption: Exemption,
    pub no_pure_points: u32,
    pub max_points: u32,
    pub wrong_show_points: u32,
    pub first_drop_points: u32,
    pub middle_drop_points: u32,
    pub valid_loser_points: u32,
    pub deal_show_half: bool,
    pub pick_discarded_joker: bool,
    pub discard_just_picked: bool,
    pub joker_melds: bool,
    pub max_meld_jokers: u32,
    pub long_sequence: u32,
    pub triples: bool,
    pub wrong_show_ends_round: bool,
    pub forfeit_points: u32,
    pub skip_ends_first_drop: bool,
    pub drop_out_of_turn: bool,
    pub starter_joker_stays: bool,
    pub finish_just_picked: bool,
    pub discard_twin: bool,
}

impl RuleFields {
    /// Each field that is a number: its name, its value and its range.
    pub fn numbers(&self) -> [(&'static str, u32, RangeInclusive<u32>); 14] {
        macro_rules! ranges {
            ($($field:ident in $allowed:expr),+ $(,)?) => { [$((stringify!($field), self.$field, $allowed)),+] };
        }
        ranges!(
            hand_size in 13..=14,
            decks in 1..=3,
            printed_jokers in 0..=6,
            max_players in 2..=Rules::MAX_PLAYERS as u32,
            joker_points in POINTS,
            no_pure_points in POINTS,
            max_points in POINTS,
            wrong_show_points in POINTS,
            first_drop_points in POINTS,
            middle_drop_points in POINTS,
            valid_loser_points in POINTS,
            max_meld_jokers in 0..=14,
            long_sequence in 3..=4,
            forfeit_points in POINTS,
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field} is {value}, but must be from {} to {}", allowed.start(), allowed.end())]
pub struct BadRule {
    pub field: &'static str,
    pub value: u32,
    pub allowed: RangeInclusive<u32>,
}

/// Rule fields that are all in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(RuleFields);

impl Rules {
    pub const MAX_PLAYERS: usize = 10;
    /// Far above any real table's, and low enough that no sum can overflow.
    pub const MAX_POINTS: u32 = 1000;

    pub const TILES: Rules = Rules(RuleFields {
        hand_size: 14,
        decks: 2,
        printed_jokers: 2,
        max_players: 4,
        letter_ranks: false,
        ace_high: false,
        wild_keeps_pure: true,
        long_sets: false,
        loose_jokers: false,
        tile_values: TileValues::Face,
        joker_points: 25,
        exemption: Exemption::AnyMeld,
        no_pure_points: 0,
        max_points: 0,
        wrong_show_points: 80,
        first_drop_points: 0,
        middle_drop_points: 0,
        valid_loser_points: 0,
        deal_show_half: false,
        pick_discarded_joker: true,
        discard_just_picked: true,
        joker_melds: true,
        max_meld_jokers: 0,
        long_sequence: 3,
        triples: false,
        wrong_show_ends_round: false,
        forfeit_points: 80,
        skip_ends_first_drop: false,
        drop_out_of_turn: false,
        starter_joker_stays: true,
        finish_just_picked: true,
        discard_twin: false,
    });

    pub const CARDS13: Rules = Rules(RuleFields {
        hand_size: 13,
        max_players: 6,
        letter_ranks: true,
        ace_high: true,
        tile_values: TileValues::Tens,
        joker_points: 0,
        exemption: Exemption::PureFirst,
        max_points: 80,
        first_drop_points: 20,
        middle_drop_points: 40,
        valid_loser_points: 2,
        deal_show_half: true,
        pick_discarded_joker: false,
        ..Rules::TILES.0
    });

    /// The presets by name, the default first.
    pub const PRESETS: [(&str, Rules); 2] = [("tiles", Rules::TILES), ("cards13", Rules::CARDS13)];

    pub fn new(fields: RuleFields) -> Result<Rules, BadRule> {
        match fields.numbers().into_iter().find(|(_, value, allowed)| !allowed.contains(value)) {
            Some((field, value, allowed)) => Err(BadRule { field, value, allowed }),
            None => Ok(Rules(fields)),
        }
    }

    /// How many of `tile` the full set has.
    pub fn copies(&self, tile: Tile) -> u32 {
        if tile == Tile::PRINTED_JOKER { self.printed_jokers } else { self.decks }
    }

    pub fn set_size(&self) -> u32 {
        52 * self.decks + self.printed_jokers
    }

    pub fn full_set(&self) -> impl Iterator<Item = Tile> {
        Tile::all().flat_map(|tile| std::iter::repeat_n(tile, self.copies(tile) as usize))
    }

    /// The most players who can be dealt in, leaving an open tile, the indicator and a tile to draw.
    pub fn seats(&self) -> usize {
        self.max_players.min((self.set_size() - 3) / self.hand_size) as usize
    }

    pub fn check_players(&self, players: usize) -> Result<(), BadSeats> {
        let seats = self.seats();
        if (2..=seats).contains(&players) { Ok(()) } else { Err(BadSeats::Players { players, seats }) }
    }

    /// Whether a meld saves its points whatever else the hand holds.
    pub fn every_meld_counts(&self) -> bool {
        self.exemption == Exemption::AnyMeld && self.no_pure_points == 0
    }

    /// Whether a meld of this kind is free, in a hand that has or lacks the sequences of a show.
    pub fn is_exempt(&self, kind: Kind, has_sequences: bool) -> bool {
        match self.exemption {
            _ if kind == Kind::Invalid => false,
            Exemption::AnyMeld => true,
            Exemption::PureFirst => has_sequences || kind == Kind::PureSequence,
            Exemption::TwoSequences => has_sequences,
        }
    }

    /// The most jokers in a meld of `len` tiles that is not a pure sequence.
    pub fn most_jokers(&self, len: u32) -> u32 {
        let most = len - u32::from(!self.joker_melds);
        if self.max_meld_jokers == 0 { most } else { most.min(self.max_meld_jokers) }
    }

    /// Whether the rules allow triples, and the full set has the copies for one.
    pub fn has_triples(&self) -> bool {
        self.triples && self.decks == 3
    }

    pub fn cap(&self, points: u32) -> u32 {
        if self.max_points == 0 { points } else { points.min(self.max_points) }
    }

    /// The cost of dropping out, if that is allowed.
    pub fn drop_points(&self, before_first_draw: bool) -> Option<u32> {
        let points = if before_first_draw { self.first_drop_points } else { self.middle_drop_points };
        (points > 0).then_some(points)
    }
}

impl Deref for Rules {
    type Target = RuleFields;

    fn deref(&self) -> &RuleFields {
        &self.0
    }
}
