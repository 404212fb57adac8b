//! A fit for each number of slots, in one vector: lane `s` is the most tiles that fit in sequences of `s` slots or fewer.

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
// Beside a vector path, only the tests use it.
#[allow(dead_code)]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(target_arch = "x86_64", target_feature = "ssse3"))]
mod ssse3;

use crate::TileSet;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use neon as chosen;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
    all(target_arch = "x86_64", target_feature = "ssse3")
)))]
use portable as chosen;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use simd128 as chosen;
#[cfg(all(target_arch = "x86_64", target_feature = "ssse3"))]
use ssse3 as chosen;

const LOW_NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
const EACH_LANE: u128 = u128::MAX / 0xFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Fits(pub [u8; 16]);

/// The lanes at four bits each: byte `i` holds lanes `i` and `i + 8`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed(pub u64);

/// For each of the 13 numbers, a bit for each lane. The rest is zero, to fill two vectors.
pub(super) type SlotsByNumber = [u16; 16];

impl Packed {
    #[inline]
    pub fn unpack(self) -> Fits {
        Fits((u128::from(self.0 & LOW_NIBBLES) | u128::from(self.0 >> 4 & LOW_NIBBLES) << 64).to_le_bytes())
    }

    /// A bit for each lane that differs from `other`'s, which it does by at most 1.
    #[inline]
    pub fn differences(self, other: Packed) -> u16 {
        lowest_bits(u128::from_le_bytes(Packed(self.0 ^ other.0).unpack().0) & EACH_LANE)
    }
}

impl Fits {
    pub fn pack(self) -> Packed {
        let bytes = u128::from_le_bytes(self.0);
        Packed(bytes as u64 | ((bytes >> 64) as u64) << 4)
    }

    #[inline]
    pub fn at(&self, slots: u32) -> u32 {
        u32::from(self.0[slots as usize % 16])
    }

    /// A bit for each lane `s` where giving `s` slots to `self`, and the rest of `slots` to `others`, fits `best` tiles.
    #[inline]
    pub fn best_shares(self, others: Fits, slots: u32, best: u32) -> u16 {
        chosen::best_shares(self, others, slots, best)
    }

    /// The best split of the slots between two suits: a max-plus convolution. Fits above `MOST` are left unspecified.
    ///
    /// No sequence is shorter than three, so either one suit has all the slots or each has at least three.
    #[inline]
    pub fn merge<const MOST: usize>(self, other: Fits) -> Fits {
        chosen::merge::<MOST>(self, other)
    }
}

/// The faces that have a bit among their suit's `lanes`.
#[inline]
pub(super) fn faces_among(suits: [&SlotsByNumber; 4], lanes: [u16; 4]) -> TileSet {
    TileSet(chosen::faces_among(suits, lanes))
}

/// Gathers sixteen bytes of 0 or 1 as bits. The multiplier moves each byte's bit to its own place in the top byte.
#[inline]
fn lowest_bits(bytes: u128) -> u16 {
    let gather = |half: u64| (half.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u16;
    gather(bytes as u64) | gather((bytes >> 64) as u64) << 8
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn both_paths_match_the_definitions() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut rising = || {
            let mut count = 0;
            Fits(std::array::from_fn(|slots| {
                count += if slots < 3 { 0 } else { rng.random_range(0..2) };
                count
            }))
        };
        for _ in 0..1000 {
            let (a, b) = (rising(), rising());
            assert_eq!(a.pack().unpack(), a);
            check::<14>(a, b);
            check::<11>(a, b);
            check::<8>(a, b);
        }
    }

    #[test]
    fn both_paths_find_the_same_faces() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..1000 {
            let mut numbers = || std::array::from_fn(|step| if step < 13 { 1 << rng.random_range(0..16) } else { 0 });
            let (suits, lanes) = ([numbers(), numbers(), numbers(), numbers()], rng.random());
            assert_eq!(faces_among(suits.each_ref(), lanes).0, portable::faces_among(suits.each_ref(), lanes));
        }
    }

    fn check<const MOST: usize>(a: Fits, b: Fits) {
        assert_eq!(a.merge::<MOST>(b), portable::merge::<MOST>(a, b));
        for slots in 0..=MOST as u32 {
            let (best, fit) = (a.merge::<MOST>(b).at(slots), |share| a.at(share) + b.at(slots - share));
            assert_eq!(Some(best), (0..=slots).map(fit).max());
            let shares: u16 = (0..=slots).map(|share| u16::from(fit(share) == best) << share).sum();
            assert_eq!(a.best_shares(b, slots, best), shares);
            assert_eq!(portable::best_shares(a, b, slots, best), shares);
        }
    }
}
