use nim_core::text::quote;
use nim_core::{AnyMove, AnyPosition, Error, MooreNim, Nim, Position, Reduction, Result, Sum};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::heap_games::saved::{GrundyFields, OctalFields, SubtractionFields};
use crate::{
    HeapMove, HeapPosition, MooreNimble, Nimble, Northcott, SilverDollar, Staircase,
    TurningTurtles, Wythoff,
};

macro_rules! variants {
    (
        reductions { $($reduced:ident: $reduced_name:literal,)* }
        others { $($other:ident: $other_name:literal,)* }
    ) => {
        variants!($($reduced: $reduced_name,)* $($other: $other_name,)*);

        impl Variant {
            /// As [`Reduction::to_nim`], or `None` for a game that is not nim in disguise.
            #[doc(hidden)]
            pub fn to_nim(&self) -> Option<Result<Nim>> {
                match self {
                    $(Self::$reduced(position) => Some(position.to_nim()),)*
                    _ => None,
                }
            }

            /// As [`Reduction::nim_heaps`], or `None` for a game that is not nim in disguise.
            #[doc(hidden)]
            pub fn nim_heaps(&self) -> Option<nim_core::Counts> {
                match self {
                    $(Self::$reduced(position) => Some(position.nim_heaps()),)*
                    _ => None,
                }
            }
        }
    };
    ($($game:ident: $name:literal,)*) => {
        /// A position of any built-in game, for reading and saving.
        /// To play or solve it, turn it into an [`AnyPosition`].
        ///
        /// ```
        /// use nim_variants::Variant;
        /// use nim_variants::nim_core::{AnyPosition, Outcome, Solve, Solver};
        ///
        /// let position = AnyPosition::from(Variant::parse("staircase", "0 5 misere")?);
        /// assert_eq!(position.try_outcome(&mut Solver::new())?, Outcome::N);
        /// # Ok::<(), nim_variants::nim_core::Error>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(try_from = "Tagged", into = "Tagged")]
        #[non_exhaustive]
        pub enum Variant {
            $(
                #[doc = concat!("The game named `", $name, "`.")]
                $game($game),
            )*
            /// The games named `subtraction`, `octal` and `grundy`.
            Heaps(HeapPosition),
            /// A sum. It can be saved if all its parts are built-in games.
            Sum(Sum),
        }

        /// As saved: the one type of heap game goes by three names.
        #[derive(Serialize, Deserialize)]
        #[serde(tag = "game", rename_all = "lowercase", expecting = "a position")]
        pub(crate) enum Tagged {
            $(#[serde(rename = $name)] $game($game),)*
            Subtraction(SubtractionFields),
            Octal(OctalFields),
            Grundy(GrundyFields),
            #[serde(with = "crate::json::sum")]
            Sum(Sum),
        }

        impl From<Variant> for Tagged {
            fn from(variant: Variant) -> Self {
                match variant {
                    $(Variant::$game(position) => Self::$game(position),)*
                    Variant::Heaps(position) => position.into(),
                    Variant::Sum(sum) => Self::Sum(sum),
                }
            }
        }

        impl TryFrom<Tagged> for Variant {
            type Error = Error;

            fn try_from(tagged: Tagged) -> Result<Self> {
                Ok(match tagged {
                    $(Tagged::$game(position) => Self::$game(position),)*
                    Tagged::Subtraction(fields) => Self::Heaps(fields.position()?),
                    Tagged::Octal(fields) => Self::Heaps(fields.position()?),
                    Tagged::Grundy(fields) => Self::Heaps(fields.position()),
                    Tagged::Sum(sum) => Self::Sum(sum),
                })
            }
        }

        impl Variant {
            /// The names of the games that have a text form, as in JSON.
            pub const NAMES: &[&str] = &[$($name,)* "subtraction", "octal", "grundy"];

            /// The name of the game.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$game(_) => $name,)*
                    Self::Heaps(position) => position.rules().name(),
                    Self::Sum(_) => "sum",
                }
            }

            /// Reads the text form of the game with this name.
            pub fn parse(name: &str, text: &str) -> Result<Self> {
                match name {
                    $($name => text.parse().map(Self::$game),)*
                    "subtraction" | "octal" | "grundy" => {
                        HeapPosition::parse_as(name, text).map(Self::Heaps)
                    }
                    _ => Err(unknown(name)),
                }
            }

            /// For bindings: reads a position's fields, without the buffering that a tag needs.
            #[doc(hidden)]
            pub fn deserialize_game<'de, D: Deserializer<'de>>(name: &str, fields: D) -> Result<Self, D::Error> {
                let tagged = match name {
                    $($name => Tagged::$game(Deserialize::deserialize(fields)?),)*
                    "subtraction" => Tagged::Subtraction(Deserialize::deserialize(fields)?),
                    "octal" => Tagged::Octal(Deserialize::deserialize(fields)?),
                    "grundy" => Tagged::Grundy(Deserialize::deserialize(fields)?),
                    _ => return Err(de::Error::custom(unknown(name))),
                };
                tagged.try_into().map_err(de::Error::custom)
            }

            /// For bindings: reads the fields of a move of the named game.
            #[doc(hidden)]
            pub fn deserialize_move<'de, D: Deserializer<'de>>(name: &str, fields: D) -> Result<AnyMove, D::Error> {
                match name {
                    $($name => <$game as Position>::Move::deserialize(fields).map(AnyMove::new),)*
                    "heaps" => HeapMove::deserialize(fields).map(AnyMove::new),
                    _ => Err(de::Error::custom(unknown(name))),
                }
            }

            /// For bindings: writes the fields of a move of a built-in game.
            #[doc(hidden)]
            pub fn serialize_move<S: Serializer>(mv: &AnyMove, fields: S) -> Result<S::Ok, S::Error> {
                $(if let Some(mv) = mv.downcast_ref::<<$game as Position>::Move>() {
                    return mv.serialize(fields);
                })*
                let foreign = || ser::Error::custom("this is not a move of a built-in game");
                mv.downcast_ref::<HeapMove>().ok_or_else(foreign)?.serialize(fields)
            }
        }

        impl From<Variant> for AnyPosition {
            fn from(variant: Variant) -> Self {
                match variant {
                    $(Variant::$game(position) => Self::new(position),)*
                    Variant::Heaps(position) => Self::new(position),
                    Variant::Sum(sum) => Self::new(sum),
                }
            }
        }

        /// Fails for a game that is not built in.
        impl TryFrom<&AnyPosition> for Variant {
            type Error = Error;

            fn try_from(position: &AnyPosition) -> Result<Self> {
                $(if let Some(position) = position.downcast_ref::<$game>() {
                    return Ok(position.clone().into());
                })*
                let heaps = position.downcast_ref().cloned().map(Self::Heaps);
                heaps.or_else(|| position.downcast_ref().cloned().map(Self::Sum)).ok_or_else(|| {
                    Error::invalid("the rules of this game are code, which cannot be saved as data")
                })
            }
        }

        $(impl From<$game> for Variant {
            fn from(position: $game) -> Self {
                Self::$game(position)
            }
        })*
    };
}

variants! {
    reductions {
        Nim: "nim",
        Nimble: "nimble",
        TurningTurtles: "turning-turtles",
        Northcott: "northcott",
        Staircase: "staircase",
        SilverDollar: "silver-dollar",
    }
    others {
        MooreNim: "moore-nim",
        MooreNimble: "moore-nimble",
        Wythoff: "wythoff",
    }
}

impl From<HeapPosition> for Variant {
    fn from(position: HeapPosition) -> Self {
        Self::Heaps(position)
    }
}

impl From<Sum> for Variant {
    fn from(sum: Sum) -> Self {
        Self::Sum(sum)
    }
}

fn unknown(name: &str) -> Error {
    Error::invalid(format!(
        "there is no game {}; the games are {}",
        quote(name),
        Variant::NAMES.join(", ")
    ))
}
