//! Ending the work of daemon threads before Python exits.
//!
//! Up to 3.13, Python ends such a thread with `pthread_exit` as soon as it asks for the GIL. If it
//! does so in Python code that Rust has called, the whole process aborts. So at exit every job of
//! another thread fails with `SystemExit`, which ends a thread in silence, and the exit waits.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{self, ThreadId, sleep};
use std::time::{Duration, Instant};

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

/// A user's function may never return, and Python must exit all the same.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// The thread that has begun to end the program.
static EXITING: OnceLock<ThreadId> = OnceLock::new();
static THREADS_AT_WORK: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// A job may call Python, which starts another.
    static OPEN_JOBS: Cell<usize> = const { Cell::new(0) };
}

/// While it lives, the exit waits for this thread.
pub struct Job(());

impl Job {
    #[inline]
    pub fn start() -> PyResult<Self> {
        refuse_work()?;
        if OPEN_JOBS.replace(OPEN_JOBS.get() + 1) == 0 {
            THREADS_AT_WORK.fetch_add(1, SeqCst);
        }
        Ok(Self(()))
    }
}

impl Drop for Job {
    #[inline]
    fn drop(&mut self) {
        if OPEN_JOBS.replace(OPEN_JOBS.get() - 1) == 1 {
            THREADS_AT_WORK.fetch_sub(1, SeqCst);
        }
    }
}

/// Fails once another thread has begun to end the program.
#[inline]
pub fn refuse_work() -> PyResult<()> {
    match EXITING.get() {
        Some(exiting) if *exiting != thread::current().id() => Err(PySystemExit::new_err(())),
        _ => Ok(()),
    }
}

/// After a fork, the child has only the thread that forked.
pub fn forget_other_threads() {
    THREADS_AT_WORK.store(OPEN_JOBS.get().min(1), SeqCst);
}

#[pyfunction]
pub fn before_exit(py: Python<'_>) {
    EXITING.get_or_init(|| thread::current().id());
    let start = Instant::now();
    while THREADS_AT_WORK.load(SeqCst) > 0 && start.elapsed() < LONGEST_WAIT {
        py.detach(|| sleep(Duration::from_millis(1)));
    }
}
