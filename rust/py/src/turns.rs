//! Lets many slow calls share a few cores, with the short ones first.
//!
//! Each call has a thread, but works only while it has a turn. A call is *urgent* for its first slice of time, and
//! again when its deadline is near. Urgent calls go first. The others take slices in rotation.

use std::collections::VecDeque;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use rummy_core::ThreadCache;
use rummy_search::Stop;

/// Enough for most hints at the default level.
const SLICE: Duration = Duration::from_millis(4);

#[pyclass(frozen, module = "rummy_solver._native")]
pub struct Turns(Arc<Mutex<Queue>>);

#[pymethods]
impl Turns {
    #[new]
    fn new(at_once: usize) -> Self {
        let free = (0..at_once).map(|_| ThreadCache::default()).collect();
        Turns(Arc::new(Mutex::new(Queue { free, waiting: VecDeque::new() })))
    }
}

impl Turns {
    /// Runs `work` in turns. It may lose its turn whenever it asks the `Stop` that it is given.
    pub fn run<T>(&self, stop: &Stop, work: impl FnOnce(&Stop) -> T) -> T {
        let turn = Mutex::new(Turn::first(self.0.clone(), stop.clone()));
        work(&stop.clone().pausing(move || locked(&turn).share()))
    }
}

/// A turn is passed on as its cache, so that waiting threads need none.
struct Queue {
    free: Vec<ThreadCache>,
    waiting: VecDeque<Waiter>,
}

struct Waiter {
    is_new: bool,
    stop: Stop,
    wake: SyncSender<ThreadCache>,
}

impl Queue {
    fn first_urgent(&self) -> Option<usize> {
        self.waiting.iter().position(|waiter| waiter.is_new || waiter.stop.is_due())
    }

    fn pass_on(&mut self) {
        let (cache, next) = (ThreadCache::default().install(), self.first_urgent().unwrap_or(0));
        match self.waiting.remove(next) {
            Some(waiter) => waiter.wake.send(cache).expect("a waiter waits until it is woken"),
            None => self.free.push(cache),
        }
    }
}

struct Turn {
    queue: Arc<Mutex<Queue>>,
    stop: Stop,
    is_new: bool,
    since: Instant,
    /// How much of the slice has gone to other threads on this core.
    given_away: Duration,
}

impl Turn {
    fn first(queue: Arc<Mutex<Queue>>, stop: Stop) -> Turn {
        wait_for_turn(locked(&queue), &stop, true);
        Turn { queue, stop, is_new: true, since: Instant::now(), given_away: Duration::ZERO }
    }

    fn share(&mut self) {
        let elapsed = self.since.elapsed();
        let (is_over, is_urgent) = (elapsed >= SLICE, self.is_new || self.stop.is_due());
        if is_urgent && !is_over {
            return;
        }
        self.is_new = false;
        let mut queue = locked(&self.queue);
        if queue.first_urgent().is_some() || is_over && !is_urgent && !queue.waiting.is_empty() {
            queue.pass_on();
            wait_for_turn(queue, &self.stop, false);
            (self.since, self.given_away) = (Instant::now(), Duration::ZERO);
            return;
        }
        drop(queue);
        // Linux may leave a check waiting for this core until the next clock tick, unless the core is offered. A busy
        // program would accept every offer, so at most half of the time is given away.
        if !is_urgent && self.given_away <= elapsed / 2 {
            let offered = Instant::now();
            std::thread::yield_now();
            self.given_away += offered.elapsed();
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        locked(&self.queue).pass_on();
    }
}

fn wait_for_turn(mut queue: MutexGuard<Queue>, stop: &Stop, is_new: bool) {
    let cache = queue.free.pop().unwrap_or_else(|| {
        let (wake, woken) = sync_channel(1);
        queue.waiting.push_back(Waiter { is_new, stop: stop.clone(), wake });
        drop(queue);
        woken.recv().expect("every turn is passed on")
    });
    cache.install();
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
