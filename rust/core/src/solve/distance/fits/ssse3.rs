//! The work on lanes with SSSE3.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Fits, SlotsByNumber};

#[inline]
pub fn best_shares(own: Fits, others: Fits, slots: u32, best: u32) -> u16 {
    // SAFETY: this is compiled only where SSSE3 is enabled, and any 16 bytes are valid as either type.
    unsafe {
        let [own, others] = transmute::<[Fits; 2], [__m128i; 2]>([own, others]);
        let shares = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let rest = _mm_sub_epi8(_mm_set1_epi8(slots as i8), shares);
        let sums = _mm_add_epi8(own, _mm_shuffle_epi8(others, rest));
        // The top bit of `rest` marks the shares that are more than there are slots.
        _mm_movemask_epi8(_mm_andnot_si128(rest, _mm_cmpeq_epi8(sums, _mm_set1_epi8(best as i8)))) as u16
    }
}

#[inline]
pub fn merge<const MOST: usize>(a: Fits, b: Fits) -> Fits {
    // SAFETY: as above.
    unsafe {
        let [a, b] = transmute::<[Fits; 2], [__m128i; 2]>([a, b]);
        let mut best = _mm_max_epu8(a, b);
        macro_rules! give {
            ($($slots:literal)+) => {$(
                if $slots + 3 <= MOST {
                    let sums = _mm_add_epi8(b, _mm_shuffle_epi8(a, _mm_set1_epi8($slots)));
                    best = _mm_max_epu8(best, _mm_slli_si128::<$slots>(sums));
                }
            )+};
        }
        give!(3 4 5 6 7 8 9 10 11);
        transmute::<__m128i, Fits>(best)
    }
}

#[inline]
pub fn faces_among(suits: [&SlotsByNumber; 4], lanes: [u16; 4]) -> u64 {
    // SAFETY: as above, for 32 bytes.
    unsafe {
        // A byte for each number, with a bit for each suit.
        let mut numbers = _mm_setzero_si128();
        for suit in 0..4 {
            let [low, high] = transmute::<SlotsByNumber, [__m128i; 2]>(*suits[suit]);
            let lanes = _mm_set1_epi16(lanes[suit] as i16);
            let misses = |half| _mm_cmpeq_epi16(_mm_and_si128(half, lanes), _mm_setzero_si128());
            let missed = _mm_packs_epi16(misses(low), misses(high));
            numbers = _mm_or_si128(numbers, _mm_andnot_si128(missed, _mm_set1_epi8(1 << suit)));
        }
        let pairs = _mm_maddubs_epi16(numbers, _mm_set1_epi16(0x1001));
        _mm_cvtsi128_si64(_mm_packus_epi16(pairs, pairs)) as u64
    }
}
