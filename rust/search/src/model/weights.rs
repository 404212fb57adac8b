//! The trained weights, and their file.
//!
//! A file is little-endian 32-bit numbers: `RSWF`, the version, and for each network the count of its widths and then
//! the widths, inputs first. Then come floats: for each layer in turn, a row for each input and then the bias. A file
//! with no header has only the floats, in `HEADERLESS_SHAPES`. A smaller network is padded with zeros, which changes nothing.

use std::sync::LazyLock;

use rummy_core::Rules;

use crate::model::features::VALUE_INPUTS;
use crate::model::network::Layer;
use crate::model::reading::{READING_INPUTS, READING_OUTPUTS};
use crate::model::value::VALUE_OUTPUTS;

pub(crate) const VALUE_WIDTH: usize = 128;
const NARROW: usize = 32;
const MAGIC: [u8; 4] = *b"RSWF";
const VERSION: u32 = 1;
const HEADERLESS_SHAPES: [&[usize]; 2] = [&[130, 96, 32, 5], &[54, 32, 3]];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("the weights have {found} bytes, but the networks need {needed}")]
    Size { found: usize, needed: usize },
    #[error("the weights file is of version {0}, but this release reads up to version {VERSION}: upgrade rummy-solver")]
    Version(u32),
    #[error("the weights file's header is cut short, or its networks do not fit in this release's")]
    Shapes,
    #[error("the weights include a value that is not a usable number")]
    NotANumber,
}

/// Two networks: the value of a hand, and the reading of an opponent.
pub struct Model {
    pub(crate) value: (Layer<VALUE_WIDTH>, Layer<NARROW>, Layer<VALUE_OUTPUTS>),
    pub(crate) reading: (Layer<NARROW>, Layer<READING_OUTPUTS>),
    /// How many net points the search may misjudge the gap between two close moves by, in 95% of such gaps.
    pub(crate) search_error: f32,
}

/// The shipped weights' errors. `make bench-review` measures them: when the weights change, keep these within its intervals.
const TILES_ERROR: f32 = 1.1;
const CARDS13_ERROR: f32 = 2.5;

impl Model {
    /// The widths of each network's layers, inputs first.
    pub const SHAPES: [&[usize]; 2] =
        [&[VALUE_INPUTS, VALUE_WIDTH, NARROW, VALUE_OUTPUTS], &[READING_INPUTS, NARROW, READING_OUTPUTS]];

    pub fn from_file(file: &[u8]) -> Result<Model, BadWeights> {
        let numbers = &mut Model::numbers(file)?.into_iter();
        Ok(Model {
            value: (
                Layer::read(VALUE_INPUTS, numbers),
                Layer::read(VALUE_WIDTH, numbers),
                Layer::read(NARROW, numbers),
            ),
            reading: (Layer::read(READING_INPUTS, numbers), Layer::read(NARROW, numbers)),
            // New weights have no measured error yet, so they get the larger one.
            search_error: CARDS13_ERROR,
        })
    }

    /// What a file of this release has before its floats.
    pub fn header() -> Vec<u8> {
        let shapes = Model::SHAPES.iter().flat_map(|widths| [widths.len()].into_iter().chain(widths.iter().copied()));
        let numbers = [VERSION].into_iter().chain(shapes.map(|number| number as u32));
        MAGIC.into_iter().chain(numbers.flat_map(u32::to_le_bytes)).collect()
    }

    /// The floats of any release's file, padded to `SHAPES`.
    pub fn numbers(file: &[u8]) -> Result<Vec<f32>, BadWeights> {
        let mut words = file.as_chunks::<4>().0.iter().copied();
        let shapes =
            if file.starts_with(&MAGIC) { read_header(&mut words)? } else { HEADERLESS_SHAPES.map(Vec::from).into() };
        let layers = || shapes.iter().flat_map(|widths| widths.windows(2));
        let needed =
            file.len() / 4 * 4 - 4 * words.len() + layers().map(|pair| 4 * (pair[0] + 1) * pair[1]).sum::<usize>();
        if file.len() != needed {
            return Err(BadWeights::Size { found: file.len(), needed });
        }
        let mut numbers = Vec::new();
        for (stored, wanted) in layers().zip(Model::SHAPES.iter().flat_map(|widths| widths.windows(2))) {
            for row in 0..=wanted[0] {
                let (end, is_stored) = (numbers.len() + wanted[1], row < stored[0] || row == wanted[0]);
                numbers.extend(words.by_ref().take(if is_stored { stored[1] } else { 0 }).map(f32::from_le_bytes));
                numbers.resize(end, 0.0);
            }
        }
        // Far beyond any trained weight, and low enough that no sum overflows.
        if numbers.iter().all(|number| number.abs() < 1e6) { Ok(numbers) } else { Err(BadWeights::NotANumber) }
    }

    /// The shipped model for these rules. What changes play most is whether melds count without a pure sequence.
    pub fn shipped(rules: &Rules) -> &'static Model {
        fn load(file: &[u8], search_error: f32) -> Model {
            Model { search_error, ..Model::from_file(file).expect("the shipped weights fit the networks") }
        }
        static TILES: LazyLock<Model> = LazyLock::new(|| load(include_bytes!("../../weights/tiles.bin"), TILES_ERROR));
        static CARDS13: LazyLock<Model> =
            LazyLock::new(|| load(include_bytes!("../../weights/cards13.bin"), CARDS13_ERROR));
        if rules.every_meld_counts() { &TILES } else { &CARDS13 }
    }
}

fn read_header(words: &mut impl Iterator<Item = [u8; 4]>) -> Result<Vec<Vec<usize>>, BadWeights> {
    let mut numbers = words.skip(1).map(u32::from_le_bytes);
    match numbers.next().ok_or(BadWeights::Shapes)? {
        VERSION => {}
        other => return Err(BadWeights::Version(other)),
    }
    let mut shape = |most: &[usize]| {
        numbers.next().filter(|&count| count as usize == most.len())?;
        most.iter().map(|&most| Some(numbers.next()? as usize).filter(|&width| width <= most)).collect()
    };
    Model::SHAPES.iter().map(|most| shape(most)).collect::<Option<_>>().ok_or(BadWeights::Shapes)
}

#[test]
fn padding_keeps_each_weight_in_its_place() {
    let stored: Vec<f32> = (1..=131 * 96 + 97 * 32 + 33 * 5 + 55 * 32 + 33 * 3).map(|number| number as f32).collect();
    let padded = Model::numbers(&stored.iter().copied().flat_map(f32::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    assert_eq!(padded.iter().copied().filter(|&number| number != 0.0).collect::<Vec<_>>(), stored);
    let (second_row, bias) = (padded[VALUE_WIDTH], padded[VALUE_INPUTS * VALUE_WIDTH]);
    assert_eq!((second_row, bias), (stored[96], stored[130 * 96]));
    let file = [Model::header(), padded.iter().copied().flat_map(f32::to_le_bytes).collect()].concat();
    assert_eq!(Model::numbers(&file), Ok(padded));
}
