//! From Rust to Python: a struct becomes a `dict`, and a list a `tuple`.

use nim_core::Nat;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use serde::de::value::Error;
use serde::ser::{self, Error as _, Impossible, Serialize, Serializer};

use crate::numbers::to_int;

#[derive(Clone, Copy)]
pub struct ToPython<'py>(pub Python<'py>);

type Written<'py> = Result<Bound<'py, PyAny>, Error>;

impl<'py> ToPython<'py> {
    fn plain(self, value: impl IntoPyObject<'py>) -> Written<'py> {
        value.into_bound_py_any(self.0).map_err(Error::custom)
    }
}

macro_rules! plain {
    ($($method:ident: $kind:ty),*) => {
        $(fn $method(self, value: $kind) -> Written<'py> {
            self.plain(value)
        })*
    };
}

macro_rules! unused {
    ($($method:ident($($kind:ty),*) -> $output:ty;)*) => {
        $(fn $method(self, $(_: $kind),*) -> Result<$output, Error> {
            Err(Error::custom(concat!("no field needs ", stringify!($method))))
        })*
    };
}

type Name = &'static str;

impl<'py> Serializer for ToPython<'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Error;
    type SerializeSeq = Items<'py>;
    type SerializeTuple = Items<'py>;
    type SerializeStruct = Fields<'py>;
    type SerializeMap = Impossible<Self::Ok, Error>;
    type SerializeTupleStruct = Impossible<Self::Ok, Error>;
    type SerializeTupleVariant = Impossible<Self::Ok, Error>;
    type SerializeStructVariant = Impossible<Self::Ok, Error>;

    plain! {
        serialize_bool: bool, serialize_char: char, serialize_str: &str,
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_f32: f32, serialize_f64: f64
    }

    unused! {
        serialize_unit() -> Self::Ok;
        serialize_unit_struct(Name) -> Self::Ok;
        serialize_map(Option<usize>) -> Self::SerializeMap;
        serialize_tuple_struct(Name, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(Name, u32, Name, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(Name, u32, Name, usize) -> Self::SerializeStructVariant;
    }

    /// Numbers then come as bytes. Decimal digits would take quadratic time.
    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_bytes(self, number: &[u8]) -> Written<'py> {
        to_int(self.0, &Nat::from_le_bytes(number)).map_err(Error::custom)
    }

    fn serialize_none(self) -> Written<'py> {
        self.plain(self.0.None())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written<'py> {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written<'py> {
        self.plain(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Written<'py> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        _: Name,
        value: &T,
    ) -> Written<'py> {
        value.serialize(self)
    }

    fn serialize_seq(self, len: Option<usize>) -> Result<Items<'py>, Error> {
        nim_core::guard::before_allocating(16 * len.unwrap_or(0));
        Ok(Items(self, Vec::with_capacity(len.unwrap_or(0))))
    }

    fn serialize_tuple(self, len: usize) -> Result<Items<'py>, Error> {
        self.serialize_seq(Some(len))
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Fields<'py>, Error> {
        Ok(Fields(PyDict::new(self.0)))
    }
}

pub struct Items<'py>(ToPython<'py>, Vec<Bound<'py, PyAny>>);

macro_rules! as_tuple {
    ($($list:ident),*) => {
        $(impl<'py> ser::$list for Items<'py> {
            type Ok = Bound<'py, PyAny>;
            type Error = Error;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Error> {
                self.1.push(item.serialize(self.0)?);
                Ok(())
            }

            fn end(self) -> Written<'py> {
                PyTuple::new(self.0.0, self.1).map(Bound::into_any).map_err(Error::custom)
            }
        })*
    };
}

as_tuple!(SerializeSeq, SerializeTuple);

pub struct Fields<'py>(Bound<'py, PyDict>);

impl<'py> ser::SerializeStruct for Fields<'py> {
    type Ok = Bound<'py, PyAny>;
    type Error = Error;

    fn serialize_field<T>(&mut self, name: Name, value: &T) -> Result<(), Error>
    where
        T: Serialize + ?Sized,
    {
        self.0.set_item(name, value.serialize(ToPython(self.0.py()))?).map_err(Error::custom)
    }

    fn end(self) -> Written<'py> {
        Ok(self.0.into_any())
    }
}
