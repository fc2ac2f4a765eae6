//! The built-in games. This is the only list of them.

mod chomp;
mod coin_turning;
mod cram;
mod hackenbush;
mod heap_games;
mod moore_nimble;
mod nimble;
mod northcott;
mod silver_dollar;
mod staircase;
mod tartan;
mod turning_turtles;
mod wythoff;

use heap_games::saved::{Grundy, Octal, Subtraction};
use nim_core::{MooreNim, Nim};

// A line gives the variant with its position, each saved form with its name in JSON, whether the
// game is nim in disguise, and the module whose public items the crate exports.
crate::variant::variants! {
    Nim(Nim) { Nim: "nim" } as Reduction;
    Nimble(Nimble) { Nimble: "nimble" } as Reduction in nimble;
    TurningTurtles(TurningTurtles) { TurningTurtles: "turning-turtles" } as Reduction in turning_turtles;
    Northcott(Northcott) { Northcott: "northcott" } as Reduction in northcott;
    Staircase(Staircase) { Staircase: "staircase" } as Reduction in staircase;
    SilverDollar(SilverDollar) { SilverDollar: "silver-dollar" } as Reduction in silver_dollar;
    MooreNim(MooreNim) { MooreNim: "moore-nim" };
    MooreNimble(MooreNimble) { MooreNimble: "moore-nimble" } in moore_nimble;
    Wythoff(Wythoff) { Wythoff: "wythoff" } in wythoff;
    Heaps(HeapPosition) { Subtraction: "subtraction", Octal: "octal", Grundy: "grundy" } in heap_games;
    Chomp(Chomp) { Chomp: "chomp" } in chomp;
    Cram(Cram) { Cram: "cram" } in cram;
    CoinRow(CoinRow) { CoinRow: "coin-turning" } in coin_turning;
    CoinGrid(CoinGrid) { CoinGrid: "tartan" } in tartan;
    Hackenbush(Hackenbush) { Hackenbush: "hackenbush" } in hackenbush;
}
