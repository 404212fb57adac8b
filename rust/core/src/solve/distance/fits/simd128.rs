//! The work on lanes with WebAssembly's 128-bit vectors.

#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Fits, SlotsByNumber};

const LANE_NUMBERS: v128 = u8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);

#[inline]
pub fn best_shares(own: Fits, others: Fits, slots: u32, best: u32) -> u16 {
    let rest = u8x16_sub(u8x16_splat(slots as u8), LANE_NUMBERS);
    let sums = u8x16_add(vector(own), u8x16_swizzle(vector(others), rest));
    // The top bit of `rest` marks the shares that are more than there are slots.
    u8x16_bitmask(v128_andnot(u8x16_eq(sums, u8x16_splat(best as u8)), rest))
}

#[inline]
pub fn merge<const MOST: usize>(a: Fits, b: Fits) -> Fits {
    let (a, b) = (vector(a), vector(b));
    let mut best = u8x16_max(a, b);
    for slots in 3..=MOST as u8 - 3 {
        let slots = u8x16_splat(slots);
        let sums = u8x16_add(b, u8x16_swizzle(a, slots));
        // A lane number below zero picks zero, so this shifts up by `slots` lanes.
        best = u8x16_max(best, u8x16_swizzle(sums, u8x16_sub(LANE_NUMBERS, slots)));
    }
    // SAFETY: any 16 bytes are valid as either type.
    unsafe { transmute::<v128, Fits>(best) }
}

#[inline]
pub fn faces_among(suits: [&SlotsByNumber; 4], lanes: [u16; 4]) -> u64 {
    // A byte for each number, with a bit for each suit.
    let mut numbers = u8x16_splat(0);
    for suit in 0..4 {
        // SAFETY: any 32 bytes are valid as either type.
        let [low, high] = unsafe { transmute::<SlotsByNumber, [v128; 2]>(*suits[suit]) };
        let misses = |half| u16x8_eq(v128_and(half, u16x8_splat(lanes[suit])), u16x8_splat(0));
        let missed = i8x16_narrow_i16x8(misses(low), misses(high));
        numbers = v128_or(numbers, v128_andnot(u8x16_splat(1 << suit), missed));
    }
    // Each pair of numbers becomes one byte: the second moves down beside the first.
    let pairs = v128_and(v128_or(numbers, u16x8_shr(numbers, 4)), u16x8_splat(0xFF));
    u64x2_extract_lane::<0>(u8x16_narrow_i16x8(pairs, pairs))
}

#[inline]
fn vector(fits: Fits) -> v128 {
    // SAFETY: any 16 bytes are valid as either type.
    unsafe { transmute::<Fits, v128>(fits) }
}
