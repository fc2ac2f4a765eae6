//! Python's integers, one at a time and in lists.

use std::cell::Cell;
use std::time::{Duration, Instant};

use nim_core::guard::before_allocating;
use nim_core::text::{self, MAX_ITEMS};
use nim_core::{Counts, Nat};
use num_bigint::{BigInt, BigUint};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use pyo3::{ffi, intern};

use crate::errors::{InvalidPositionError, OrRaise};
use crate::running::{reading, signals, stoppable};

/// The most bytes that the large numbers of one list may take.
const MAX_LIST_BYTES: usize = 256 << 20;
/// How long an iterator is read before a warning that it may be endless.
const PATIENCE: Duration = Duration::from_millis(1500);

pub fn to_int<'py>(py: Python<'py>, number: &Nat) -> PyResult<Bound<'py, PyAny>> {
    before_allocating(64 + number.footprint());
    match number.to_u64() {
        Some(word) => Ok(PyInt::new(py, word).into_any()),
        None => Ok(BigUint::from_bytes_le(&number.to_le_bytes()).into_pyobject(py)?.into_any()),
    }
}

pub fn to_tuple(
    py: Python<'_>,
    numbers: impl Iterator<Item = Nat>,
) -> PyResult<Bound<'_, PyTuple>> {
    stoppable(|| {
        before_allocating(16 * numbers.size_hint().0);
        PyTuple::new(py, numbers.map(|number| to_int(py, &number)).collect::<PyResult<Vec<_>>>()?)
    })?
}

/// The magnitude of an `int` of any size.
pub fn magnitude(int: &Bound<'_, PyAny>) -> PyResult<Nat> {
    if let Ok(word) = int.extract::<i64>() {
        return Ok(word.unsigned_abs().into());
    }
    Ok(Nat::from_le_bytes(&int.extract::<BigInt>()?.magnitude().to_bytes_le()))
}

/// The usual case, tried first because it is many times quicker than the general one.
#[inline]
fn small_count(item: &Bound<'_, PyAny>) -> Option<u64> {
    u64::try_from(item.cast_exact::<PyInt>().ok()?.extract::<i64>().ok()?).ok()
}

/// Passes on the items of a list up to the first that is no [`small_count`], and counts them.
#[allow(unsafe_code, reason = "borrowing the items is more than twice as fast as owning them")]
#[inline]
fn leading_small_counts(list: &Bound<'_, PyList>, take: &mut impl FnMut(Nat)) -> usize {
    let len = list.len();
    for index in 0..len {
        let mut overflow = 0;
        // SAFETY: the GIL is held, and these calls on an exact `int` run no Python code, so the
        // borrowed item stays alive. An index past the end gives a null pointer.
        let word = unsafe {
            let item = ffi::PyList_GetItem(list.as_ptr(), index as ffi::Py_ssize_t);
            if item.is_null() || ffi::PyLong_CheckExact(item) == 0 {
                ffi::PyErr_Clear();
                return index;
            }
            ffi::PyLong_AsLongLongAndOverflow(item, &mut overflow)
        };
        // An overflow gives -1 too.
        let Ok(word) = u64::try_from(word) else { return index };
        take(word.into());
    }
    len
}

#[cold]
fn any_count(item: &Bound<'_, PyAny>, name: impl Fn() -> PyResult<String>) -> PyResult<Nat> {
    // Before NumPy 2.3 its booleans, too, pass for whole numbers.
    let is_boolean = !item.is_exact_instance_of::<PyInt>() && item.extract::<bool>().is_ok();
    let index = (!is_boolean).then(|| item.call_method0(intern!(item.py(), "__index__")));
    let int = match index {
        Some(Ok(int)) => int,
        _ => {
            let kind = item.get_type().name()?;
            let shown =
                item.repr().map_or("…".into(), |repr| format!("{:.60}", repr.to_string()));
            let name = name()?;
            return Err(PyTypeError::new_err(format!(
                "{name} must be a whole number, but {shown} is of type {kind}"
            )));
        }
    };
    let number = magnitude(&int)?.within_digit_limit().or_raise()?;
    if int.lt(0)? {
        let message = format!("{} is -{number}, but it cannot be negative", name()?);
        return Err(InvalidPositionError::new_err(text::abbreviate(&message)));
    }
    Ok(number)
}

