//! Ending a search early, or pausing it for other threads.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// What keeps a core for longer than this is no quick call, and giving way to it again would starve the search.
const LONGEST_COURTESY: Duration = Duration::from_millis(20);

/// A deadline, and a flag that another thread can set. By default it is never due.
#[derive(Debug, Default)]
pub struct Stop {
    deadline: Option<Instant>,
    is_set: AtomicBool,
    gives_way: AtomicBool,
}

impl Stop {
    /// A time too long to represent is no deadline.
    pub fn after(seconds: f64) -> Stop {
        let wait = Duration::try_from_secs_f64(seconds.max(0.0)).ok();
        Stop { deadline: wait.and_then(|wait| Instant::now().checked_add(wait)), ..Stop::default() }
    }

    /// For a search that shares its cores with urgent work. However low a thread's priority, Linux now and then lets
    /// it keep a core until the next clock tick, some milliseconds away, unless it offers the core back.
    pub fn giving_way(self, gives_way: bool) -> Stop {
        Stop { gives_way: gives_way.into(), ..self }
    }

    pub fn set(&self) {
        self.is_set.store(true, Relaxed);
    }

    /// A search asks this before each draw that it values.
    pub fn is_due(&self) -> bool {
        if self.gives_way.load(Relaxed) {
            let offered = Instant::now();
            std::thread::yield_now();
            self.gives_way.store(offered.elapsed() < LONGEST_COURTESY, Relaxed);
        }
        self.is_set.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
