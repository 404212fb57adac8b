//! Judging a hand as it is grouped.

use arrayvec::ArrayVec;

use crate::{Game, Group, Kind, Rules, Tile};

/// More than a rack has slots, since empty groups count.
pub const MAX_GROUPS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub groups: ArrayVec<Group, MAX_GROUPS>,
    pub ungrouped: Group,
}

impl Layout {
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.groups.iter().flatten().chain(&self.ungrouped).copied()
    }
}

/// The sequences among some melds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sequences {
    pub count: u32,
    pub has_pure: bool,
    pub longest: u32,
}

impl Sequences {
    /// With one more meld.
    #[must_use]
    pub fn with(self, kind: Kind, len: u32) -> Sequences {
        Sequences {
            count: self.count + u32::from(kind.is_sequence()),
            has_pure: self.has_pure || kind == Kind::PureSequence,
            longest: self.longest.max(if kind.is_sequence() { len } else { 0 }),
        }
    }

    /// Whether they are all that a show needs.
    pub fn are_enough(self, rules: &Rules) -> bool {
        self.has_pure && self.count >= 2 && self.longest >= rules.long_sequence
    }
}

#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub kinds: ArrayVec<Kind, MAX_GROUPS>,
    /// What each group costs now.
    pub group_points: ArrayVec<u32, MAX_GROUPS>,
    pub points: u32,
    pub uncapped_points: u32,
    pub tile_count: u32,
    pub sequences: Sequences,
    pub complete: bool,
}

impl Game {
    /// Whether `tile` spoils a show by lying outside the melds.
    pub fn must_be_melded(&self, tile: Tile) -> bool {
        !(self.rules().loose_jokers && self.is_joker(tile))
    }

    pub fn judge(&self, layout: &Layout) -> Verdict {
        let rules = self.rules();
        let kinds: ArrayVec<Kind, MAX_GROUPS> = layout.groups.iter().map(|group| self.kind(group)).collect();
        let judged = || layout.groups.iter().zip(kinds.iter().copied());
        let sequences =
            judged().fold(Sequences::default(), |found, (group, kind)| found.with(kind, group.len() as u32));
        let has_sequences = sequences.are_enough(rules);
        let value = |tiles: &Group| tiles.iter().map(|&tile| self.value(tile)).sum::<u32>();
        let group_points: ArrayVec<u32, MAX_GROUPS> =
            judged().map(|(group, kind)| if rules.is_exempt(kind, has_sequences) { 0 } else { value(group) }).collect();
        let points = match rules.no_pure_points {
            flat if flat > 0 && !sequences.has_pure => flat,
            _ => group_points.iter().sum::<u32>() + value(&layout.ungrouped),
        };
        let tile_count = (layout.groups.iter().map(Group::len).sum::<usize>() + layout.ungrouped.len()) as u32;
        let mut unmelded =
            judged().filter(|(_, kind)| *kind == Kind::Invalid).flat_map(|(group, _)| group).chain(&layout.ungrouped);
        let complete =
            has_sequences && tile_count == rules.hand_size && !unmelded.any(|&tile| self.must_be_melded(tile));
        Verdict {
            kinds,
            group_points,
            points: rules.cap(points),
            uncapped_points: points,
            tile_count,
            sequences,
            complete,
        }
    }
}
