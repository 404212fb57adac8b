//! A seeded round that is kept between its moves, so that each costs only itself.

use prost::Message;
use pyo3::prelude::*;
use rummy_api::{LiveRound, Refusal, read_request};

use crate::refused;

#[pyclass(module = "rummy_solver._native")]
pub struct Round(LiveRound<'static>);

#[pymethods]
impl Round {
    #[new]
    fn new(request: &[u8]) -> PyResult<Self> {
        read_request(request).and_then(|request| LiveRound::seeded(&request)).map(Round).map_err(refused)
    }

    fn dealer(&self) -> usize {
        self.0.round().board().dealer()
    }

    fn turn(&self) -> Option<usize> {
        self.0.round().board().turn()
    }

    fn has_drawn(&self) -> bool {
        self.0.round().board().has_drawn()
    }

    fn state(&self, seat: Option<u32>, language: &str) -> PyResult<Vec<u8>> {
        serialized(self.0.state(seat, language))
    }

    fn play(&mut self, play: &[u8]) -> PyResult<Vec<u8>> {
        serialized(prost::Message::decode(play).map_err(Refusal::from).and_then(|play| self.0.play_alone(&play)))
    }
}

fn serialized(reply: Result<impl Message, Refusal>) -> PyResult<Vec<u8>> {
    reply.map(|message| message.encode_to_vec()).map_err(refused)
}
