//! A hand in groups, with its spellings.

use std::ops::RangeInclusive;

use rummy_core::{Layout, MAX_GROUPS, Rules};

use super::spelled::{Spelled, SpelledHand};
use super::tiles::{Field, check_hand_count, read_each};
use crate::pb;
use crate::refusal::{Cause, Result};

/// A layout, with a spelling for each of its tiles in the order of `Layout::tiles`.
pub(crate) struct Shown<'a> {
    pub layout: Layout,
    pub spelled: SpelledHand<'a>,
}

impl<'a> Shown<'a> {
    pub fn read(sent: &'a pb::Layout, field: Field, allowed: RangeInclusive<u32>, rules: &Rules) -> Result<Shown<'a>> {
        if sent.groups.len() > MAX_GROUPS {
            let message = format!("{field} has {} groups, but the limit is {MAX_GROUPS}", sent.groups.len());
            return Err(Cause::TooLarge.at(format!("{field}.groups"), message));
        }
        let (mut layout, mut spelled, mut count) = (Layout::default(), SpelledHand::new(), 0);
        let mut read = |strings, field: Field| {
            let start = spelled.len();
            count += read_each(strings, field, |tile| _ = spelled.try_push(tile))?;
            Result::Ok(spelled[start..].iter().map(|spelled| spelled.tile).collect())
        };
        for (index, group) in sent.groups.iter().enumerate() {
            layout.groups.push(read(&group.tiles, &format_args!("{field}.groups[{index}].tiles"))?);
        }
        layout.ungrouped = read(&sent.ungrouped, &format_args!("{field}.ungrouped"))?;
        check_hand_count(count, field, allowed, rules)?;
        Ok(Shown { layout, spelled })
    }

    /// Spells a layout that the solver made of the tiles in `hand`.
    pub fn of(layout: Layout, hand: &[Spelled<'a>]) -> Shown<'a> {
        // For each face, a bit for each place in the hand that has an unused copy.
        let mut unused = rummy_core::PerTile::<u16>::default();
        hand.iter().enumerate().for_each(|(index, spelled)| unused[spelled.tile] |= 1 << index);
        let mut spelled = SpelledHand::new();
        layout.tiles().for_each(|tile| {
            spelled.push(hand[unused[tile].trailing_zeros() as usize]);
            unused[tile] &= unused[tile] - 1;
        });
        Shown { layout, spelled }
    }

    /// The held tiles that are not shown are ungrouped.
    pub fn add_ungrouped(&mut self, tiles: &[Spelled<'a>]) {
        self.layout.ungrouped.extend(tiles.iter().map(|spelled| spelled.tile));
        self.spelled.extend(tiles.iter().copied());
    }
}
