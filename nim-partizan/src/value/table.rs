//! A value as a flat table, for storing. Its text repeats shared options, and can be far longer.

use nim_core::Nat;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Body, Compact, GameValue, Id};
use crate::Dyadic;

/// One position in the [table](GameValue::to_table) of a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Row {
    /// The sum of a number, some ups and a nimber.
    Named {
        /// The number.
        number: Dyadic,
        /// The count of ups, which is an integer, and negative for downs.
        ups: Dyadic,
        /// The size of the nim heap.
        star: Nat,
    },
    /// A form whose options are earlier rows.
    Form {
        /// The indices of Left's options.
        left: Vec<usize>,
        /// The indices of Right's options.
        right: Vec<usize>,
    },
}

impl GameValue {
    /// The different positions of the canonical form, with the value itself last. This is also what
    /// serde writes. [`PartizanSolver::read_table`](crate::PartizanSolver::read_table) reads it.
    ///
    /// ```
    /// use nim_partizan::{GameValue, PartizanSolver, Row};
    ///
    /// let value: GameValue = "{2|0||0}".parse()?;
    /// let table = value.to_table();
    /// assert_eq!(table[2..], [
    ///     Row::Form { left: vec![0], right: vec![1] },
    ///     Row::Form { left: vec![2], right: vec![1] },
    /// ]);
    /// assert_eq!(PartizanSolver::new().read_table(table)?, value);
    /// # Ok::<(), nim_core::Error>(())
    /// ```
    pub fn to_table(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut index_of_node = FxHashMap::<Id, usize>::default();
        let mut index_of_row = FxHashMap::<Row, usize>::default();
        for value in self.bottom_up() {
            let indices = |options: &[Self]| {
                options.iter().map(|option| index_of_node[&option.id()]).collect()
            };
            let row = match value.body() {
                Body::Listed(form) => {
                    Row::Form { left: indices(&form.left), right: indices(&form.right) }
                }
                Body::Compact(compact) => {
                    let Compact { number, ups, star } = compact.clone();
                    Row::Named { number, ups, star }
                }
            };
            // Equal positions may be different nodes, but equal values must have equal tables.
            let index = *index_of_row.entry(row).or_insert_with_key(|row| {
                rows.push(row.clone());
                rows.len() - 1
            });
            index_of_node.insert(value.id(), index);
        }
        rows
    }
}

impl Serialize for GameValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_table().serialize(serializer)
    }
}
