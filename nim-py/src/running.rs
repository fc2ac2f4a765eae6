//! Running library code so that Ctrl-C can stop it, and so that a fork finds no lock held.

use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use nim_core::guard::{check_memory, checkpoint, guarded};
use nim_core::text::{MAX_BYTES, with_titles};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{OrRaise, carry};
use crate::exiting::{self, Job};

/// Taking the GIL back may wait for a busy thread, so it is not done often.
pub const CHECK_EVERY: Duration = Duration::from_millis(50);

/// The threads that run library code without the GIL. Only they can hold a lock during a fork,
/// since no lock is held while Python runs.
static UNATTACHED: AtomicUsize = AtomicUsize::new(0);
/// The threads that are about to fork.
static FORKING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_UNATTACHED: Cell<bool> = const { Cell::new(false) };
    static LAST_CHECK: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Runs a job that a signal or a lack of memory may stop.
#[inline]
pub fn stoppable<T>(job: impl FnOnce() -> T) -> PyResult<T> {
    let _job = Job::start()?;
    let counted = || {
        // A loop of many small calls can fill the memory too.
        checkpoint(16);
        job()
    };
    guarded(check_signals, counted).or_raise()
}

/// As [`stoppable`], while other threads run.
pub fn detached<T: Send>(py: Python<'_>, job: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| {
        let _unattached = Unattached::start();
        stoppable(job)
    })
}

/// Runs a reader, and gives the titles that it skipped too. Readers make many passes with no
/// checkpoint, so a long text goes to a thread that Ctrl-C can leave to finish by itself.
pub fn reading<T: Send + 'static>(
    text: &Bound<'_, PyString>,
    read: impl FnOnce(&str) -> nim_core::Result<T> + Send + 'static,
) -> PyResult<(T, Vec<String>)> {
    const LONG: usize = 1 << 18;
    let (py, text) = (text.py(), text.to_string_lossy());
    if text.len() < LONG || text.len() > MAX_BYTES || cfg!(target_family = "wasm") {
        let (result, titles) = with_titles(|| stoppable(|| read(&text)));
        return Ok((result?.or_raise()?, titles));
    }
    // A reader holds a few copies of its text.
    check_memory(6 * text.len()).or_raise()?;
    let (text, (sender, mut receiver)) = (text.into_owned(), mpsc::channel());
    thread::Builder::new()
        .spawn(move || sender.send(with_titles(|| guarded(|| Ok(()), || read(&text)))))?;
    loop {
        let waiting = &mut receiver;
        match py.detach(move || waiting.recv_timeout(CHECK_EVERY)) {
            Ok((result, titles)) => return Ok((result.and_then(|read| read).or_raise()?, titles)),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => panic!("the reader has panicked"),
        }
    }
}

/// Calls Python from within a job, at a point where the job holds no lock.
pub fn check_in<T>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> nim_core::Result<T> {
    let was_unattached = IS_UNATTACHED.get();
    set_unattached(false);
    let result = Python::attach(call);
    set_unattached(was_unattached);
    result.map_err(carry)
}

fn check_signals() -> nim_core::Result<()> {
    if LAST_CHECK.get().is_some_and(|last| last.elapsed() < CHECK_EVERY) {
        return Ok(());
    }
    LAST_CHECK.set(Some(Instant::now()));
    check_in(signals)
}

/// Fails after Ctrl-C, and in a daemon thread once the program is ending.
pub fn signals(py: Python<'_>) -> PyResult<()> {
    exiting::refuse_work()?;
    py.check_signals()
}

struct Unattached;

impl Unattached {
    fn start() -> Self {
        set_unattached(true);
        Self
    }
}

impl Drop for Unattached {
    fn drop(&mut self) {
        set_unattached(false);
    }
}

fn set_unattached(now: bool) {
    match (IS_UNATTACHED.replace(now), now) {
        (true, false) => _ = UNATTACHED.fetch_sub(1, SeqCst),
        (false, true) => {
            UNATTACHED.fetch_add(1, SeqCst);
            while FORKING.load(SeqCst) > 0 {
                UNATTACHED.fetch_sub(1, SeqCst);
                sleep(Duration::from_millis(1));
                UNATTACHED.fetch_add(1, SeqCst);
            }
        }
        _ => {}
    }
}

/// Waits until every other thread has checked in, and keeps them out until the fork is over.
#[pyfunction]
pub fn before_fork() {
    FORKING.fetch_add(1, SeqCst);
    while UNATTACHED.load(SeqCst) > 0 {
        sleep(Duration::from_millis(1));
    }
}

#[pyfunction]
pub fn after_fork_in_parent() {
    FORKING.fetch_sub(1, SeqCst);
}

#[pyfunction]
pub fn after_fork_in_child() {
    FORKING.store(0, SeqCst);
    UNATTACHED.store(0, SeqCst);
    exiting::forget_other_threads();
}
