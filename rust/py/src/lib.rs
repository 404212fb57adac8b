//! `rummy_solver._native`: serialized messages cross the boundary, and the GIL is released for all solving.

mod arena;
mod permits;
mod round;
mod signals;

use permits::Permits;
use pyo3::exceptions::{PyException, PyImportError};
use pyo3::prelude::*;
use rummy_api::{Encoding, Method, Pace};

pyo3::create_exception!(rummy_solver._native, Refusal, PyException, "Bad input.");

fn refused(refusal: rummy_api::Refusal) -> PyErr {
    Refusal::new_err((refusal.reason, refusal.field, refusal.message))
}

#[pyclass(frozen, module = "rummy_solver._native")]
struct Stop(rummy_search::Stop);

#[pymethods]
impl Stop {
    #[new]
    #[pyo3(signature = (seconds=None))]
    fn new(seconds: Option<f64>) -> Self {
        Stop(seconds.map(rummy_search::Stop::after).unwrap_or_default())
    }

    fn cancel(&self) {
        self.0.cancel();
    }
}

#[pyfunction]
#[pyo3(signature = (method, request, stop=None, permits=None, *, is_json=false))]
fn call(
    py: Python<'_>,
    method: &str,
    request: &[u8],
    stop: Option<&Stop>,
    permits: Option<&Permits>,
    is_json: bool,
) -> PyResult<Vec<u8>> {
    let method: Method = method.parse().map_err(refused)?;
    let stop = stop.map(|stop| stop.0.clone()).unwrap_or_default();
    let encoding = if is_json { Encoding::Json } else { Encoding::Binary };
    let answer = |stop: &rummy_search::Stop| method.call(encoding, request, stop);
    let reply = py.detach(|| match permits {
        Some(permits) => Ok(permits.run(&stop, answer)),
        None if method.pace() == Pace::Check => Ok(answer(&stop)),
        None => signals::heeding(&stop, answer),
    });
    reply?.map_err(refused)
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
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // First, since even PyO3's own code may use the newer instructions.
    rummy_core::check_processor().map_err(PyImportError::new_err)?;
    module.add("Refusal", module.py().get_type::<Refusal>())?;
    module.add_class::<round::Round>()?;
    module.add_class::<Stop>()?;
    module.add_class::<Permits>()?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(pace, module)?)?;
    module.add_function(wrap_pyfunction!(arena::network_shapes, module)?)?;
    module.add_function(wrap_pyfunction!(arena::play_deals, module)?)?;
    module.add_function(wrap_pyfunction!(arena::self_play, module)?)?;
    module.add_function(wrap_pyfunction!(arena::weights_header, module)?)?;
    module.add_function(wrap_pyfunction!(arena::weights_in, module)?)
}
