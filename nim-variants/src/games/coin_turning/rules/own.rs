//! A rule that is a function. It is asked once for each coin, and its answers are kept, so that
//! nothing can fail once a row has been made.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use nim_core::guard::{before_allocating, checkpoint};
use nim_core::text::grouped;
use nim_core::{Error, Limit, Nat, Result, Solver, Task, mex};
use rustc_hash::FxHashSet;

use super::{Coins, Rule, Turns, Values, bits_of_largest, index, table_length};

/// Shows each collection of coins that may be turned along with a head.
type Function = dyn Fn(i64, &mut dyn FnMut(&[i64]) -> Result<()>) -> Result<()> + Send + Sync;

/// What keeping a move takes, beside its coins.
const BYTES_OF_A_MOVE: u64 = 40;

#[derive(Clone)]
pub(crate) struct Own {
    first: u32,
    function: Arc<Function>,
    table: Arc<RwLock<Table>>,
}

/// Coins count from the first, here and in a [`Head`].
#[derive(Default)]
struct Table {
    values: Vec<u32>,
    heads: Vec<Arc<Head>>,
    bytes: u64,
}

struct Head {
    /// The other coins of each move, in falling order.
    others: Vec<Box<[u32]>>,
    /// The nim-sum of their values.
    sums: Vec<u32>,
}

impl Own {
    pub(crate) fn new(first: u32, function: Arc<Function>) -> Self {
        Self { first, function, table: Arc::default() }
    }

    fn table(&self) -> RwLockReadGuard<'_, Table> {
        self.table.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn place(&self, coin: &Nat) -> usize {
        index(&coin.saturating_sub(&self.first().into()))
    }

    fn head(&self, coin: &Nat) -> Arc<Head> {
        self.table().heads[self.place(coin)].clone()
    }

    fn coins(&self, head: &Nat, others: &[u32]) -> Coins {
        Coins::with_head(head, others.iter().map(|place| self.first() + u64::from(*place)))
    }

    /// Asks the function about the coin at a place, which is the next one for the table.
    fn extend(&self, place: usize, total: usize, solver: &mut Solver) -> Result<()> {
        let head = i64::from(self.first) + place as i64;
        let (mut others, mut seen, mut bytes) =
            (Vec::new(), FxHashSet::default(), self.table().bytes);
        let mut charge = |coins: usize| {
            bytes += BYTES_OF_A_MOVE + 4 * coins as u64;
            before_allocating(128 + 8 * coins);
            solver.report(16 + coins as u64, Task::Table, place as u64, Some(total as u64))?;
            check_bytes(bytes, head, solver)
        };
        charge(16)?;
        (self.function)(head, &mut |coins| {
            charge(coins.len())?;
            let places = self.checked(head, coins)?;
            if seen.insert(places.clone()) {
                others.push(places);
            }
            Ok(())
        })?;

        let sums: Vec<u32> = {
            let values = &self.table().values;
            let sum = |places: &[u32]| places.iter().fold(0, |sum, at| sum ^ values[*at as usize]);
            others.iter().map(|places| sum(places)).collect()
        };
        let value = mex(&sums) as u32;
        let mut table = self.table.write().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have been quicker.
        if table.values.len() == place {
            table.values.push(value);
            table.heads.push(Arc::new(Head { others, sums }));
            table.bytes = bytes;
        }
        Ok(())
    }

    fn checked(&self, head: i64, coins: &[i64]) -> Result<Box<[u32]>> {
        let (mut falling, first) = (coins.to_vec(), i64::from(self.first));
        falling.sort_unstable_by(|a, b| b.cmp(a));
        let twice = falling.windows(2).find(|pair| pair[0] == pair[1]);
        let fault = match (falling.first(), falling.last(), twice) {
            (Some(coin), ..) if *coin > head => format!("coin {coin} is to the right of the head"),
            (Some(coin), ..) if *coin == head => "that is to list only the other coins".into(),
            (_, Some(coin), _) if *coin < first => {
                format!("coin {coin} is outside the row, which starts at coin {first}")
            }
            (.., Some(pair)) => format!("that names coin {} twice", pair[0]),
            _ => return Ok(falling.iter().map(|coin| (coin - first) as u32).collect()),
        };
        let shown = format!("{coins:?}");
        Err(Error::invalid(format!(
            "with a head at {head} the rule turns {shown:.200}, but {fault}"
        )))
    }
}

fn check_bytes(bytes: u64, head: i64, solver: &Solver) -> Result<()> {
    // As in a search, each position of the limit stands for 200 bytes.
    let most = solver.limits().positions.saturating_mul(200);
    if bytes <= most {
        return Ok(());
    }
    let (megabytes, positions) = (grouped(most / 1_000_000), grouped(solver.limits().positions));
    Err(Error::limit(
        Limit::Positions,
        format!(
            "the rule's moves up to coin {head} need more than the {megabytes} MB that the limit \
             of {positions} positions allows"
        ),
    ))
}

impl Rule for Own {
    fn first(&self) -> u64 {
        self.first.into()
    }

    fn turns(&self, head: &Nat) -> Turns {
        let (rule, known, head) = (self.clone(), self.head(head), head.clone());
        let count = Nat::from(known.others.len() as u64);
        Turns::new(count, move |at| rule.coins(&head, &known.others[index(&at)]))
    }

    fn allows(&self, coins: &Coins) -> bool {
        let places: Vec<u32> = coins.iter().skip(1).map(|coin| self.place(&coin) as u32).collect();
        self.head(coins.rightmost()).others.iter().any(|others| **others == places)
    }

    fn admit(&self, last: &Nat, solver: &mut Solver) -> Result<()> {
        let known = self.table().values.len();
        if *last < self.first() + known as u64 {
            return Ok(());
        }
        let total = table_length(last, self.first(), solver)?;
        (known..total).try_for_each(|place| self.extend(place, total, solver))
    }

    fn values_up_to(&self, last: &Nat, solver: &mut Solver) -> Result<Arc<dyn Values>> {
        self.admit(last, solver)?;
        Ok(Arc::new(self.clone()))
    }
}

impl Values for Own {
    fn of(&self, coin: &Nat) -> Nat {
        u64::from(self.table().values[self.place(coin)]).into()
    }

    fn turns_to(&self, head: &Nat, target: &Nat) -> Turns {
        let known = self.head(head);
        checkpoint(known.sums.len() / 8);
        let moves = known.others.iter().zip(&known.sums);
        let hits = moves.filter(|(_, sum)| *target == u64::from(**sum));
        hits.map(|(others, _)| self.coins(head, others)).collect()
    }

    fn bits_up_to(&self, coin: &Nat) -> u64 {
        bits_of_largest(&self.table().values[..=self.place(coin)])
    }
}
