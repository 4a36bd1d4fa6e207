//! How a walk goes downhill.

use std::rc::Rc;

use crate::error::Cause;
use crate::graph::Node;
use crate::grid::{Cell, Grid};
use crate::input::{Cells, Matrix, MatrixFormat};
use crate::instance::{Instance, Values};
use crate::random::Random;
use crate::rules::{Move, Obstacle, Reason, Rules, State};

/// Down, right, up, left.
const MOVES: [Cell; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
pub const MATRIX: MatrixFormat =
    MatrixFormat { is_square: false, cells: Cells::Numbers, min_side: 1, max_side: 2000 };

/// A rectangle of heights. A state is a cell.
pub struct Downhill(pub Matrix);

/// The height of `cell` on an even slope that ends at 1.
fn slope(size: &[i32], [row, col]: Cell) -> i32 {
    size[0] + size[size.len() - 1] - 1 - row - col
}

impl Rules for Downhill {
    fn grid(&self) -> Grid {
        self.0.grid()
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell == [self.0.rows - 1, self.0.cols - 1]
    }

    #[inline(always)]
    fn is_open(&self, cell: Cell) -> bool {
        self.0.get(cell).is_some()
    }

    fn moves(&self) -> &[Cell] {
        &MOVES
    }

    #[inline(always)]
    fn obstacle(&self, state: State, mv: Move) -> Option<Obstacle> {
        let next = self.target(state, mv).cell;
        match self.0.get(next) {
            None => Some((Reason::Edge, next)),
            height => (height >= self.0.get(state.cell)).then_some((Reason::NotLower, next)),
        }
    }

    /// Highest first, and the goal last of all: it has no moves, so nothing waits for it.
    fn rank(&self, state: State) -> u64 {
        let depth = self.0.get(state.cell).map_or(0, |height| height.abs_diff(i32::MAX));
        if self.is_goal(state) { 1 << 32 } else { u64::from(depth) }
    }

    fn compile_row(&self, _: u8, row: i32, nodes: &mut Vec<Node>) {
        Node::push_row_of_heights(&self.0, row, false, |here, next| next < here, nodes);
        if row == self.0.rows - 1 {
            nodes.pop();
            nodes.push(Node::new(self, State { cell: self.0.last(), layer: None }));
        }
    }
}

impl Instance for Downhill {
    fn size(&self) -> Vec<i32> {
        self.0.size()
    }

    fn value(&self, cell: Cell) -> Option<i32> {
        self.0.get(cell)
    }

    fn heights(&self) -> &[i32] {
        &self.0.values
    }

    fn build(&self, size: &[i32], value: Values) -> Result<Rc<dyn Instance>, Cause> {
        Ok(Rc::new(Self(
            MATRIX
                .square_if(self.0.is_square)
                .build(size, &|cell| value(cell).unwrap_or_else(|| slope(size, cell)))?,
        )))
    }

    /// Each new cell is just below the cells above it and to its left, so that every path goes on to the new
    /// goal. A board of positive heights is raised as a whole where it would otherwise sink below 1.
    fn resized(&self, size: &[i32]) -> Result<Rc<dyn Instance>, Cause> {
        let mut heights = MATRIX.square_if(self.0.is_square).build(size, &|_| 0)?;
        for (slot, [row, col]) in heights.grid().cells().enumerate() {
            let before = [[row - 1, col], [row, col - 1]].map(|cell| heights.get(cell).unwrap_or(i32::MAX));
            heights.values[slot] =
                self.0.get([row, col]).unwrap_or(before[0].min(before[1]).saturating_sub(1));
        }
        if self.0.values.iter().all(|&height| height > 0) {
            let rise = 1 - heights.values.iter().copied().fold(1, i32::min);
            for height in &mut heights.values {
                *height = height.saturating_add(rise);
            }
        }
        Ok(Rc::new(Self(heights)))
    }

    fn random_value(&self, cell: Cell, roughness: f32, random: &mut Random) -> i32 {
        4 * slope(&[self.0.rows, self.0.cols], cell) + random.below(1 + (11.0 * roughness) as u32) as i32
    }
}
