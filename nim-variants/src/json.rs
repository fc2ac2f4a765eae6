//! The saved form of a position.

use nim_core::{Error, Result, text};
use serde::{Deserialize, Serialize};

use crate::Variant;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<V> {
    format: u64,
    #[serde(flatten)]
    position: V,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with the fields format and game")]
struct Header {
    format: u64,
}

impl Variant {
    /// The position as JSON: `format`, `game` and the game's own fields.
    /// Fails for a sum with a part that is not built in.
    pub fn to_json(&self) -> Result<String> {
        serde_json::to_string(&Saved { format: FORMAT, position: self }).map_err(Error::invalid)
    }

    /// Reads what [`to_json`](Self::to_json) wrote. An unknown field is refused.
    pub fn from_json(json: &str) -> Result<Self> {
        text::check_size(json.len())?;
        let json = json.trim_start_matches('\u{feff}');
        let unreadable = |error| Error::invalid(format!("this is not a saved position: {error}"));
        // The format comes first, since a newer one may have games and fields that this has not.
        match serde_json::from_str::<Header>(json).map_err(unreadable)?.format {
            FORMAT => Ok(serde_json::from_str::<Saved<Self>>(json).map_err(unreadable)?.position),
            0 => Err(Error::invalid("there is no format 0")),
            newer => Err(Error::invalid(format!(
                "this was saved in format {newer} by a newer release; this one reads format {FORMAT}, so upgrade it"
            ))),
        }
    }
}

/// A [`Sum`](nim_core::Sum) holds erased parts, so it is saved through [`Variant`].
pub(crate) mod sum {
    use nim_core::{AnyPosition, Position, Sum};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use crate::Variant;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields {
        parts: Vec<Variant>,
        #[serde(default)]
        misere: bool,
    }

    pub(crate) fn serialize<S: Serializer>(sum: &Sum, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = sum.parts().iter().map(Variant::try_from).collect::<Result<_, _>>();
        Fields { parts: parts.map_err(ser::Error::custom)?, misere: sum.is_misere() }
            .serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Sum, D::Error> {
        let Fields { parts, misere } = Fields::deserialize(deserializer)?;
        let sum = Sum::new(parts.into_iter().map(AnyPosition::from));
        sum.and_then(|sum| sum.with_misere(misere)).map_err(de::Error::custom)
    }
}
