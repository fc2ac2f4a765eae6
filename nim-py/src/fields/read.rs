//! From Python to Rust.

use nim_core::Nat;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyInt, PyString, PyTuple};
use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};

use crate::numbers::{Numbers, magnitude};

/// A Python value for serde to read. The package has already checked its types.
pub enum Field<'py> {
    Object(Bound<'py, PyAny>),
    Number(Nat),
}

impl<'de> Deserializer<'de> for Field<'_> {
    type Error = Error;

    #[inline]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Number(number) => match number.to_u64() {
                Some(word) => visitor.visit_u64(word),
                None => visitor.visit_bytes(&number.to_le_bytes()),
            },
            Self::Object(object) => visit_object(&object, visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self {
            Self::Object(object) if object.is_none() => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

fn visit_object<'de, V: Visitor<'de>>(
    object: &Bound<'_, PyAny>,
    visitor: V,
) -> Result<V::Value, Error> {
    if let Ok(flag) = object.cast::<PyBool>() {
        visitor.visit_bool(flag.is_true())
    } else if object.is_instance_of::<PyInt>() {
        match object.extract::<i64>() {
            Ok(word) => visitor.visit_i64(word),
            Err(_) => {
                Field::Number(magnitude(object).map_err(Error::custom)?).deserialize_any(visitor)
            }
        }
    } else if let Ok(text) = object.cast::<PyString>() {
        visitor.visit_str(&text.to_string_lossy())
    } else if let Ok(numbers) = object.cast::<Numbers>() {
        SeqDeserializer::new(numbers.get().0.iter().map(Field::Number)).deserialize_any(visitor)
    } else if let Ok(items) = object.cast::<PyTuple>() {
        SeqDeserializer::new(items.iter().map(Field::Object)).deserialize_any(visitor)
    } else if let Ok(fields) = object.cast::<PyDict>() {
        let fields = fields.iter().map(|(name, field)| (Field::Object(name), Field::Object(field)));
        MapDeserializer::new(fields).deserialize_any(visitor)
    } else {
        Err(Error::custom(format!("a field cannot be of type {}", object.get_type())))
    }
}

impl IntoDeserializer<'_> for Field<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
