//! The trained weights.

use std::sync::LazyLock;

use rummy_core::Rules;

use crate::Objective;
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
    pub(crate) search_error: SearchError,
}

/// How far the search may misjudge the gap between two close moves, in each objective's units. It holds for 95% of
/// such gaps. `make bench-review` measures it, and must be run when the weights change.
#[derive(Clone, Copy)]
pub(crate) struct SearchError {
    net_points: f32,
    fewest_points: f32,
    win: f32,
}

impl SearchError {
    const TILES: SearchError = SearchError { net_points: 0.7, fewest_points: 0.5, win: 0.018 };
    const CARDS13: SearchError = SearchError { net_points: 1.2, fewest_points: 0.65, win: 0.017 };

    pub fn of(self, objective: Objective) -> f32 {
        match objective {
            Objective::NetPoints => self.net_points,
            Objective::FewestPoints => self.fewest_points,
            Objective::Win => self.win,
        }
    }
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
            // New weights have no measured error yet, so they get the larger one.
            search_error: SearchError::CARDS13,
        })
    }

    /// The shipped model for these rules. What changes play most is whether melds count without a pure sequence.
    pub fn shipped(rules: &Rules) -> &'static Model {
        fn load(bytes: &[u8], search_error: SearchError) -> Model {
            Model { search_error, ..Model::from_bytes(bytes).expect("the shipped weights fit the networks") }
        }
        static TILES: LazyLock<Model> =
            LazyLock::new(|| load(include_bytes!("../../weights/tiles.bin"), SearchError::TILES));
        static CARDS13: LazyLock<Model> =
            LazyLock::new(|| load(include_bytes!("../../weights/cards13.bin"), SearchError::CARDS13));
        if rules.every_meld_counts() { &TILES } else { &CARDS13 }
    }
}
