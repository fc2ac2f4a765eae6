//! The saved fields of each kind of heap game.

use nim_core::{Counts, Position, Result};
use serde::{Deserialize, Serialize};

use super::rules::Kind;
use super::{HeapGame, HeapPosition};
use crate::variant::Tagged;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SubtractionFields {
    amounts: Counts,
    heaps: Counts,
    #[serde(default)]
    misere: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OctalFields {
    code: String,
    heaps: Counts,
    #[serde(default)]
    misere: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GrundyFields {
    heaps: Counts,
    #[serde(default)]
    misere: bool,
}

impl SubtractionFields {
    pub(crate) fn position(self) -> Result<HeapPosition> {
        let game = HeapGame::subtraction(self.amounts.iter())?;
        Ok(HeapPosition::new(game, self.heaps).with_misere(self.misere))
    }
}

impl OctalFields {
    pub(crate) fn position(self) -> Result<HeapPosition> {
        Ok(HeapPosition::new(HeapGame::octal(&self.code)?, self.heaps).with_misere(self.misere))
    }
}

impl GrundyFields {
    pub(crate) fn position(self) -> HeapPosition {
        HeapPosition::new(HeapGame::grundys_game(), self.heaps).with_misere(self.misere)
    }
}

impl From<HeapPosition> for Tagged {
    fn from(position: HeapPosition) -> Self {
        let (heaps, misere) = (position.heaps().clone(), position.is_misere());
        let rules = &position.rules().0.rules;
        match rules.kind {
            Kind::Subtraction => {
                let amounts = rules.takes.iter().map(|take| take.amount).collect();
                Self::Subtraction(SubtractionFields { amounts, heaps, misere })
            }
            Kind::Octal => Self::Octal(OctalFields { code: rules.code(), heaps, misere }),
            Kind::Grundy => Self::Grundy(GrundyFields { heaps, misere }),
        }
    }
}
