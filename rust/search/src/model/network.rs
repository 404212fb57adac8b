//! Dense layers.

/// So many sums stay in the processor's registers while every row is added to them.
const IN_REGISTERS: usize = 64;

/// `weights[i]` is what input `i` adds to each output.
pub(crate) struct Layer<const OUTPUTS: usize> {
    weights: Vec<Sums<OUTPUTS>>,
    pub bias: Sums<OUTPUTS>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub(crate) struct Sums<const OUTPUTS: usize>(pub [f32; OUTPUTS]);

impl<const OUTPUTS: usize> Sums<OUTPUTS> {
    pub fn rectified(&self) -> [f32; OUTPUTS] {
        self.0.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// Reads a row for each input, then the bias.
    pub fn read(inputs: usize, numbers: &mut impl Iterator<Item = f32>) -> Self {
        let mut row = || Sums(std::array::from_fn(|_| numbers.next().unwrap_or_default()));
        Layer { weights: (0..inputs).map(|_| row()).collect(), bias: row() }
    }

    pub fn apply<const INPUTS: usize>(&self, inputs: &[f32; INPUTS]) -> Sums<OUTPUTS> {
        self.add(&self.bias, 0, inputs)
    }

    /// `sums` plus the share of the inputs from `first` on, so that inputs which many calls share are summed once.
    #[allow(unsafe_code)]
    pub fn add<const INPUTS: usize>(
        &self,
        sums: &Sums<OUTPUTS>,
        first: usize,
        inputs: &[f32; INPUTS],
    ) -> Sums<OUTPUTS> {
        let rows = &self.weights[first..first + INPUTS];
        #[cfg(target_arch = "x86_64")]
        if std::arch::is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { add_avx2(sums, rows, inputs) };
        }
        add_portable(sums, rows, inputs)
    }
}

/// The same arithmetic in the same order on wider registers, so the result is the same to the bit.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn add_avx2<const I: usize, const O: usize>(sums: &Sums<O>, rows: &[Sums<O>], inputs: &[f32; I]) -> Sums<O> {
    add_portable(sums, rows, inputs)
}

#[inline(always)]
fn add_portable<const I: usize, const O: usize>(sums: &Sums<O>, rows: &[Sums<O>], inputs: &[f32; I]) -> Sums<O> {
    // Half the inputs are zero, in no pattern, so the others are listed without a branch.
    let (mut active, mut count) = ([0_u8; 256], 0_u8);
    for (index, &input) in inputs.iter().enumerate() {
        active[usize::from(count)] = index as u8;
        count += u8::from(input.to_bits() != 0);
    }
    let (active, mut sums) = (&active[..usize::from(count)], *sums);
    if O.is_multiple_of(IN_REGISTERS) {
        for first in (0..O).step_by(IN_REGISTERS) {
            add_part::<I, O, IN_REGISTERS>(&mut sums, first, rows, inputs, active);
        }
    } else {
        add_part::<I, O, O>(&mut sums, 0, rows, inputs, active);
    }
    sums
}

/// Adds the `active` inputs' share to `PART` of the sums, from `first` on.
#[inline(always)]
fn add_part<const I: usize, const O: usize, const PART: usize>(
    sums: &mut Sums<O>,
    first: usize,
    rows: &[Sums<O>],
    inputs: &[f32; I],
    active: &[u8],
) {
    let mut part: [f32; PART] = std::array::from_fn(|index| sums.0[first + index]);
    for &index in active {
        let (input, row) = (inputs[usize::from(index)], &rows[usize::from(index)].0[first..first + PART]);
        for (sum, weight) in part.iter_mut().zip(row) {
            *sum += input * weight;
        }
    }
    sums.0[first..first + PART].copy_from_slice(&part);
}

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

/// A network's inputs, written in order.
pub(crate) struct Inputs<const N: usize> {
    values: [f32; N],
    len: usize,
}

impl<const N: usize> Inputs<N> {
    pub fn new() -> Self {
        Inputs { values: [0.0; N], len: 0 }
    }

    #[inline(always)]
    pub fn push<const M: usize>(&mut self, values: [f32; M]) {
        self.values[self.len..self.len + M].copy_from_slice(&values);
        self.len += M;
    }

    #[inline(always)]
    pub fn flags<const M: usize>(&mut self, flags: [bool; M]) {
        self.push(flags.map(f32::from));
    }

    /// `width` inputs, of which the one for `value` is on. The last stands for all higher values too.
    #[inline(always)]
    pub fn one_of(&mut self, value: u32, width: usize) {
        self.values[self.len + (value as usize).min(width - 1)] = 1.0;
        self.len += width;
    }

    #[inline(always)]
    pub fn finish(self) -> [f32; N] {
        debug_assert_eq!(self.len, N);
        self.values
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_and_portable_sums_are_the_same_to_the_bit() {
        let mut numbers = (0..).map(|step| (step as f32).sin());
        let layer = Layer::<24>::read(40, &mut numbers);
        let inputs: [f32; 40] = std::array::from_fn(|_| numbers.next().unwrap().max(0.0));
        let sums = layer.apply(&inputs);
        assert_eq!(sums, add_portable(&layer.bias, &layer.weights, &inputs));
        let first = (0..40).fold(layer.bias.0[0], |sum, index| sum + inputs[index] * layer.weights[index].0[0]);
        assert_eq!(sums.0[0], first);
    }
}
