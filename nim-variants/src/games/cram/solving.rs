//! Who wins at Cram: by mirroring where that applies, and otherwise by a search of each region.

use nim_core::{Error, Explanation, Moves, Nat, Outcome, Parts, Result, Solve, Solver, resist};

use super::mirror::Mirror;
use super::packing::{Packed, pack};
use super::{Cram, CramMove, Square};

/// A region of so many squares is solved before anyone waits for it.
const QUICK: usize = 30;

/// Its first square, and the game on it.
type Region = (Square, Box<dyn Packed>);

/// How a board is searched.
enum Plan {
    /// As one game: there is one region, or play is misère.
    Whole(Box<dyn Packed>),
    Regions(Vec<Region>),
    /// On the rules alone, since no word holds it. That nearly always ends at a limit.
    Unpacked,
}

impl Cram {
    fn plan(&self) -> Plan {
        let plan = |regions: Vec<Vec<Square>>| {
            if self.misere || regions.len() <= 1 {
                return pack(&regions.concat(), self.misere).map(Plan::Whole);
            }
            let packed = |region: &Vec<Square>| Some((region[0], pack(region, false)?));
            regions.iter().map(packed).collect::<Option<_>>().map(Plan::Regions)
        };
        self.regions().and_then(plan).unwrap_or(Plan::Unpacked)
    }

    /// The number of regions, if they are all quick to solve.
    fn quick_regions(&self) -> Option<usize> {
        let regions = self.regions()?;
        regions.iter().all(|region| region.len() <= QUICK).then_some(regions.len())
    }

    fn explain_mirror(&self, mirror: Mirror, solver: &mut Solver) -> Result<Explanation<CramMove>> {
        let with = |wins| self.by_mirroring(mirror, wins);
        Ok(match mirror {
            Mirror::Restored(mv) if self.quick_regions().is_none() => {
                with([mv].into_iter().collect()).with_unnamed_wins()
            }
            _ => with(self.try_winning_moves(solver)?),
        })
    }
}

impl Solve for Cram {
    fn try_parts(&self, solver: &mut Solver) -> Result<Option<Parts<'_, CramMove>>> {
        match self.plan() {
            Plan::Regions(regions) => by_values(regions, solver).map(Some),
            _ => Ok(None),
        }
    }

    fn try_outcome(&self, solver: &mut Solver) -> Result<Outcome> {
        if let Some(mirror) = self.mirror() {
            return Ok(mirror.outcome());
        }
        match self.plan() {
            Plan::Whole(packed) => packed.outcome(solver),
            Plan::Regions(regions) => Ok(by_values(regions, solver)?.outcome()),
            Plan::Unpacked => solver.outcome(self),
        }
    }

    fn try_winning_moves(&self, solver: &mut Solver) -> Result<Moves<CramMove>> {
        if let Some(Mirror::Balanced) = self.mirror() {
            return Ok(Moves::none());
        }
        match self.plan() {
            Plan::Whole(packed) => packed.winning_moves(solver),
            Plan::Regions(regions) => {
                by_values(regions, solver)?.moves_to_grundy(&Nat::ZERO, solver)
            }
            Plan::Unpacked => solver.winning_moves(self),
        }
    }

    fn try_best_move(&self, solver: &mut Solver) -> Result<Option<CramMove>> {
        match self.mirror() {
            Some(Mirror::Restored(mv)) => return Ok(Some(mv)),
            Some(Mirror::Balanced) => return Ok(resist(self)),
            None => {}
        }
        match self.plan() {
            Plan::Whole(packed) => packed.best_move(solver),
            Plan::Regions(_) => {
                Ok(self.try_winning_moves(solver)?.first().or_else(|| resist(self)))
            }
            Plan::Unpacked => solver.best_move(self),
        }
    }

    fn try_grundy(&self, solver: &mut Solver) -> Result<Nat> {
        Error::refuse_misere(self)?;
        if let Some(Mirror::Balanced) = self.mirror() {
            return Ok(Nat::ZERO);
        }
        match self.plan() {
            Plan::Whole(packed) => packed.grundy(solver).map(Nat::from),
            Plan::Regions(regions) => Ok(by_values(regions, solver)?.grundy()),
            Plan::Unpacked => solver.grundy(self).map(Nat::from),
        }
    }

    fn try_moves_to_grundy(&self, value: &Nat, solver: &mut Solver) -> Result<Moves<CramMove>> {
        Error::refuse_misere(self)?;
        if *value == 0 {
            return self.try_winning_moves(solver);
        }
        match self.plan() {
            Plan::Whole(packed) => packed.moves_to_grundy(value, solver),
            Plan::Regions(regions) => by_values(regions, solver)?.moves_to_grundy(value, solver),
            Plan::Unpacked => solver.moves_to_grundy(self, value),
        }
    }

    fn try_explain(&self, solver: &mut Solver) -> Result<Explanation<CramMove>> {
        // Where several regions are quick to solve, their values show more than the mirror does.
        let prefers_mirror = || self.quick_regions().is_none_or(|regions| regions == 1);
        if let Some(mirror) = self.mirror().filter(|_| prefers_mirror()) {
            return self.explain_mirror(mirror, solver);
        }
        match self.plan() {
            Plan::Whole(packed) => packed.explain(solver),
            Plan::Regions(regions) => by_values(regions, solver)?.explain(solver),
            Plan::Unpacked => solver.explain(self),
        }
    }
}

fn by_values(regions: Vec<Region>, solver: &mut Solver) -> Result<Parts<'static, CramMove>> {
    let values = regions.iter().map(|(_, packed)| packed.grundy(solver));
    let values = values.collect::<Result<_>>()?;
    let firsts: Vec<Square> = regions.iter().map(|region| region.0).collect();
    let searched = vec![true; regions.len()];
    let parts = Parts::new(
        values,
        move |region| format!("region {}", firsts[region]),
        move |region, value, solver| regions[region].1.moves_to_grundy(value, solver),
    );
    Ok(parts.with_searched(searched))
}
