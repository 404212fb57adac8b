//! Lets Ctrl-C stop a long call. Python runs a signal's handler only when it is asked to.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use rummy_search::Stop;

use crate::permits::locked;

/// Asking takes the GIL, which a busy thread may keep for 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Runs `work`, and cancels it if a signal's handler raises an exception.
pub fn heeding<T>(stop: &Stop, work: impl FnOnce(&Stop) -> T) -> PyResult<T> {
    let (raised, last_look) = (Arc::new(Mutex::new(None)), Mutex::new(Instant::now()));
    let (report, flag) = (raised.clone(), stop.clone());
    let result = work(&stop.clone().pausing(move || {
        let mut last_look = locked(&last_look);
        if last_look.elapsed() >= BETWEEN_LOOKS {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                *locked(&report) = Some(error);
                flag.cancel();
            }
            *last_look = Instant::now();
        }
    }));
    locked(&raised).take().map_or(Ok(result), Err)
}
