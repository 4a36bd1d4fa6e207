//! A problem as a mistaken program sees it. The core's own algorithms run on it unchanged.

use std::rc::Rc;

use super::Variation;
use crate::error::{Fault, Warning};
use crate::grid::{Cell, Grid};
use crate::problem::{Move, Obstacle, Problem, State};
use crate::random::Random;

/// `rules`, but for what `variation` changes.
pub(super) struct Bent {
    rules: Rc<dyn Problem>,
    variation: Variation,
    /// The moves of `rules` in the order in which they are tried.
    moves: Vec<Move>,
}

impl Bent {
    pub fn new(rules: Rc<dyn Problem>, variation: Variation) -> Self {
        let mut moves: Vec<_> = (0..rules.move_count()).collect();
        if let Variation::PlainQueue { mut move_order } = variation {
            // Each digit of the number in factorial base picks the next move among those left.
            for place in 0..moves.len() {
                let left = moves.len() - place;
                moves.swap(place, place + move_order % left);
                move_order /= left;
            }
        }
        Self { rules, variation, moves }
    }
}

impl Problem for Bent {
    fn tries(&self, state: State, mv: Move) -> bool {
        let mv = self.moves[usize::from(mv)];
        self.rules.tries(state, mv) && !matches!(self.variation, Variation::Skips(skips) if skips(state, mv))
    }

    fn target(&self, state: State, mv: Move) -> State {
        self.rules.target(state, self.moves[usize::from(mv)])
    }

    fn obstacle(&self, state: State, mv: Move) -> Option<Obstacle> {
        let obstacle = self.rules.obstacle(state, self.moves[usize::from(mv)]);
        obstacle.filter(|&(reason, _)| !matches!(self.variation, Variation::Overlooks(it) if it == reason))
    }

    fn rank(&self, state: State) -> u64 {
        match self.variation {
            Variation::RowByRow => self.grid().slot(state.cell) as u64,
            _ => self.rules.rank(state),
        }
    }

    fn suits_plain_queue(&self) -> bool {
        matches!(self.variation, Variation::PlainQueue { .. }) || self.rules.suits_plain_queue()
    }

    fn grid(&self) -> Grid {
        self.rules.grid()
    }

    fn layers(&self) -> u8 {
        self.rules.layers()
    }

    fn start(&self) -> State {
        self.rules.start()
    }

    fn is_goal(&self, state: State) -> bool {
        self.rules.is_goal(state)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.rules.is_open(cell)
    }

    fn move_count(&self) -> Move {
        self.rules.move_count()
    }

    fn size(&self) -> Vec<i32> {
        self.rules.size()
    }

    fn value(&self, cell: Cell) -> Option<i32> {
        self.rules.value(cell)
    }

    fn build(&self, size: &[i32], value: &dyn Fn(Cell) -> Option<i32>) -> Result<Rc<dyn Problem>, Fault> {
        self.rules.build(size, value)
    }

    fn random_value(&self, cell: Cell, roughness: f32, random: &mut Random) -> i32 {
        self.rules.random_value(cell, roughness, random)
    }

    fn to_text(&self) -> String {
        self.rules.to_text()
    }

    fn warnings(&self) -> Vec<Warning> {
        self.rules.warnings()
    }
}
