//! `rummy_solver._native`: serialized messages cross the boundary, and the GIL is released for all solving.

mod arena;
mod round;

use pyo3::prelude::*;
use rummy_api::{Encoding, Method, Pace};

pyo3::create_exception!(rummy_solver._native, Refusal, pyo3::exceptions::PyException, "Bad input.");

fn refused(refusal: rummy_api::Refusal) -> PyErr {
    Refusal::new_err((refusal.reason, refusal.field, refusal.message))
}

#[pyclass(frozen, module = "rummy_solver._native")]
struct Stop(rummy_search::Stop);

#[pymethods]
impl Stop {
    #[new]
    #[pyo3(signature = (seconds=None, *, gives_way=false))]
    fn new(seconds: Option<f64>, gives_way: bool) -> Self {
        Stop(seconds.map(rummy_search::Stop::after).unwrap_or_default().giving_way(gives_way))
    }

    fn set(&self) {
        self.0.set();
    }
}

#[pyfunction]
#[pyo3(signature = (method, request, stop=None, *, is_json=false))]
fn call(py: Python<'_>, method: &str, request: &[u8], stop: Option<&Stop>, is_json: bool) -> PyResult<Vec<u8>> {
    let (method, never): (Method, _) = (method.parse().map_err(refused)?, rummy_search::Stop::default());
    let encoding = if is_json { Encoding::Json } else { Encoding::Binary };
    py.detach(|| method.call(encoding, request, stop.map_or(&never, |stop| &stop.0))).map_err(refused)
}

#[pyfunction]
fn pace(method: &str) -> PyResult<&'static str> {
    Ok(match method.parse::<Method>().map_err(refused)?.pace() {
        Pace::Check => "check",
        Pace::Search => "search",
        Pace::Batch => "batch",
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::arena::{network_shapes, play_deals, self_play, weights_header, weights_in};
    #[pymodule_export]
    use super::round::Round;
    #[pymodule_export]
    use super::{Refusal, Stop, call, pace};
}
