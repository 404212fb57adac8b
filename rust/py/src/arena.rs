//! The seeded chunks of work that matches and training are made of.

use std::fmt::Display;

use pyo3::prelude::*;
use rummy_search::{Forecast, Model, Player};

use crate::{Refusal, refused};

fn bad<Error: Display>(reason: &'static str, field: &'static str) -> impl Fn(Error) -> PyErr {
    move |error| Refusal::new_err((reason, field, error.to_string()))
}

fn model(weights: &[u8]) -> PyResult<Model> {
    Model::from_bytes(weights).map_err(bad("BAD_OPTION", "weights"))
}

type MatchLog = (Vec<f64>, Vec<f64>, Vec<f64>, Vec<Forecast>, Vec<Forecast>);

#[pyfunction]
pub fn play_deals(
    py: Python<'_>,
    rules: &[u8],
    players: (String, String),
    seats: usize,
    seeds: (u64, u64),
    weights: Option<&[u8]>,
) -> PyResult<MatchLog> {
    let rules = rummy_api::read_rules(rules).map_err(refused)?;
    let player = |name: &str| name.parse::<Player>().map_err(bad("BAD_OPTION", "players"));
    let (players, own_model) = ([player(&players.0)?, player(&players.1)?], weights.map(model).transpose()?);
    let model = own_model.as_ref().unwrap_or_else(|| Model::shipped(&rules));
    let log = py.detach(|| rummy_search::play_deals(model, rules, players, seats, seeds.0..seeds.1));
    let log = log.map_err(bad("BAD_RULE", "seats"))?;
    Ok((log.net_points, log.wins, log.penalties, log.win_forecasts, log.feed_forecasts))
}

#[pyfunction]
pub fn self_play(
    py: Python<'_>,
    rules: &[u8],
    seeds: (u64, u64),
    weights: &[u8],
    is_untrained: bool,
) -> PyResult<(Vec<u8>, Vec<u8>)> {
    let (preset, model) = (rummy_api::read_rules(rules).map_err(refused)?, model(weights)?);
    let bytes = |rows: Vec<f32>| rows.into_iter().flat_map(f32::to_le_bytes).collect();
    Ok(py.detach(|| {
        let lessons = rummy_search::self_play(&model, preset, seeds.0..seeds.1, is_untrained);
        (bytes(lessons.value), bytes(lessons.reading))
    }))
}

#[pyfunction]
pub fn network_shapes() -> Vec<Vec<usize>> {
    Model::SHAPES.map(<[usize]>::to_vec).into()
}
