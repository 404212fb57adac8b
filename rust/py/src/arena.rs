//! The seeded chunks of work that matches and training are made of.

use std::fmt::Display;

use pyo3::prelude::*;
use rummy_search::{Forecast, Model, Pairing, Player};

use crate::{Refusal, refused};

fn bad<Error: Display>(reason: &'static str, field: &'static str) -> impl Fn(Error) -> PyErr {
    move |error| Refusal::new_err((reason, field, error.to_string()))
}

fn model(weights: &[u8]) -> PyResult<Model> {
    Model::from_file(weights).map_err(bad("BAD_OPTION", "weights"))
}

type MatchLog = (Vec<f64>, Vec<f64>, Vec<f64>, Vec<Forecast>, Vec<Forecast>, Vec<f32>, Vec<Forecast>);
/// A player's name, and weights of its own if it has any.
type Side = (String, Option<Vec<u8>>);

#[pyfunction]
pub fn play_deals(
    py: Python<'_>,
    rules: &[u8],
    sides: [Side; 2],
    seats: usize,
    contest: (u32, u32),
    seeds: (u64, u64),
) -> PyResult<MatchLog> {
    let rules = rummy_api::read_rules(rules).map_err(refused)?;
    let contest = rummy_api::read_contest(contest.0, contest.1, &"options.deals_left").map_err(refused)?;
    let own_model = |side: usize| sides[side].1.as_deref().map(model).transpose();
    let models = [own_model(0)?, own_model(1)?];
    let player = |side: usize| {
        let model = models[side].as_ref().unwrap_or_else(|| Model::shipped(&rules));
        Player::named(&sides[side].0, model, contest).map_err(bad("BAD_OPTION", "players"))
    };
    let pairing = Pairing { rules, players: [player(0)?, player(1)?], seats, contest };
    let log = py.detach(|| pairing.play(seeds.0..seeds.1)).map_err(bad("BAD_RULE", "seats"))?;
    Ok((
        log.net_points,
        log.wins,
        log.penalties,
        log.win_forecasts,
        log.feed_forecasts,
        log.value_errors,
        log.match_forecasts,
    ))
}

fn bytes(floats: Vec<f32>) -> Vec<u8> {
    floats.into_iter().flat_map(f32::to_le_bytes).collect()
}

#[pyfunction]
pub fn self_play(
    py: Python<'_>,
    rules: &[u8],
    seeds: (u64, u64),
    weights: &[u8],
    past: Vec<Vec<u8>>,
    is_untrained: bool,
) -> PyResult<(Vec<u8>, Vec<u8>, Vec<u8>)> {
    let (preset, learner) = (rummy_api::read_rules(rules).map_err(refused)?, model(weights)?);
    let past = past.iter().map(|weights| model(weights)).collect::<PyResult<Vec<Model>>>()?;
    Ok(py.detach(|| {
        let lessons = rummy_search::self_play(&learner, &past, preset, seeds.0..seeds.1, is_untrained);
        (bytes(lessons.value), bytes(lessons.pairs), bytes(lessons.reading))
    }))
}

#[pyfunction]
pub fn network_shapes() -> Vec<Vec<usize>> {
    Model::SHAPES.map(<[usize]>::to_vec).into()
}

#[pyfunction]
pub fn weights_header() -> Vec<u8> {
    Model::header()
}

#[pyfunction]
pub fn weights_in(file: &[u8]) -> PyResult<Vec<u8>> {
    Model::numbers(file).map(bytes).map_err(bad("BAD_OPTION", "weights"))
}
