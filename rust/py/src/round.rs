//! A round in play.

use prost::Message;
use pyo3::prelude::*;
use rummy_api::{LiveRound, Refusal, pb};

use crate::refused;

#[pyclass(module = "rummy_solver._native")]
pub struct Round(LiveRound);

#[pymethods]
impl Round {
    #[new]
    fn new(rules: &[u8], players: usize, seed: u64, totals: Vec<i32>) -> PyResult<Self> {
        LiveRound::new(rules, players, seed, totals).map(Round).map_err(refused)
    }

    fn dealer(&self) -> usize {
        self.0.round().dealer()
    }

    fn turn(&self) -> Option<usize> {
        self.0.round().board().turn()
    }

    fn has_drawn(&self) -> bool {
        self.0.round().board().has_drawn()
    }

    fn outcomes(&self) -> Vec<i32> {
        self.0.outcomes()
    }

    fn points(&self) -> Vec<u32> {
        let round = self.0.round();
        (0..round.board().players()).map(|seat| round.points(seat)).collect()
    }

    fn view(&self, seat: usize) -> PyResult<Vec<u8>> {
        serialized(self.0.view(seat))
    }

    fn record(&self, seat: usize) -> PyResult<Vec<u8>> {
        serialized(self.0.record(seat))
    }

    fn play(&mut self, kind: i32, tile: String, layout: Option<&[u8]>) -> PyResult<Vec<u8>> {
        let layout = layout.map(pb::Layout::decode).transpose().map_err(|error| refused(error.into()))?;
        serialized(self.0.play(kind, tile, layout.as_ref()))
    }

    fn forfeit(&mut self, seat: usize) -> PyResult<Vec<u8>> {
        serialized(self.0.forfeit(seat))
    }
}

fn serialized(reply: Result<impl Message, Refusal>) -> PyResult<Vec<u8>> {
    reply.map(|message| message.encode_to_vec()).map_err(refused)
}
