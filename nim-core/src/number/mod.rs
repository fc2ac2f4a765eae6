//! Natural numbers of any size, lists of them, and nim arithmetic.

mod arithmetic;
mod arrays;
mod columns;
mod counts;
mod nat;
mod nimber;
mod unsigned;

pub use arithmetic::{NimKSum, mex, nim_k_sum, nim_sum};
pub use arrays::nim_sums_along;
pub use columns::ColumnTable;
pub(crate) use counts::Builder;
pub use counts::Counts;
pub use nat::Nat;
pub use nimber::{Nimber, ProductTable, nim_product, nim_product_option, nim_products};
pub use unsigned::Unsigned;
