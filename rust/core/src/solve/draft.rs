//! Turning a search's melds into groups of real tiles, as a player would lay them on a rack.

use std::cmp::Reverse;

use super::general::Part;
use crate::{Game, Group, Hand, Kind, Layout, MAX_GROUPS, SortFew, Tile, TileSet};

/// A layout in the making.
pub(super) struct Draft<'a> {
    game: &'a Game,
    pub layout: Layout,
    loose: Hand,
}

impl<'a> Draft<'a> {
    pub fn new(game: &'a Game, hand: &Hand) -> Self {
        Draft { game, layout: Layout::default(), loose: *hand }
    }

    pub fn start_group(&mut self, faces: TileSet) {
        self.layout.groups.push(faces.into_iter().collect());
        self.loose = self.loose.without_each(faces);
    }

    pub fn add_group(&mut self, tiles: &[Tile]) {
        self.layout.groups.push(Group::new());
        tiles.iter().for_each(|&tile| self.add(self.layout.groups.len() - 1, tile));
    }

    /// A group for each part. Wild tiles go first to the parts that need them in their own place.
    pub fn add_parts(&mut self, parts: &[Part]) {
        for (index, part) in parts.iter().enumerate() {
            self.layout.groups.push(Group::new());
            part.named_tiles().for_each(|tile| self.add(index, tile));
        }
        for (index, part) in parts.iter().enumerate() {
            (part.own_wilds..part.jokers).for_each(|_| _ = self.add_joker(index));
        }
    }

    /// Takes apart each group that `is_unwanted`.
    pub fn ungroup(&mut self, is_unwanted: impl Fn(&Group) -> bool) {
        self.layout.groups.retain(|group| {
            let goes = is_unwanted(group);
            self.loose = group.iter().filter(|_| goes).fold(self.loose, |loose, &tile| loose.with(tile));
            !goes
        });
    }

    pub fn loose(&self) -> Hand {
        self.loose
    }

    fn loose_jokers(&self) -> TileSet {
        self.loose.faces() & self.game.joker_faces()
    }

    pub fn add(&mut self, index: usize, tile: Tile) {
        self.layout.groups[index].push(tile);
        self.loose = self.loose.without(tile);
    }

    fn add_joker(&mut self, index: usize) -> bool {
        self.loose_jokers().highest().map(|joker| self.add(index, joker)).is_some()
    }

    fn kind_with(&self, index: usize, tiles: &[Tile]) -> Kind {
        self.game.kind(&self.layout.groups[index].iter().chain(tiles).copied().collect::<Group>())
    }

    /// Where a group needs one joker and a wild tile would make it pure, that is the one to use.
    pub fn add_own_wild(&mut self, index: usize) {
        let makes_pure = |&wild: &Tile| {
            self.kind_with(index, &[wild]) == Kind::PureSequence && self.kind_with(index, &[]) == Kind::Invalid
        };
        if let Some(wild) = (self.loose_jokers() & TileSet::SUITED).into_iter().find(makes_pure) {
            self.add(index, wild);
        }
    }

    /// Adds jokers to the group until it is a meld.
    pub fn fill_holes(&mut self, index: usize) {
        while let Some(joker) = self.loose_jokers().highest()
            && self.game.kind(&self.layout.groups[index]) == Kind::Invalid
        {
            self.add(index, joker);
        }
    }

    /// Finds a meld for each joker that is left. The first `reserved` groups must stay pure.
    pub fn house_spare_jokers(&mut self, reserved: usize) {
        if self.game.jokers(&self.loose) >= 3 {
            self.layout.groups.push(Group::new());
            while self.add_joker(self.layout.groups.len() - 1) {}
        }
        while let Some(joker) = self.loose_jokers().highest()
            && let Some(index) = self.home_for(joker, reserved)
        {
            self.add(index, joker);
        }
    }

    /// A group with room for `joker`, past the first `reserved`. It spares the pure sequences if it can.
    pub fn home_for(&self, joker: Tile, reserved: usize) -> Option<usize> {
        let has_room = |&index: &usize| self.kind_with(index, &[joker]) != Kind::Invalid;
        let spoils = |&index: &usize| {
            self.kind_with(index, &[]) == Kind::PureSequence && self.kind_with(index, &[joker]) != Kind::PureSequence
        };
        (reserved..self.layout.groups.len()).filter(has_room).min_by_key(spoils)
    }

    /// The search splits long sequences. This joins the pieces, while two sequences remain.
    pub fn join_sequences(&mut self) {
        while self.layout.groups.len() > 2 {
            let groups = &self.layout.groups;
            let kinds: arrayvec::ArrayVec<Kind, MAX_GROUPS> =
                groups.iter().map(|group| self.game.kind(group)).collect();
            if kinds.iter().filter(|kind| kind.is_sequence()).count() <= 2 {
                return;
            }
            let joins = |&(a, b): &(usize, usize)| {
                kinds[a].is_sequence() && kinds[a] == kinds[b] && self.kind_with(a, &groups[b]) == kinds[a]
            };
            let Some((a, b)) = (1..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b))).find(joins) else { return };
            let piece = self.layout.groups.remove(b);
            self.layout.groups[a].extend(piece);
        }
    }

    /// Sequences come first, and the loose tiles last, by suit.
    pub fn finish(mut self) -> Layout {
        let game = self.game;
        self.layout.groups.sort_few_by_key(|group| (game.kind(group) as u32, Reverse(group.len())));
        let plain_suits = crate::Suit::ALL.map(|suit| TileSet::of_suit(suit) - game.joker_faces());
        for faces in plain_suits.into_iter().chain([game.joker_faces()]) {
            for tile in faces & self.loose.faces() {
                self.layout.ungrouped.extend(std::iter::repeat_n(tile, self.loose.count(tile) as usize));
            }
        }
        self.layout
    }
}
