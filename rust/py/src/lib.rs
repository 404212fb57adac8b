//! `rummy_solver._native`: serialized messages cross the boundary, and the GIL is released for all work.

use pyo3::prelude::*;

pyo3::create_exception!(rummy_solver._native, Refusal, pyo3::exceptions::PyException, "Bad input.");

fn refused(refusal: rummy_api::Refusal) -> PyErr {
    Refusal::new_err((refusal.reason, refusal.field, refusal.message))
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::Refusal;
    use super::refused;

    #[pyclass(frozen, module = "rummy_solver._native")]
    struct Stop;

    #[pymethods]
    impl Stop {
        #[new]
        #[pyo3(signature = (seconds=None))]
        fn new(seconds: Option<f64>) -> Self {
            let _ = seconds;
            Stop
        }

        fn set(&self) {}
    }

    #[pyfunction]
    #[pyo3(signature = (method, request, stop=None))]
    fn call(py: Python<'_>, method: &str, request: &[u8], stop: Option<&Stop>) -> PyResult<Vec<u8>> {
        let _ = stop;
        py.detach(|| rummy_api::call(method, request)).map_err(refused)
    }
}
