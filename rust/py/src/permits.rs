//! Lets many slow calls share a few cores, with the short ones first.
//!
//! Each call has a thread, but works only while it holds a *permit*. A call is *urgent* for its first slice of time,
//! and again once it must stop. Between two steps of its work, it passes its permit to a waiting call that is more
//! urgent, or, if its slice is over, to one that is as urgent.
//!
//! So with one permit, two long reviews work a slice each in rotation. A hint that arrives gets the permit at the next
//! step, and most hints end within that first slice.

use std::collections::VecDeque;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use rummy_core::ThreadCache;
use rummy_search::Stop;

const SLICE: Duration = Duration::from_millis(4);

#[pyclass(frozen, module = "rummy_solver._native")]
pub struct Permits(Arc<Mutex<Queue>>);

#[pymethods]
impl Permits {
    #[new]
    fn new(count: usize) -> Self {
        let free = (0..count).map(|_| ThreadCache::default()).collect();
        Permits(Arc::new(Mutex::new(Queue { free, waiting: VecDeque::new() })))
    }
}

impl Permits {
    /// Runs `work` with a permit, which it may have to wait for again whenever it asks the `Stop` that it is given.
    pub fn run<T>(&self, stop: &Stop, work: impl FnOnce(&Stop) -> T) -> T {
        let call = Call { stop: stop.clone(), is_new: true };
        wait_for_permit(locked(&self.0), &call);
        let holder = Mutex::new(Holder { queue: self.0.clone(), call, slice: Slice::start() });
        work(&stop.clone().pausing(move || locked(&holder).between_steps()))
    }
}

#[derive(Clone)]
struct Call {
    stop: Stop,
    is_new: bool,
}

impl Call {
    fn is_urgent(&self) -> bool {
        self.is_new || self.stop.is_due()
    }
}

/// The permit is the solver's cache, so that a waiting thread needs none.
type Permit = ThreadCache;

struct Queue {
    free: Vec<Permit>,
    waiting: VecDeque<(Call, SyncSender<Permit>)>,
}

impl Queue {
    fn first_urgent(&self) -> Option<usize> {
        self.waiting.iter().position(|(call, _)| call.is_urgent())
    }

    /// Takes the current thread's permit, for the first urgent call or else the one that has waited longest.
    fn pass_on(&mut self) {
        let permit = Permit::default().install();
        match self.waiting.remove(self.first_urgent().unwrap_or(0)) {
            Some((_, wake)) => wake.send(permit).expect("a call waits until it is woken"),
            None => self.free.push(permit),
        }
    }
}

fn wait_for_permit(mut queue: MutexGuard<Queue>, call: &Call) {
    let permit = queue.free.pop().unwrap_or_else(|| {
        let (wake, woken) = sync_channel(1);
        queue.waiting.push_back((call.clone(), wake));
        drop(queue);
        woken.recv().expect("every permit is passed on")
    });
    permit.install();
}

/// A call that holds a permit.
struct Holder {
    queue: Arc<Mutex<Queue>>,
    call: Call,
    slice: Slice,
}

impl Holder {
    fn between_steps(&mut self) {
        let is_over = self.slice.start.elapsed() >= SLICE;
        self.call.is_new &= !is_over;
        let is_urgent = self.call.is_urgent();
        if is_urgent && !is_over {
            return;
        }
        let mut queue = locked(&self.queue);
        let rotates = is_over && !is_urgent && !queue.waiting.is_empty();
        if rotates || queue.first_urgent().is_some() {
            queue.pass_on();
            wait_for_permit(queue, &self.call);
            self.slice = Slice::start();
        } else if !is_urgent {
            drop(queue);
            self.slice.offer_core();
        }
    }
}

impl Drop for Holder {
    fn drop(&mut self) {
        locked(&self.queue).pass_on();
    }
}

struct Slice {
    start: Instant,
    given_away: Duration,
}

impl Slice {
    fn start() -> Slice {
        Slice { start: Instant::now(), given_away: Duration::ZERO }
    }

    /// Linux may leave a check waiting for this core until the next clock tick, unless the core is offered. A busy
    /// program would accept every offer, so at most half of the time is given away.
    fn offer_core(&mut self) {
        if self.given_away <= self.start.elapsed() / 2 {
            let offered = Instant::now();
            std::thread::yield_now();
            self.given_away += offered.elapsed();
        }
    }
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
