//! Ending a search early.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A deadline, and a flag that another thread can set. By default it is never due.
#[derive(Debug, Default)]
pub struct Stop {
    deadline: Option<Instant>,
    is_set: AtomicBool,
}

impl Stop {
    /// A time too long to represent is no deadline.
    pub fn after(seconds: f64) -> Stop {
        let wait = Duration::try_from_secs_f64(seconds.max(0.0)).ok();
        Stop { deadline: wait.and_then(|wait| Instant::now().checked_add(wait)), ..Stop::default() }
    }

    pub fn set(&self) {
        self.is_set.store(true, Relaxed);
    }

    pub fn is_due(&self) -> bool {
        self.is_set.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
