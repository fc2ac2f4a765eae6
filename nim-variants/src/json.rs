//! The saved form of a position.

use std::fmt;

use nim_core::{AnyPosition, Error, Result, Sum, text};
use serde::de::value::MapDeserializer;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;

use crate::Variant;

const FORMAT: u64 = 1;

/// How deep sums may lie within sums. Those that are written here never do.
const MOST_NESTING: usize = 16;

#[derive(Serialize)]
struct Saved<'a> {
    format: u64,
    #[serde(flatten)]
    position: &'a Variant,
}

impl Variant {
    /// The position as JSON: `format`, `game` and the game's own fields. Fails for a sum with a
    /// part that is not built in, and where the text would be too long to read back.
    pub fn to_json(&self) -> Result<String> {
        let saved = Saved { format: FORMAT, position: self };
        let mut json = Capped(Vec::new());
        serde_json::to_writer(&mut json, &saved).map_err(Error::invalid)?;
        String::from_utf8(json.0).map_err(Error::invalid)
    }

    /// Reads what [`to_json`](Self::to_json) wrote. An unknown field is refused.
    pub fn from_json(json: &str) -> Result<Self> {
        text::check_size(json.len())?;
        let mut object: Object<'_> = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| {
                Error::invalid(format!("this is not a saved position: {:.300}", error.to_string()))
            })?;
        // The format comes first, since a newer one may have games and fields that this has not.
        match object.take("format")? {
            FORMAT => object.position(0, &mut 0),
            0 => Err(Error::invalid("there is no format 0")),
            newer => Err(Error::invalid(format!(
                "this was saved in format {newer} by a newer release; this one reads format \
                 {FORMAT}, so upgrade it"
            ))),
        }
    }
}

/// Text that refuses to grow past what a reader takes.
struct Capped(Vec<u8>);

impl std::io::Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        text::check_size(self.0.len() + bytes.len()).map_err(|error| {
            std::io::Error::other(format!("this position is too large for JSON: {error}"))
        })?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// An object whose fields are not read yet. They are read once the game is known, without the
/// copy that serde would make, which takes 32 bytes a number.
struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    fn take<T: Deserialize<'a>>(&mut self, name: &str) -> Result<T> {
        let mut found = self.0.extract_if(.., |field| field.0 == name);
        match (found.next(), found.next()) {
            (Some((_, value)), None) => {
                T::deserialize(value).map_err(|error| unreadable(format!("`{name}`: {error}")))
            }
            (None, _) => Err(unreadable(format!("missing field `{name}`"))),
            _ => Err(unreadable(format!("duplicate field `{name}`"))),
        }
    }

    fn position(mut self, nesting: usize, parts_read: &mut usize) -> Result<Variant> {
        let game: String = self.take("game")?;
        let fields = MapDeserializer::new(self.0.into_iter());
        if game != "sum" {
            return Variant::deserialize_game(&game, fields).map_err(unreadable);
        }
        if nesting == MOST_NESTING {
            return Err(unreadable(format!("sums may be nested at most {MOST_NESTING} deep")));
        }
        let sum::Fields::<&RawValue> { parts, misere } =
            Deserialize::deserialize(fields).map_err(unreadable)?;
        *parts_read += parts.len();
        if *parts_read > Sum::MAX_PARTS {
            let most = text::grouped(Sum::MAX_PARTS as u64);
            return Err(unreadable(format!("a sum may have at most {most} parts")));
        }
        let mut part =
            |part| Object::deserialize(part).map_err(unreadable)?.position(nesting + 1, parts_read);
        let parts = parts.into_iter().map(|raw| part(raw).map(AnyPosition::from));
        Ok(Sum::new(parts.collect::<Result<Vec<_>>>()?)?.with_misere(misere)?.into())
    }
}

/// Without serde's line and column, which count from the field and not from the file.
fn unreadable(error: impl fmt::Display) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    Error::invalid(format!("this is not a saved position: {cause:.300}"))
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a game and its fields")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        const MOST_FIELDS: usize = 1000;
        while let Some(field) = fields.next_entry()? {
            if self.0.len() == MOST_FIELDS {
                return Err(de::Error::custom("it has far more fields than any game"));
            }
            self.0.push(field);
        }
        Ok(self)
    }
}

/// A [`Sum`](nim_core::Sum) holds erased parts, so it is saved through [`Variant`].
pub(crate) mod sum {
    use nim_core::{AnyPosition, Position, Sum};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use crate::Variant;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct Fields<P> {
        pub(super) parts: Vec<P>,
        #[serde(default)]
        pub(super) misere: bool,
    }

    pub(crate) fn serialize<S: Serializer>(sum: &Sum, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = sum.parts().iter().map(Variant::try_from).collect::<Result<_, _>>();
        Fields { parts: parts.map_err(ser::Error::custom)?, misere: sum.is_misere() }
            .serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Sum, D::Error> {
        let Fields { parts, misere } = Fields::<Variant>::deserialize(deserializer)?;
        let sum = Sum::new(parts.into_iter().map(AnyPosition::from));
        sum.and_then(|sum| sum.with_misere(misere)).map_err(de::Error::custom)
    }
}
