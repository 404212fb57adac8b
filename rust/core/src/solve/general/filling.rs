//! Whether melds of given forms and lengths can be filled with real tiles.
//!
//! Each meld gets its slots, and each hole a joker or a drawn tile, within the copies that the full set has.

use arrayvec::ArrayVec;

use super::part::{Part, runs_around};
use crate::tiles::layers::TileBag;
use crate::{Game, Hand, Kind, TileSet};

/// In the order in which melds are filled. Pure ones come first, since they have the fewest ways.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Triple,
    Pure,
    Sequence,
    Set,
}

impl Form {
    pub fn kind(self) -> Kind {
        match self {
            Form::Triple | Form::Pure => Kind::PureSequence,
            Form::Sequence => Kind::ImpureSequence,
            Form::Set => Kind::Set,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Meld {
    pub part: Part,
    pub form: Form,
    pub len: u32,
    /// The most jokers that it could hold.
    pub room: u32,
}

pub(super) type Melds = ArrayVec<Meld, 4>;

pub(super) fn room_in(melds: &[Meld]) -> u32 {
    melds.iter().map(|meld| meld.room).sum()
}

/// What is left to fill holes with.
#[derive(Clone, Copy)]
pub(super) struct Stock {
    /// The full set's suited tiles that are not kept.
    drawable: TileBag,
    /// The hand's wild tiles that are not in their own place in a meld.
    pub wilds: TileBag,
    /// The hand's jokers that are in no meld.
    held_jokers: u32,
    /// The full set's jokers that are in no meld, held or not.
    all_jokers: u32,
    /// How many more of the held jokers must find a place.
    pub jokers_to_keep: u32,
}

impl Stock {
    pub fn beside(game: &Game, hand: &Hand, parts: &[Part], jokers_to_keep: u32) -> Stock {
        let wilds = game.wilds(hand);
        let unheld = [wilds.layers.once, wilds.layers.twice, wilds.thrice]
            .into_iter()
            .fold(TileBag::of_decks(game.rules().decks), TileBag::without);
        let drawable = parts.iter().fold(unheld, |bag, part| bag.without_copies(part.faces, part.copies));
        Stock { drawable, wilds, held_jokers: game.jokers(hand), all_jokers: game.joker_supply(), jokers_to_keep }
    }

    /// After `count` more jokers get a place, of which `held` are the hand's.
    fn placing_jokers(self, count: u32, held: u32) -> Option<Stock> {
        Some(Stock {
            all_jokers: self.all_jokers.checked_sub(count)?,
            held_jokers: self.held_jokers - held,
            jokers_to_keep: self.jokers_to_keep.saturating_sub(held),
            ..self
        })
    }

    fn drawing(self, faces: TileSet) -> Option<Stock> {
        (faces - self.drawable.faces()).is_empty().then(|| Stock { drawable: self.drawable.without(faces), ..self })
    }

    /// After `part` grows to `copies` of each of `slots`, every one as itself.
    fn filling_pure(self, game: &Game, part: Part, slots: TileSet, copies: u32) -> Option<Stock> {
        if !(slots - game.pure_faces()).is_empty() {
            return None;
        }
        let wild = slots & game.joker_faces();
        let own_wilds = self.wilds.within(wild).len().min(copies).min(self.held_jokers);
        let stock = Stock { wilds: self.wilds.without_copies(wild, own_wilds), ..self };
        (0..copies).try_fold(stock.placing_jokers(wild.len() * copies, own_wilds)?, |stock, copy| {
            let held = |faces, count| if copy < count { faces } else { TileSet::EMPTY };
            stock.drawing(slots - held(part.faces, part.copies) - held(wild, own_wilds))
        })
    }
}

/// `loose` jokers stay outside the melds.
pub(super) fn can_fill(game: &Game, melds: &Melds, loose: u32, stock: Stock) -> bool {
    let Some(all_jokers) = stock.all_jokers.checked_sub(loose) else { return false };
    let mut melds = melds.clone();
    melds.sort_by_key(|meld| meld.form);
    fill(game, &melds, Stock { all_jokers, jokers_to_keep: stock.jokers_to_keep.saturating_sub(loose), ..stock })
}

fn fill(game: &Game, melds: &[Meld], stock: Stock) -> bool {
    if stock.jokers_to_keep > room_in(melds).min(stock.held_jokers) {
        return false;
    }
    let Some((&meld, later)) = melds.split_first() else { return true };
    let (faces, ace_high) = (meld.part.faces, game.rules().ace_high);
    let fill_pure =
        |slots, copies| stock.filling_pure(game, meld.part, slots, copies).is_some_and(|left| fill(game, later, left));
    let fill_impure = |holes, jokers| fill_holes(game, meld, holes, jokers, later, stock);
    match meld.form {
        Form::Triple => {
            let choices = if faces.is_empty() { game.joker_faces() & TileSet::SUITED } else { faces };
            choices.into_iter().any(|tile| fill_pure(TileSet::of(tile), 3))
        }
        Form::Pure => runs_around(faces, meld.len, ace_high).any(|run| fill_pure(run, 1)),
        Form::Sequence => runs_around(faces, meld.len, ace_high).any(|run| fill_impure(run - faces, 0)),
        Form::Set => {
            let (suits, beyond_suits) = (meld.len.min(4), meld.len.saturating_sub(4));
            let completes = |holes: TileSet| !holes.meets(faces) && (holes | faces).len() == suits;
            faces.other_suits().subsets().any(|holes| completes(holes) && fill_impure(holes, beyond_suits))
        }
    }
}

/// Gives each of `holes` a joker, or else a drawn tile, and then fills the `later` melds. `meld` has `jokers` so far.
fn fill_holes(game: &Game, meld: Meld, holes: TileSet, jokers: u32, later: &[Meld], stock: Stock) -> bool {
    let most = meld.room.min(jokers + holes.len()).min(stock.all_jokers);
    if jokers > most || most + room_in(later) < stock.jokers_to_keep {
        return false;
    }
    let Some(hole) = holes.lowest() else {
        return stock.placing_jokers(jokers, jokers.min(stock.held_jokers)).is_some_and(|left| fill(game, later, left));
    };
    let fill_others = |jokers, stock| fill_holes(game, meld, holes - TileSet::of(hole), jokers, later, stock);
    fill_others(jokers + 1, stock)
        || (!game.is_joker(hole) && stock.drawing(TileSet::of(hole)).is_some_and(|left| fill_others(jokers, left)))
}
