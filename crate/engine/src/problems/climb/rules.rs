//! How a walk climbs.

use std::rc::Rc;

use crate::error::Cause;
use crate::graph::Node;
use crate::grid::{Cell, Grid};
use crate::input::{Cells, Matrix, MatrixFormat};
use crate::instance::{Instance, Values};
use crate::random::Random;
use crate::rules::{Combine, Move, Obstacle, Reason, Rules, State};

/// Down, right, up, left.
const MOVES: [Cell; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
pub const MATRIX: MatrixFormat =
    MatrixFormat { is_square: false, cells: Cells::Numbers, min_side: 1, max_side: 2000 };

/// A rectangle of heights. A state is a cell, and each is both a start and a goal.
pub struct Climb(pub Matrix, pub Combine);

impl Rules for Climb {
    fn grid(&self) -> Grid {
        self.0.grid()
    }

    fn combine(&self) -> Combine {
        self.1
    }

    fn start_count(&self) -> usize {
        self.grid().slots()
    }

    fn is_goal(&self, _: State) -> bool {
        true
    }

    fn stops_at(&self, _: State) -> bool {
        false
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.0.get(cell).is_some()
    }

    fn moves(&self) -> &[Cell] {
        &MOVES
    }

    fn obstacle(&self, state: State, mv: Move) -> Option<Obstacle> {
        let next = self.target(state, mv).cell;
        match self.0.get(next) {
            None => Some((Reason::Edge, next)),
            height => (height <= self.0.get(state.cell)).then_some((Reason::NotHigher, next)),
        }
    }

    /// Lowest first.
    fn rank(&self, state: State) -> u64 {
        self.0.get(state.cell).map_or(0, |height| u64::from(height.abs_diff(i32::MIN)))
    }

    fn compile_row(&self, _: u8, row: i32, nodes: &mut Vec<Node>) {
        Node::push_row_of_heights(&self.0, row, true, |here, next| next > here, nodes);
    }
}

impl Instance for Climb {
    fn size(&self) -> Vec<i32> {
        self.0.size()
    }

    fn value(&self, cell: Cell) -> Option<i32> {
        self.0.get(cell)
    }

    fn heights(&self) -> &[i32] {
        &self.0.values
    }

    /// A cleared board is an even slope that rises from 1.
    fn build(&self, size: &[i32], value: Values) -> Result<Rc<dyn Instance>, Cause> {
        Ok(Rc::new(Self(
            MATRIX
                .square_if(self.0.is_square)
                .build(size, &|[row, col]| value([row, col]).unwrap_or(1 + row + col))?,
            self.1,
        )))
    }

    fn random_value(&self, _: Cell, _: f32, random: &mut Random) -> i32 {
        1 + random.below(20) as i32
    }
}
