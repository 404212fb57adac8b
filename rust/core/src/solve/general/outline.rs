//! One meld of a plan, before its holes are filled.

use arrayvec::ArrayVec;

use super::part::{runs_around, suit_of};
use crate::{Game, Kind, Rules, Tile, TileSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Triple,
    /// A run with no stand-in.
    Pure,
    Sequence,
    SequenceOrSet,
}

impl Form {
    /// The kind that a show can count on.
    pub fn kind(self) -> Kind {
        match self {
            Form::Triple | Form::Pure => Kind::PureSequence,
            Form::Sequence => Kind::ImpureSequence,
            Form::SequenceOrSet => Kind::Set,
        }
    }

    pub fn is_pure(self) -> bool {
        self.kind() == Kind::PureSequence
    }
}

#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub form: Form,
    pub len: u32,
    /// The faces that it keeps. Only a pure form keeps a wild tile.
    pub faces: TileSet,
    /// The copies of each of them: more than one only in a triple.
    pub copies: u32,
}

/// A show has slots for four melds.
pub(super) type Plan = ArrayVec<Outline, 4>;

impl Outline {
    pub fn kept(self) -> u32 {
        self.faces.len() * self.copies
    }

    pub fn holes(self) -> u32 {
        self.len - self.kept()
    }

    pub fn room(self, rules: &Rules) -> u32 {
        if self.form.is_pure() { 0 } else { self.holes().min(rules.most_jokers(self.len)) }
    }

    /// With `tile` in one of its holes.
    pub fn keeping(self, tile: Tile) -> Outline {
        let copies = self.copies + u32::from(self.faces.contains(tile));
        Outline { faces: self.faces | TileSet::of(tile), copies, ..self }
    }

    /// Visits the faces of each meld that it could become. Stops when `visit` returns true.
    pub fn any_meld(self, game: &Game, mut visit: impl FnMut(TileSet) -> bool) -> bool {
        let (Outline { faces, len, .. }, rules) = (self, game.rules());
        let is_allowed = |&meld: &TileSet| (meld - game.pure_faces()).is_empty();
        let runs = || runs_around(faces, len, rules.ace_high);
        match self.form {
            Form::Triple if faces.is_empty() => game.pure_faces().into_iter().map(TileSet::of).any(visit),
            Form::Triple => visit(faces),
            Form::Pure => runs().filter(is_allowed).any(visit),
            Form::Sequence => runs().any(visit),
            Form::SequenceOrSet => {
                let may_be_set = faces.is_one_number() && (len <= 4 || rules.long_sets);
                let sets = (faces.numbers_held(1) - faces).subsets().map(|others| faces | others);
                ((faces - suit_of(faces)).is_empty() && runs().any(&mut visit))
                    || (may_be_set && sets.filter(|set| set.len() == len.min(4)).any(visit))
            }
        }
    }

    /// The faces that could fill one of its holes as themselves.
    pub fn needs(self, game: &Game) -> TileSet {
        let allowed = if self.form.is_pure() { game.pure_faces() } else { TileSet::SUITED - game.joker_faces() };
        match self.form {
            _ if self.holes() == 0 => TileSet::EMPTY,
            _ if self.faces.is_empty() => allowed,
            Form::Triple => self.faces,
            _ => {
                let mut faces = TileSet::EMPTY;
                self.any_meld(game, |meld| {
                    faces |= meld;
                    false
                });
                (faces & allowed) - self.faces
            }
        }
    }
}
