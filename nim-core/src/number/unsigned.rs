//! Lets the arithmetic take every unsigned integer, while a bare literal stays a `u64`.
//!
//! Given several integer types to choose from, the compiler makes a literal an `i32`, and
//! `nim_sum([5_000_000_000])` would not compile. But it prefers the type that a `dyn Trait` names
//! to any other, which is all that [`Prefers`] is for.

use super::Nat;

/// What [`nim_sum`](crate::nim_sum), [`mex`](crate::mex) and [`nim_k_sum`](crate::nim_k_sum)
/// take: any unsigned integer, anything that converts into a [`Nat`], and references to them.
///
/// ```
/// use nim_core::nim_sum;
///
/// let heaps: Vec<usize> = vec![3, 4, 5];
/// assert_eq!(nim_sum(&heaps), 2);
/// assert_eq!(nim_sum([5_000_000_000, 1]), 5_000_000_001);
/// ```
///
/// It holds for `i32` too, for compilers that give a literal that type. A negative one panics.
pub trait Unsigned: ToNat {}

impl<T: ToNat> Unsigned for T
where
    dyn Prefers<u64, Unit = ()>: Prefers<T, Unit = ()>,
    dyn for<'a> Prefers<&'a u64, Unit = ()>: Prefers<T, Unit = ()>,
{
}

pub trait Prefers<T> {
    type Unit;
}

impl<Any: ?Sized, T> Prefers<T> for Any {
    type Unit = ();
}

pub trait ToNat {
    fn to_nat(self) -> Nat;
}

impl<T: Into<Nat>> ToNat for T {
    #[inline]
    fn to_nat(self) -> Nat {
        self.into()
    }
}

macro_rules! to_nat {
    ($($integer:ty),*) => {$(
        impl ToNat for $integer {
            #[inline]
            fn to_nat(self) -> Nat {
                let wide = u128::try_from(self).expect("a count cannot be negative");
                u64::try_from(wide).map_or_else(|_| Nat::from_le_bytes(&wide.to_le_bytes()), Nat::from)
            }
        }

        impl ToNat for &$integer {
            #[inline]
            fn to_nat(self) -> Nat {
                (*self).to_nat()
            }
        }
    )*};
}

to_nat!(u8, u16, u32, u128, usize, i32);
