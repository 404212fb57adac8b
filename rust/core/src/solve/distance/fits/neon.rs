//! The work on lanes with NEON, on little-endian 64-bit Arm.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Fits, SlotsByNumber};

const LANE_NUMBERS: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// Each lane's bit within its half of the vector.
const LANE_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

#[inline]
pub fn best_shares(own: Fits, others: Fits, slots: u32, best: u32) -> u16 {
    // SAFETY: this is compiled only where NEON is enabled, and any 16 bytes are valid as either type.
    unsafe {
        let [own, others, shares, bits] =
            transmute::<[[u8; 16]; 4], [uint8x16_t; 4]>([own.0, others.0, LANE_NUMBERS, LANE_BITS]);
        let slots = vdupq_n_u8(slots as u8);
        let sums = vaddq_u8(own, vqtbl1q_u8(others, vsubq_u8(slots, shares)));
        let is_best = vandq_u8(vceqq_u8(sums, vdupq_n_u8(best as u8)), vcleq_u8(shares, slots));
        // NEON cannot gather a bit from each lane, but the lanes of a half have different bits, so their sum does it.
        let bits = vandq_u8(is_best, bits);
        u16::from_le_bytes([vaddv_u8(vget_low_u8(bits)), vaddv_u8(vget_high_u8(bits))])
    }
}

#[inline]
pub fn merge<const MOST: usize>(a: Fits, b: Fits) -> Fits {
    // SAFETY: as above.
    unsafe {
        let [a, b] = transmute::<[Fits; 2], [uint8x16_t; 2]>([a, b]);
        let mut best = vmaxq_u8(a, b);
        macro_rules! give {
            ($($slots:literal)+) => {$(
                if $slots + 3 <= MOST {
                    let sums = vaddq_u8(b, vdupq_laneq_u8::<$slots>(a));
                    // The last lanes of zero and then the first of `sums`: a shift up by so many lanes.
                    best = vmaxq_u8(best, vextq_u8::<{ 16 - $slots }>(vdupq_n_u8(0), sums));
                }
            )+};
        }
        give!(3 4 5 6 7 8 9 10 11);
        transmute::<uint8x16_t, Fits>(best)
    }
}

#[inline]
pub fn faces_among(suits: [&SlotsByNumber; 4], lanes: [u16; 4]) -> u64 {
    // SAFETY: as above, for 32 bytes.
    unsafe {
        // A byte for each number, with a bit for each suit.
        let mut numbers = vdupq_n_u8(0);
        for suit in 0..4 {
            let [low, high] = transmute::<SlotsByNumber, [uint16x8_t; 2]>(*suits[suit]);
            let lanes = vdupq_n_u16(lanes[suit]);
            let hits = vmovn_high_u16(vmovn_u16(vtstq_u16(low, lanes)), vtstq_u16(high, lanes));
            numbers = vorrq_u8(numbers, vandq_u8(hits, vdupq_n_u8(1 << suit)));
        }
        // Each pair of numbers becomes one byte: the second moves down beside the first.
        let pairs = vreinterpretq_u16_u8(numbers);
        vget_lane_u64::<0>(vreinterpret_u64_u8(vmovn_u16(vsraq_n_u16::<4>(pairs, pairs))))
    }
}
