//! The work on lanes for any processor, mostly sixteen at a time in one integer.

use super::{EACH_LANE, Fits, SlotsByNumber, lowest_bits};

#[inline]
pub fn best_shares(own: Fits, others: Fits, slots: u32, best: u32) -> u16 {
    let unused = 8 * (15 - slots);
    let sums = u128::from_le_bytes(own.0) + (u128::from_be_bytes(others.0) >> unused);
    // No sum exceeds `best`, so only those that equal it reach 0x80.
    lowest_bits((sums + EACH_LANE * u128::from(0x80 - best)) >> 7 & EACH_LANE >> unused)
}

#[inline]
pub fn merge<const MOST: usize>(a: Fits, b: Fits) -> Fits {
    let mut best = std::array::from_fn(|lane| a.0[lane].max(b.0[lane]));
    for slots in 3..=MOST - 3 {
        let sums = u128::from_le_bytes(b.0) + EACH_LANE * u128::from(a.0[slots]);
        let shifted = (sums << (8 * slots)).to_le_bytes();
        best = std::array::from_fn(|lane| best[lane].max(shifted[lane]));
    }
    Fits(best)
}

#[inline]
pub fn faces_among(suits: [&SlotsByNumber; 4], lanes: [u16; 4]) -> u64 {
    let face = |index: usize| u64::from(suits[index % 4][index / 4] & lanes[index % 4] != 0) << index;
    (0..52).map(face).sum()
}