/// Passes each count of an iterable to `take`.
/// `name` maps an index to words for an error. Reading may end after a number past `largest`.
#[inline]
pub fn each_count(
    values: &Bound<'_, PyAny>,
    name: &Bound<'_, PyAny>,
    largest: Option<u64>,
    mut take: impl FnMut(Nat),
) -> PyResult<()> {
    let list = values.cast_exact::<PyList>().ok().filter(|list| list.len() <= MAX_ITEMS);
    let done = list.map_or(0, |list| leading_small_counts(list, &mut take));
    let bytes = Cell::new(0);
    let read = |index: usize, item: &Bound<'_, PyAny>| -> PyResult<Nat> {
        if index.is_multiple_of(64) {
            signals(values.py())?;
        }
        if let Some(word) = small_count(item) {
            return Ok(word.into());
        }
        let number = any_count(item, || name.call1((index,))?.extract())?;
        bytes.set(bytes.get() + number.footprint());
        if bytes.get() > MAX_LIST_BYTES {
            return Err(InvalidPositionError::new_err(
                "the numbers of one list may take at most 256 MiB",
            ));
        }
        Ok(number)
    };
    if let Some(list) = list {
        let mut rest = list.iter().enumerate().skip(done);
        return rest.try_for_each(|(index, item)| read(index, &item).map(&mut take));
    }
    let mut unwarned_since = (!values.hasattr(intern!(values.py(), "__len__"))?).then(Instant::now);
    for (index, item) in values.try_iter()?.enumerate() {
        if index % 1024 == 1023
            && let Some(start) = unwarned_since.take_if(|start| start.elapsed() > PATIENCE)
        {
            let of_items = index as f64 / MAX_ITEMS as f64;
            let share = of_items.max(bytes.get() as f64 / MAX_LIST_BYTES as f64);
            let facts = (index, "numbers", start.elapsed().as_secs_f64(), share);
            values.py().import("bouton._base.forecast")?.call_method1("warn_of_endless", facts)?;
        }
        if index == MAX_ITEMS {
            return Err(text::too_many()).or_raise();
        }
        let number = read(index, &item?)?;
        let is_too_large = largest.is_some_and(|largest| number > largest);
        take(number);
        if is_too_large {
            break;
        }
    }
    Ok(())
}

/// A list of counts that has been checked, on its way to a constructor, with any titles.
#[pyclass(frozen, module = "bouton._native")]
pub struct Numbers(pub Counts, Vec<String>);

impl Numbers {
    /// The first number with the second, the third with the fourth, and so on.
    pub fn pairs(&self) -> impl Iterator<Item = (Nat, Nat)> {
        self.0.iter().step_by(2).zip(self.0.iter().skip(1).step_by(2))
    }
}

#[pymethods]
impl Numbers {
    #[new]
    pub fn new(
        values: &Bound<'_, PyAny>,
        name: &Bound<'_, PyAny>,
        largest: Option<u64>,
    ) -> PyResult<Self> {
        stoppable(|| {
            let mut numbers = Counts::builder(values.len().unwrap_or(0));
            each_count(values, name, largest, |number| numbers.push(number))?;
            Ok(Self(numbers.finish(), Vec::new()))
        })?
    }

    #[staticmethod]
    fn parse(text: &Bound<'_, PyString>) -> PyResult<Self> {
        reading(text, text::numbers).map(|(numbers, titles)| Self(numbers, titles))
    }

    /// The lines that were skipped above the numbers.
    fn titles(&self) -> Vec<String> {
        self.1.clone()
    }

    fn to_tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        to_tuple(py, self.0.iter())
    }
}
