use nim_core::{Nat, Nimber, Position, ProductTable, Result, Solver, Theory};
use nim_core::{nim_product, nim_product_option, nim_products};
use nim_variants::{CoinGrid, CoinMove, CoinRow, CoinTurningGame, Coins, TartanGame, TartanMove};
use nim_variants::{FusedVertex, Hackenbush, HackenbushMove, Variant};

#[test]
fn nimbers() -> Result<()> {
    let (two, three) = (Nimber::new(2), "*3".parse::<Nimber>()?);
    assert_eq!((&two * &two, &two + &three), (three.clone(), Nimber::from(1)));
    assert_eq!((-&two - &two, &three / &two), (Nimber::default(), two.clone()));
    assert_eq!(
        (two.inverse(), three.sqrt(), two.pow(2)),
        (Some(three.clone()), two.clone(), three)
    );
    assert_eq!((two.value().clone(), two.to_string()), (Nat::from(two), "*2".into()));
    assert_eq!(nim_product([2, 2, 2]), 1);
    assert_eq!(nim_product_option(1, 1, 0), Some((Nat::ZERO, Nat::ZERO)));
    let mut products = [0];
    nim_products(&[8], &[8], &mut products)?;
    let ProductTable { rows, columns, cells, working, halved_at, product, .. } =
        ProductTable::new(2, 4);
    assert_eq!((rows.len(), columns.len(), cells.len(), working.len()), (1, 1, 1, 0));
    assert_eq!((products, halved_at, product), ([13], None, 8.into()));
    let twelve = Nat::power_of_two(3) ^ (&Nat::ONE << 2);
    assert_eq!((&twelve >> 2, twelve.count_ones()), (3.into(), 2));
    assert_eq!((twelve.trailing_zeros(), twelve.split_at_bit(3)), (Some(2), (1.into(), 4.into())));
    assert_eq!(twelve.checked_root(2), Some(3.into()));
    Ok(())
}

#[test]
fn coin_rows() -> Result<()> {
    let (rules, solver) = ("twins".parse::<CoinTurningGame>()?, &mut Solver::new());
    assert_eq!((rules.name(), rules.first()), (Some("twins"), 0));
    assert_eq!(rules.describe(), "exactly two coins");
    assert!(rules.value(2, solver)? == 2 && rules.values(2, solver)? == [0, 1]);
    let row = rules.row([2], solver)?.with_length(4)?.with_misere(false);
    assert!(*row.rules() == rules && *row.heads() == [2] && *row.length() == 4);
    let CoinMove { coins } = "turn coins 2 and 1".parse()?;
    assert_eq!((&coins, coins.runs().len()), (&Coins::from_runs([(1, 2)])?, 1));
    assert!(coins.count() == 2 && *coins.rightmost() == 2 && *coins.leftmost() == 1);
    assert_eq!(Coins::new(coins.iter())?, coins);
    assert_eq!(row.play(&coins.into())?, rules.read_row("THTT", solver)?);
    assert_eq!(Variant::from("twins TTHT".parse::<CoinRow>()?), Variant::CoinRow(row));
    let alone = CoinTurningGame::try_new(1, |_, take| take(&[]));
    assert_eq!(alone.values(2, solver)?, CoinTurningGame::new(1, |_| [[0; 0]]).values(2, solver)?);
    Ok(())
}

#[test]
fn coin_grids() -> Result<()> {
    let (ruler, solver) = ("ruler".parse::<CoinTurningGame>()?, &mut Solver::new());
    let rugs = TartanGame::new(ruler.clone(), ruler.clone());
    assert_eq!((&ruler * &ruler, rugs.name()), ("rugs".parse()?, Some("rugs")));
    assert_eq!((rugs.rows(), rugs.columns()), (&ruler, &ruler));
    assert_eq!(rugs.values(2, 2, solver)?[1], [2, 3]);
    let grid = rugs.grid([(1, 2)], solver)?.with_size(2, 2)?.with_misere(false);
    assert!(*grid.rules() == rugs && grid.heads().len() == 1 && grid.height() == grid.width());
    let TartanMove { rows, columns } = "turn row 1 in columns 2 and 1".parse()?;
    assert_eq!(grid.play(&TartanMove::new(rows, columns))?, rugs.read_grid("HT/TT", solver)?);
    assert_eq!(Variant::from("rugs TH/TT".parse::<CoinGrid>()?), Variant::CoinGrid(grid));
    Ok(())
}

#[test]
fn hackenbush() -> Result<()> {
    let stalk = Hackenbush::new([(1, 0), (1, 2)], [0])?.with_misere(false);
    assert!(stalk.edges().len() == 2 && *stalk.ground() == [0] && stalk.grundy().unwrap() == 2);
    let cut: HackenbushMove = "cut the edge from 2 to 1".parse()?;
    assert_eq!((&cut, cut.ends()), (&HackenbushMove::new(1, 2), &(1.into(), 2.into())));
    assert_eq!(stalk.play(&cut)?, Hackenbush::stalks([1])?);
    let FusedVertex { members, parent, loops, value, .. } = stalk.fused().remove(1);
    assert_eq!((members, parent, loops, value), (vec![1.into()], Some(0), 0, 1));
    assert!(Hackenbush::stalks([Hackenbush::MAX_EDGES as u64 + 1]).is_err());
    assert_eq!(Variant::from("0-1-2".parse::<Hackenbush>()?), Variant::Hackenbush(stalk));
    Ok(())
}
