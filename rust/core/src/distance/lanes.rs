//! Sixteen small counts side by side: lane `s` is the most tiles that fit in sequences of at most `s` slots in all.

const LOW_NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
const EACH_LANE: u128 = u128::MAX / 0xFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Lanes(pub [u8; 16]);

/// Lanes at four bits each: byte `i` holds lanes `i` and `i + 8`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed(pub u64);

impl Packed {
    #[inline]
    pub fn unpack(self) -> Lanes {
        Lanes((u128::from(self.0 & LOW_NIBBLES) | u128::from(self.0 >> 4 & LOW_NIBBLES) << 64).to_le_bytes())
    }
}

impl Lanes {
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
    pub fn best_shares(self, others: Lanes, slots: u32, best: u32) -> u16 {
        let unused = 8 * (15 - slots);
        let sums = u128::from_le_bytes(self.0) + (u128::from_be_bytes(others.0) >> unused);
        // No sum exceeds `best`, so only those that equal it reach 0x80.
        let reached = (sums + EACH_LANE * u128::from(0x80 - best)) >> 7 & EACH_LANE >> unused;
        lowest_bits(reached)
    }

    /// A bit for each lane that differs from `other`'s, which it does by at most 1.
    pub fn differences(self, other: Lanes) -> u16 {
        lowest_bits((u128::from_le_bytes(self.0) ^ u128::from_le_bytes(other.0)) & EACH_LANE)
    }

    /// The best split of the slots between two suits: a max-plus convolution. Lane 15 is left unspecified.
    #[inline]
    pub fn merge(self, other: Lanes) -> Lanes {
        #[cfg(all(target_arch = "x86_64", target_feature = "ssse3"))]
        return self.merge_vector(other);
        #[cfg(not(all(target_arch = "x86_64", target_feature = "ssse3")))]
        return self.merge_portable(other);
    }

    #[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "ssse3"))))]
    fn merge_portable(self, other: Lanes) -> Lanes {
        let mut best = other.0;
        // Lanes 1 and 2 are 0, since no sequence is that short.
        for slots in 3..15 {
            let shifted =
                ((u128::from_le_bytes(other.0) + EACH_LANE * u128::from(self.0[slots])) << (8 * slots)).to_le_bytes();
            best = std::array::from_fn(|lane| best[lane].max(shifted[lane]));
        }
        Lanes(best)
    }

    #[cfg(all(target_arch = "x86_64", target_feature = "ssse3"))]
    #[allow(unsafe_code)]
    #[inline]
    fn merge_vector(self, other: Lanes) -> Lanes {
        use std::arch::x86_64::*;
        use std::mem::transmute;

        // SAFETY: this is compiled only where SSSE3 is enabled, and any 16 bytes are valid as either type.
        unsafe {
            let (a, b) = (transmute::<[u8; 16], __m128i>(self.0), transmute::<[u8; 16], __m128i>(other.0));
            let mut best = b;
            macro_rules! give {
                ($($slots:literal)+) => {$(
                    let sums = _mm_add_epi8(b, _mm_shuffle_epi8(a, _mm_set1_epi8($slots)));
                    best = _mm_max_epu8(best, _mm_slli_si128::<$slots>(sums));
                )+};
            }
            give!(3 4 5 6 7 8 9 10 11 12 13 14);
            Lanes(transmute::<__m128i, [u8; 16]>(best))
        }
    }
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
    fn both_merges_match_the_definition() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut rising = || {
            let mut count = 0;
            Lanes(std::array::from_fn(|slots| {
                count += if slots < 3 { 0 } else { rng.random_range(0..2) };
                count
            }))
        };
        for _ in 0..1000 {
            let (a, b) = (rising(), rising());
            assert_eq!(a.pack().unpack(), a);
            assert_eq!(a.merge(b), a.merge_portable(b));
            for slots in 0..15 {
                assert_eq!(Some(a.merge(b).at(slots)), (0..=slots).map(|s| a.at(s) + b.at(slots - s)).max());
            }
        }
    }
}
