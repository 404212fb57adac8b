//! The sort: a hand as a good player holds it.
//!
//! `melds` chooses the finished melds, and `pairs` pairs up the plain tiles that they leave. Spare jokers come last.
//!
//! Take `4S 6S 7H 8H 9D 9C 12S 12H 12C 1H 2C 5D 13D JK`, which has no pure sequence. The 12s are a set, and the joker
//! can finish any one of three pairs. Each choice makes two melds and leaves a *start*: a pair that one live tile would
//! make a pure sequence. `9D 9C JK` is not the second sequence, so it loses. Of the other two, `4S JK 6S` leaves the
//! pair with more live needs. So the sort is `4S JK 6S / 12S 12H 12C / 7H 8H / 9D 9C`, with four loose tiles.

mod melds;
mod pairs;

use std::cmp::Reverse;

use super::draft::Draft;
use super::general::suit_of;
use crate::tiles::layers::TileBag;
use crate::{Game, Group, Hand, Kind, Layout, MAX_TILES, PerTile, Tile, TileSet};

impl Game {
    /// The sequences come first, then the sets, and then the pairs that a live tile would finish. A hand that can be
    /// declared is its show, with any finish tile loose. `live` is the copies of each face that may still be drawn.
    ///
    /// ```
    /// use rummy_core::{Game, Hand, Rules, notation};
    ///
    /// let game = Game::new(Rules::TILES, None);
    /// let hand = Hand::new(notation::tiles("4S 6S 7H 8H 9D 9C 12S 12H 12C 1H 2C 5D 13D JK")?, game.rules())?;
    /// let sorted = game.sort(&hand, &game.unseen(&hand, &[]));
    /// assert_eq!(format!("{:?}", sorted.groups), "[[4S, 6S, JK], [12S, 12H, 12C], [7H, 8H], [9D, 9C]]");
    /// assert_eq!(format!("{:?}", game.needs(&sorted.groups[2], &hand)), "{6H, 9H}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sort(&self, hand: &Hand, live: &PerTile<u8>) -> Layout {
        if let Some(show) = self.show(hand) {
            return show;
        }
        let live = TileBag::of_counts(live).within(self.drawable(hand) & self.pure_faces());
        let (melds, pairs) = melds::best(self, hand, live);
        let mut draft = Draft::new(self, hand);
        draft.add_parts(&melds);
        draft.join_sequences();
        pairs.iter().for_each(|pair| draft.add_group(&pair.tiles));
        self.place_spare_jokers(&mut draft, hand, live);
        // A spare wild tile may have closed the gap between two runs.
        draft.join_sequences();
        draft.finish()
    }

    /// The faces that would make `group` a meld as themselves, but for those of which `hand` holds every copy.
    pub fn needs(&self, group: &[Tile], hand: &Hand) -> TileSet {
        if !(2..MAX_TILES).contains(&group.len()) {
            return TileSet::EMPTY;
        }
        // A meld's plain tiles share a suit or a number, and in a meld of three they are partners or copies.
        let mates = |face: TileSet| match group.len() {
            2 => face.partners(self.rules().ace_high) | face,
            _ => suit_of(face) | face.numbers_held(1),
        };
        let plain = group.iter().filter(|&&tile| !self.is_joker(tile));
        let related = plain.fold(TileSet::SUITED, |related, &tile| related & mates(TileSet::of(tile)));
        let mut trial: Group = group.iter().copied().chain([Tile::PRINTED_JOKER]).collect();
        let completes = |&tile: &Tile| {
            trial[group.len()] = tile;
            match self.kind(&trial) {
                Kind::PureSequence => true,
                kind => kind != Kind::Invalid && !self.is_joker(tile),
            }
        };
        (related & self.drawable(hand)).into_iter().filter(completes).collect()
    }

    /// The copies of each face that are neither in `hand` nor among `seen`.
    pub fn unseen(&self, hand: &Hand, seen: &[Tile]) -> PerTile<u8> {
        let mut unseen = PerTile::from_fn(|tile| self.rules().copies(tile) as u8);
        // A hand may hold every copy of the indicator, since some games return it to play.
        hand.tiles().chain(seen.iter().copied()).for_each(|tile| unseen[tile] = unseen[tile].saturating_sub(1));
        unseen
    }

    fn show(&self, hand: &Hand) -> Option<Layout> {
        if hand.len() == self.rules().hand_size {
            return self.is_complete(hand).then(|| self.arrange(hand));
        }
        let finish = self.least_wanted(self.finish_tiles(hand))?;
        let mut show = self.arrange(&hand.without(finish));
        show.ungrouped.push(finish);
        Some(show)
    }

    /// A spare joker starts one more meld with a loose tile, if a show has the slots for that. Otherwise it joins a
    /// finished meld, where it costs nothing.
    fn place_spare_jokers(&self, draft: &mut Draft, hand: &Hand, live: TileBag) {
        let kept_pure = usize::from(self.has_pure_sequence(hand));
        for joker in draft.loose().tiles().filter(|&tile| self.is_joker(tile)) {
            let live_needs = |tile| live.within(self.needs(&[tile, joker], hand)).len();
            let partners = self.plain(&draft.loose()).faces().into_iter().map(|tile| (live_needs(tile), tile));
            let partner =
                partners.filter(|&(live, _)| live > 0).max_by_key(|&(live, tile)| (live, Reverse(self.value(tile))));
            let slots: usize = draft.layout.groups.iter().map(|group| group.len().max(3)).sum();
            let has_slots = slots + 3 <= self.rules().hand_size as usize;
            match (partner, draft.home_for(joker, kept_pure)) {
                (Some((_, tile)), home) if has_slots || home.is_none() => draft.add_group(&[tile, joker]),
                (_, Some(index)) => draft.add(index, joker),
                (_, None) => {}
            }
        }
    }
}
