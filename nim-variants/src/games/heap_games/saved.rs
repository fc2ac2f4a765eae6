//! The saved form of each kind of heap game.

use nim_core::{Counts, Error, Position, Result};
use serde::{Deserialize, Serialize};

use super::rules::{Kind, Rules};
use super::{HeapGame, HeapPosition};

/// Defines the form of one kind: the field that holds its rules, if any, and how that is read
/// from the rules and turned back into them.
macro_rules! saved_form {
    ($kind:ident { $($field:ident: $type:ty = $read:expr)? } => $rules:expr) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $kind {
            $($field: $type,)?
            heaps: Counts,
            #[serde(default)]
            misere: bool,
        }

        impl TryFrom<$kind> for HeapPosition {
            type Error = Error;

            fn try_from($kind { $($field,)? heaps, misere }: $kind) -> Result<Self> {
                Ok(Self::new($rules, heaps).with_misere(misere))
            }
        }

        /// Fails for a position of another kind.
        impl TryFrom<HeapPosition> for $kind {
            type Error = ();

            fn try_from(position: HeapPosition) -> Result<Self, ()> {
                let (rules, heaps) = (&position.rules().0.rules, position.heaps().clone());
                if rules.kind != Kind::$kind {
                    return Err(());
                }
                Ok(Self { $($field: $read(rules),)? heaps, misere: position.is_misere() })
            }
        }
    };
}

saved_form!(Subtraction { amounts: Counts = Rules::amounts } => HeapGame::subtraction(amounts.iter())?);
saved_form!(Octal { code: String = Rules::code } => HeapGame::octal(&code)?);
saved_form!(Grundy {} => HeapGame::grundys_game());
