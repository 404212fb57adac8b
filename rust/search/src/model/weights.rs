//! The trained weights.

use std::sync::LazyLock;

use rummy_core::Rules;

use crate::model::features::VALUE_INPUTS;
use crate::model::network::Layer;
use crate::model::reading::{READING_INPUTS, READING_OUTPUTS};
use crate::model::value::VALUE_OUTPUTS;

pub(crate) const VALUE_WIDTH: usize = 96;
const NARROW: usize = 32;

#[derive(Debug, thiserror::Error)]
#[error("the weights have {found} bytes, but the networks need {needed}")]
pub struct BadWeights {
    found: usize,
    needed: usize,
}

/// Two networks: the value of a hand, and the reading of an opponent.
pub struct Model {
    pub(crate) value: (Layer<VALUE_WIDTH>, Layer<NARROW>, Layer<VALUE_OUTPUTS>),
    pub(crate) reading: (Layer<NARROW>, Layer<READING_OUTPUTS>),
}

impl Model {
    /// The widths of each network's layers, inputs first.
    pub const SHAPES: [&[usize]; 2] =
        [&[VALUE_INPUTS, VALUE_WIDTH, NARROW, VALUE_OUTPUTS], &[READING_INPUTS, NARROW, READING_OUTPUTS]];

    /// Reads little-endian 32-bit floats: for each layer in turn, a row for each input and then the bias.
    pub fn from_bytes(bytes: &[u8]) -> Result<Model, BadWeights> {
        let layers = Model::SHAPES.iter().flat_map(|widths| widths.windows(2));
        let needed = layers.map(|pair| 4 * (pair[0] + 1) * pair[1]).sum();
        if bytes.len() != needed {
            return Err(BadWeights { found: bytes.len(), needed });
        }
        let numbers = &mut bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        Ok(Model {
            value: (
                Layer::read(VALUE_INPUTS, numbers),
                Layer::read(VALUE_WIDTH, numbers),
                Layer::read(NARROW, numbers),
            ),
            reading: (Layer::read(READING_INPUTS, numbers), Layer::read(NARROW, numbers)),
        })
    }

    /// The shipped model for these rules. What changes play most is whether melds count without a pure sequence.
    pub fn shipped(rules: &Rules) -> &'static Model {
        const FIT: &str = "the shipped weights fit the networks";
        static TILES: LazyLock<Model> =
            LazyLock::new(|| Model::from_bytes(include_bytes!("../../weights/tiles.bin")).expect(FIT));
        static CARDS13: LazyLock<Model> =
            LazyLock::new(|| Model::from_bytes(include_bytes!("../../weights/cards13.bin")).expect(FIT));
        if rules.every_meld_counts() { &TILES } else { &CARDS13 }
    }
}
