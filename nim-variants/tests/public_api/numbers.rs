use nim_core::{
    ColumnTable, Counts, Moves, MovesIter, Nat, NimKSum, Result, Solver, mex, nim_k_sum, nim_sum,
    text,
};

#[test]
fn natural_numbers() -> Result<()> {
    let (six, large): (Nat, Nat) = (6.into(), "18446744073709551616".parse()?);
    assert_eq!((six.to_u64(), six.to_usize(), large.to_u64()), (Some(6), Some(6), None));
    assert_eq!((six.bits(), six.bit(0), six.isqrt()), (3, false, 2.into()));
    assert_eq!((Nat::ONE.checked_sub(&six), Nat::ONE.saturating_sub(&six)), (None, Nat::ZERO));
    assert_eq!(six.checked_div_rem(&4.into()), Some((Nat::ONE, 2.into())));
    assert_eq!(Nat::from_le_bytes(&large.to_le_bytes()), large);
    assert_eq!(((&six + 1) * 2) ^ &six, 8);
    assert_eq!([six.clone(), Nat::default()].into_iter().sum::<Nat>(), 6);
    assert_eq!(format!("{six} {six:b}"), "6 110");
    assert!(large > six && six < 7 && large.footprint() > six.footprint());
    assert!("9".repeat(Nat::MAX_DIGITS + 1).parse::<Nat>().is_err());
    Ok(())
}

#[test]
fn lists_of_numbers() {
    let mut counts: Counts = [5, 3].into_iter().collect();
    counts.insert(2, 9.into());
    counts.set(0, 4.into());
    assert_eq!((counts.len(), counts.is_empty(), counts.get(2)), (3, false, Some(9.into())));
    counts.remove(2);
    let sorted_key = counts.sorted_key();
    assert_ne!(counts.key(), sorted_key);
    counts.sort();
    assert_eq!((counts.key(), counts.footprint()), (sorted_key, 0));
    assert!(counts.iter().eq([3, 4]) && counts.nim_sum() == 7 && counts.to_string() == "3 4");
}

#[test]
fn arithmetic() -> Result<()> {
    assert_eq!((nim_sum([3, 5]), mex([0, 1, 3])), (6.into(), 2));
    let sum: NimKSum = nim_k_sum([1, 2, 3], 2)?;
    assert_eq!((sum.digits(), sum.is_zero(), sum.value()), (&[2, 2][..], false, 8.into()));
    let table = ColumnTable::new([1, 2, 3], 2)?;
    assert_eq!((table.values().len(), table.k(), table.ones()), (3, 2, &[2, 2][..]));
    assert!(table.digits().eq([2, 2]) && table.sum() == sum);
    Ok(())
}

#[test]
fn lazy_lists() -> Result<()> {
    let three = || Moves::range(3, |index| index + 1);
    let moves = Moves::chain(move || [three(), Moves::none(), three()].into_iter());
    let (moves, solver) = (moves.map(|take| take.to_string()), &mut Solver::new());
    assert_eq!((moves.count()?, moves.count_with(solver)?), (6.into(), 6.into()));
    assert_eq!((moves.get(3)?, moves.get_with(6, solver)?), (moves.first(), None));
    let listed: MovesIter<String> = moves.iter();
    assert!(!moves.is_empty() && listed.collect::<Moves<_>>().into_iter().eq(&moves));
    Ok(())
}

#[test]
fn reading_text() -> Result<()> {
    assert_eq!(text::numbers(&text::decode(b"3, 4")?)?, [3, 4]);
    assert_eq!(text::index_of(&text::letter(27)), Some(27));
    assert_eq!((text::MAX_BYTES, text::MAX_ITEMS), (64 << 20, 20_000_000));
    Ok(())
}

#[test]
fn a_table_may_hold_control_codes() -> Result<()> {
    assert_eq!(text::decode_table(b"3,\x1b4")?, "3,\x1b4");
    assert!(text::decode(b"3,\x1b4").is_err() && text::decode_table(b"3,\x004").is_err());
    Ok(())
}

#[test]
fn arithmetic_on_any_unsigned_integers() -> Result<()> {
    fn of_one(number: impl nim_core::Unsigned) -> Nat {
        nim_sum([number])
    }
    fn of_one_that_converts(number: impl Into<Nat>) -> Nat {
        nim_sum([number])
    }
    let heaps: Vec<usize> = vec![3, 4, 5];
    assert_eq!(
        (mex(&heaps), nim_k_sum(&heaps, 1)?.value(), nim_sum(heaps)),
        (0, 2.into(), 2.into())
    );
    assert_eq!([of_one(7u8), of_one(7u16), of_one(7u32), of_one_that_converts(7)], [7; 4]);
    assert_eq!(nim_sum([u128::MAX, 1]).to_string(), (u128::MAX - 1).to_string());
    // Bare literals are still 64 bits wide, by value and by reference.
    assert_eq!(nim_sum([5_000_000_000, 1 << 40]), 5_000_000_000 ^ 1 << 40);
    assert_eq!(nim_sum([5_000_000_000].iter()), 5_000_000_000);
    Ok(())
}
