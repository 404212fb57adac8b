//! Ending a search early, or pausing it for other work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A deadline, and a flag that another thread can set. By default it is never due. Clones share the flag.
#[derive(Clone, Default)]
pub struct Stop {
    deadline: Option<Instant>,
    is_cancelled: Arc<AtomicBool>,
    pause: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Stop {
    /// A time too long to represent is no deadline.
    pub fn after(seconds: f64) -> Stop {
        let wait = Duration::try_from_secs_f64(seconds.max(0.0)).ok();
        Stop { deadline: wait.and_then(|wait| Instant::now().checked_add(wait)), ..Stop::default() }
    }

    /// Long work calls `pause` between its steps, where a server can make it wait for more urgent work, and a program
    /// can look for Ctrl-C.
    pub fn pausing(self, pause: impl Fn() + Send + Sync + 'static) -> Stop {
        Stop { pause: Some(Arc::new(pause)), ..self }
    }

    /// Says that nobody will read the answer.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Lets more urgent work go first.
    pub fn give_way(&self) {
        if let Some(pause) = &self.pause {
            pause();
        }
    }

    /// Work that has many steps asks this before each one.
    pub fn is_cancelled(&self) -> bool {
        self.give_way();
        self.is_cancelled.load(Relaxed)
    }

    /// A search asks this before each draw that it values.
    pub fn is_due(&self) -> bool {
        self.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
