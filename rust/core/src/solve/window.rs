//! Windows: the slots of a sequence of three to five tiles. Any longer sequence splits into such pieces.

use crate::TileSet;

/// The windows of which `held` lacks exactly `holes` faces, shortest first.
#[inline]
pub(crate) fn windows(held: TileSet, holes: u32, ace_high: bool) -> Windows {
    let board = TileSet::SUITED.unfolded(ace_high);
    let held = held.unfolded(ace_high);
    let mut starts = [0; 3];
    // `lacking[k]` marks the starts of the windows so far that lack exactly k faces.
    let mut lacking = [board, 0, 0, 0, 0, 0];
    for step in 0..5 {
        let (present, absent) = (held >> (4 * step), (board & !held) >> (4 * step));
        for k in (1..lacking.len()).rev() {
            lacking[k] = lacking[k] & present | lacking[k - 1] & absent;
        }
        lacking[0] &= present;
        if step >= 2 {
            starts[step - 2] = lacking.get(holes as usize).copied().unwrap_or(0);
        }
    }
    Windows { starts, ace_high }
}

pub(crate) struct Windows {
    starts: [u64; 3],
    ace_high: bool,
}

impl Iterator for Windows {
    type Item = TileSet;

    #[inline]
    fn next(&mut self) -> Option<TileSet> {
        let (starts, shape) = self.starts.iter_mut().zip([0x111_u64, 0x1111, 0x1_1111]).find(|(s, _)| **s != 0)?;
        let window = shape << starts.trailing_zeros();
        *starts &= *starts - 1;
        Some(TileSet::folded(window, self.ace_high))
    }
}
