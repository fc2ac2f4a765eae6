use crate::{Error, Limits, Nat, Result, Solve, Solver};

/// Who answers your moves in a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// Plays [`Solve::try_best_move`].
    Perfect,
    /// Plays any legal move. The same seed and moves give the same replies.
    Random {
        /// Where its choices come from.
        seed: u64,
    },
    /// Nobody: the caller makes the moves of both players.
    Human,
}

/// One of the two players of a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The caller.
    You,
    /// The other player.
    Opponent,
}

impl Player {
    fn other(self) -> Self {
        if self == Self::You { Self::Opponent } else { Self::You }
    }
}

/// A game in progress. A call that fails leaves it as it was.
///
/// ```
/// use nim_core::{Match, Nim, NimMove, Opponent, Player, Solver};
///
/// let solver = &mut Solver::new();
/// let mut game = Match::new(Nim::new([2, 2]), Opponent::Perfect, Player::You, solver)?;
/// assert_eq!(game.play(NimMove::new(0, 2), solver)?, Some(NimMove::new(1, 2)));
/// assert_eq!(game.winner(), Some(Player::Opponent));
/// assert!(game.undo());
/// assert_eq!(game.position(), &Nim::new([2, 2]));
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match<P: Solve> {
    /// The start, and the position after each move.
    positions: Vec<P>,
    moves: Vec<P::Move>,
    opponent: Opponent,
    first: Player,
}

impl<P: Solve> Match<P> {
    /// Starts a game. If the computer is `first`, it has moved when this returns.
    pub fn new(start: P, opponent: Opponent, first: Player, solver: &mut Solver) -> Result<Self> {
        let mut game = Self { positions: vec![start], moves: Vec::new(), opponent, first };
        if first == Player::Opponent {
            let opening = game.reply(game.position(), 0, solver)?;
            game.record(opening.into_iter().collect());
        }
        Ok(game)
    }

    /// The position now.
    pub fn position(&self) -> &P {
        &self.positions[self.moves.len()]
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The moves of both players so far.
    pub fn history(&self) -> &[P::Move] {
        &self.moves
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        if self.moves.len().is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// Who has won, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        let (position, stuck) = (self.position(), self.to_move());
        position.is_terminal().then(|| if position.is_misere() { stuck } else { stuck.other() })
    }

    /// Makes your move and returns the computer's reply, if there is one.
    pub fn play(&mut self, mv: P::Move, solver: &mut Solver) -> Result<Option<P::Move>> {
        let turn = self.whole_turn(mv, solver)?;
        let reply = turn.get(1).map(|(reply, _)| reply.clone());
        self.record(turn);
        Ok(reply)
    }

    /// For bindings: your move and any reply, each with the position after it. Nothing changes
    /// while the opponent thinks, so others may read the match.
    #[doc(hidden)]
    pub fn whole_turn(&self, mv: P::Move, solver: &mut Solver) -> Result<Vec<(P::Move, P)>> {
        if self.position().is_terminal() {
            return Err(Error::illegal("the game is over"));
        }
        let next = self.position().play(&mv)?;
        let reply = self.reply(&next, self.moves.len() + 1, solver)?;
        Ok([(mv, next)].into_iter().chain(reply).collect())
    }

    /// For bindings: goes on from the same position, under rules that have been changed.
    #[doc(hidden)]
    pub fn replace_position(&mut self, position: P) {
        self.positions.pop();
        self.positions.push(position);
    }

    /// For bindings: makes the moves of a [`whole_turn`](Self::whole_turn).
    #[doc(hidden)]
    pub fn record(&mut self, turn: Vec<(P::Move, P)>) {
        for (mv, position) in turn {
            self.moves.push(mv);
            self.positions.push(position);
        }
    }

    /// Takes back your last move and the reply to it. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let replied = self.opponent != Opponent::Human && self.to_move() == Player::You;
        let kept = self.moves.len().checked_sub(1 + usize::from(replied));
        kept.map(|kept| self.rewind(kept)).is_some()
    }

    /// The best move for the player to move.
    pub fn hint(&self, solver: &mut Solver) -> Result<Option<P::Move>> {
        self.position().try_best_move(solver)
    }

    fn rewind(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(moves + 1);
    }

    /// The computer's move once so many have been `played`, and the position after it.
    fn reply(&self, from: &P, played: usize, solver: &mut Solver) -> Result<Option<(P::Move, P)>> {
        let reply = match self.opponent {
            Opponent::Human => None,
            Opponent::Perfect => from.try_best_move(solver)?,
            Opponent::Random { seed } => Self::random_move(from, played, seed)?,
        };
        reply.map(|mv| from.play(&mv).map(|next| (mv, next))).transpose()
    }

    fn random_move(position: &P, played: usize, seed: u64) -> Result<Option<P::Move>> {
        // With limits of its own a reply is quick, and does not depend on the caller's limits.
        let solver =
            &mut Solver::new().with_limits(Limits { moves: 20_000_000, ..Limits::default() });
        let moves = position.moves();
        let mut noise = split_mix(split_mix(seed).wrapping_add(played as u64));
        let mut pick_below = |count: &Nat| {
            let words = (0..count.bits() / 64 + 2).flat_map(|_| {
                noise = split_mix(noise);
                noise.to_le_bytes()
            });
            let draw = Nat::from_le_bytes(&words.collect::<Vec<u8>>());
            draw.checked_div_rem(count).unwrap_or_default().1
        };
        let count = moves.count_with(solver);
        match count.and_then(|count| moves.get_with(pick_below(&count), solver)) {
            // There are too many moves to count or to reach, so choose among the first ones.
            Err(Error::Limit { .. }) => {
                Ok(moves.iter().take(1 + pick_below(&1000.into()).to_usize().unwrap_or(0)).last())
            }
            picked => picked,
        }
    }
}

/// One step of Steele, Lea and Flood's SplitMix64 generator.
fn split_mix(state: u64) -> u64 {
    let mixed = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
