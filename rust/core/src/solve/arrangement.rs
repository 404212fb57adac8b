//! Turning a search's melds into groups of real tiles, as a player would lay them on a rack.

use std::cmp::Reverse;

use crate::{Game, Group, Hand, Kind, Layout, Melding, Tile, TileSet};

impl Game {
    /// A layout with the fewest points, and a valid show if there is one.
    pub fn arrange(&self, hand: &Hand) -> Layout {
        let cheapest = self.cheapest(hand);
        if cheapest.cost() == 0
            && let Some(show) = self.show(hand)
        {
            return show;
        }
        let mut layout = self.lay_out(hand, &self.with_unexempt_melds(hand, cheapest));
        if !cheapest.first_is_pure && self.rules().no_pure_points > 0 {
            // The flat score is the lower one, and it needs a layout with no pure sequence.
            let Layout { groups, ungrouped } = &mut layout;
            groups.retain(|group| {
                let is_pure = self.kind(group) == Kind::PureSequence;
                ungrouped.extend(group.iter().copied().filter(|_| is_pure));
                !is_pure
            });
        }
        layout
    }

    /// A valid show of all the hand's tiles, if there is one.
    pub fn show(&self, hand: &Hand) -> Option<Layout> {
        self.complete_melding(hand).map(|melding| self.lay_out(hand, &melding))
    }

    /// The faces that a hand with one tile too many can finish with.
    pub fn finish_tiles(&self, hand: &Hand) -> TileSet {
        if !self.can_declare(hand) {
            return TileSet::EMPTY;
        }
        hand.faces().into_iter().filter(|&tile| self.is_complete(&hand.without(tile))).collect()
    }

    /// The tile of `faces` that a player would throw first: the highest-value one that is not a joker.
    pub fn least_wanted(&self, faces: TileSet) -> Option<Tile> {
        faces.into_iter().max_by_key(|&tile| (!self.is_joker(tile), self.value(tile)))
    }

    /// The melds of the nearest valid show, finished or not. `distance` must be the hand's own.
    pub fn arrange_for_win(&self, hand: &Hand, distance: u32) -> Layout {
        let mut plan = self.plan(hand, distance).unwrap_or_default();
        if let Some((_, others)) = plan.split_first_mut() {
            // Jokers go first to the melds that they can finish.
            others.sort_by_key(|&slots| (slots - self.plain(hand).once).len());
        }
        let mut draft = Draft::new(self, hand);
        for (index, &slots) in plan.iter().enumerate() {
            let faces = if index == 0 { slots } else { slots - self.joker_faces() };
            draft.start_group(faces & draft.loose.faces());
        }
        for (index, slots) in plan.iter().enumerate().skip(1) {
            while draft.layout.groups[index].len() < slots.len() as usize && draft.add_joker(index) {}
        }
        for lone in draft.layout.groups.iter().filter(|group| group.len() == 1) {
            draft.loose = draft.loose.with(lone[0]);
        }
        draft.layout.groups.retain(|group| group.len() > 1);
        draft.finish()
    }

    /// Adds the melds that save nothing yet, since a player still wants to see them together.
    pub fn with_unexempt_melds(&self, hand: &Hand, mut melding: Melding) -> Melding {
        match *melding.melds() {
            _ if self.rules().every_meld_counts() => melding,
            [] => self.most_melded(hand),
            [pure] if melding.first_is_pure => {
                for &meld in self.most_melded(&hand.without_each(pure)).melds() {
                    melding.melds[melding.len] = meld;
                    melding.len += 1;
                }
                melding
            }
            _ => melding,
        }
    }

    fn lay_out(&self, hand: &Hand, melding: &Melding) -> Layout {
        let mut draft = Draft::new(self, hand);
        melding.melds().iter().for_each(|&meld| draft.start_group(meld));
        for index in 0..draft.layout.groups.len() {
            draft.add_own_wild(index);
        }
        for index in 0..draft.layout.groups.len() {
            while self.kind(&draft.layout.groups[index]) == Kind::Invalid && draft.add_joker(index) {}
        }
        draft.house_spare_jokers(usize::from(melding.first_is_pure));
        draft.join_sequences();
        draft.finish()
    }
}

/// A layout in the making.
struct Draft<'a> {
    game: &'a Game,
    layout: Layout,
    loose: Hand,
}

impl<'a> Draft<'a> {
    fn new(game: &'a Game, hand: &Hand) -> Self {
        Draft { game, layout: Layout::default(), loose: *hand }
    }

    fn start_group(&mut self, faces: TileSet) {
        self.layout.groups.push(faces.into_iter().collect());
        self.loose = self.loose.without_each(faces);
    }

    fn loose_jokers(&self) -> TileSet {
        self.loose.faces() & self.game.joker_faces()
    }

    fn add(&mut self, index: usize, tile: Tile) {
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
    fn add_own_wild(&mut self, index: usize) {
        let makes_pure = |&wild: &Tile| {
            self.kind_with(index, &[wild]) == Kind::PureSequence && self.kind_with(index, &[]) == Kind::Invalid
        };
        if let Some(wild) = (self.loose_jokers() & TileSet::SUITED).into_iter().find(makes_pure) {
            self.add(index, wild);
        }
    }

    /// Finds a meld for each joker that is left, sparing the first `reserved` groups, and pure sequences if it can.
    fn house_spare_jokers(&mut self, reserved: usize) {
        if self.game.jokers(&self.loose) >= 3 {
            self.layout.groups.push(Group::new());
            while self.add_joker(self.layout.groups.len() - 1) {}
        }
        while let Some(joker) = self.loose_jokers().highest() {
            let has_room = |&index: &usize| self.kind_with(index, &[joker]) != Kind::Invalid;
            let spoils = |&index: &usize| {
                self.kind_with(index, &[]) == Kind::PureSequence
                    && self.kind_with(index, &[joker]) != Kind::PureSequence
            };
            let Some(index) = (reserved..self.layout.groups.len()).filter(has_room).min_by_key(spoils) else { break };
            self.add(index, joker);
        }
    }

    /// The search splits long sequences. This joins the pieces, while two sequences remain.
    fn join_sequences(&mut self) {
        while self.layout.groups.len() > 2 {
            let groups = &self.layout.groups;
            let kinds: arrayvec::ArrayVec<Kind, 5> = groups.iter().map(|group| self.game.kind(group)).collect();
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
    fn finish(mut self) -> Layout {
        let game = self.game;
        self.layout.groups.sort_by_key(|group| (game.kind(group) as u32, Reverse(group.len())));
        let plain_suits = crate::Suit::ALL.map(|suit| TileSet::of_suit(suit) - game.joker_faces());
        for faces in plain_suits.into_iter().chain([game.joker_faces()]) {
            for tile in faces & self.loose.faces() {
                self.layout.ungrouped.extend(std::iter::repeat_n(tile, self.loose.count(tile) as usize));
            }
        }
        self.layout
    }
}
