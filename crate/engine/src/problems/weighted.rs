//! The rules of the problems in which a path goes down a board of numbers, and is worth their sum.

use std::rc::Rc;

use crate::error::{Cause, ReadError};
use crate::graph::Node;
use crate::grid::{Cell, Grid};
use crate::input::{Case, Cells, Matrix, MatrixFormat, triangle};
use crate::instance::{Instance, Values};
use crate::judge::Judge;
use crate::random::Random;
use crate::rules::{Combine, Move, Obstacle, Reason, Rules, State};

const MATRIX: MatrixFormat =
    MatrixFormat { is_square: false, cells: Cells::Numbers, min_side: 1, max_side: 2000 };

/// What sets one such problem apart.
pub struct Course {
    /// In the usual order. None goes more than one column sideways.
    pub moves: &'static [Cell],
    pub ends: Ends,
}

/// Where paths begin and end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    /// From the top left cell to the bottom right one.
    Corners,
    /// From any cell of the top row to any of the bottom row.
    Rows,
    /// From the top of a triangle, whose row r has the columns 0 to r, to any cell of its bottom row.
    Triangle,
}

impl Course {
    pub fn read(&'static self, judge: &Judge, text: &str) -> Result<Vec<Case>, ReadError> {
        let format = MATRIX.square_if(judge.is_square());
        let finish = |cells| Ok(Rc::new(Weighted { course: self, combine: judge.combine, cells }) as _);
        if self.ends == Ends::Triangle {
            triangle::read(&format, text, &finish)
        } else {
            format.read(text, &finish)
        }
    }
}

/// A state is a cell.
struct Weighted {
    course: &'static Course,
    combine: Combine,
    /// Those beside a triangle are 0.
    cells: Matrix,
}

impl Weighted {
    #[inline(always)]
    fn is_beside(&self, [row, col]: Cell) -> bool {
        self.course.ends == Ends::Triangle && col > row
    }
}

impl Rules for Weighted {
    fn grid(&self) -> Grid {
        self.cells.grid()
    }

    fn combine(&self) -> Combine {
        self.combine
    }

    fn weights(&self) -> &[i32] {
        &self.cells.values
    }

    fn start_count(&self) -> usize {
        if self.course.ends == Ends::Rows { self.cells.cols as usize } else { 1 }
    }

    #[inline(always)]
    fn is_goal(&self, State { cell, .. }: State) -> bool {
        let last = self.cells.last();
        if self.course.ends == Ends::Corners { cell == last } else { cell[0] == last[0] }
    }

    #[inline(always)]
    fn is_open(&self, cell: Cell) -> bool {
        self.cells.get(cell).is_some() && !self.is_beside(cell)
    }

    fn moves(&self) -> &[Cell] {
        self.course.moves
    }

    #[inline(always)]
    fn obstacle(&self, state: State, mv: Move) -> Option<Obstacle> {
        let next = self.target(state, mv).cell;
        (!self.is_open(next)).then_some((Reason::Edge, next))
    }

    /// Only the open cells at the ends of a row differ from the others.
    fn compile_row(&self, _: u8, row: i32, nodes: &mut Vec<Node>) {
        let first = nodes.len();
        let cols = self.cells.cols;
        let open = if self.course.ends == Ends::Triangle { row + 1 } else { cols };
        for (col, end) in [(0, 1), (1, open - 1), (open - 1, open), (open, cols)] {
            if first + end as usize > nodes.len() {
                nodes.resize(first + end as usize, Node::new(self, State { cell: [row, col], layer: None }));
            }
        }
    }
}

impl Instance for Weighted {
    fn size(&self) -> Vec<i32> {
        self.cells.size()
    }

    fn value(&self, cell: Cell) -> Option<i32> {
        self.cells.get(cell).filter(|_| !self.is_beside(cell))
    }

    fn heights(&self) -> &[i32] {
        &self.cells.values
    }

    /// A cleared board has 1 in every cell.
    fn build(&self, size: &[i32], value: Values) -> Result<Rc<dyn Instance>, Cause> {
        let value = |cell| if self.is_beside(cell) { 0 } else { value(cell).unwrap_or(1) };
        Ok(Rc::new(Self { cells: MATRIX.square_if(self.cells.is_square).build(size, &value)?, ..*self }))
    }

    fn random_value(&self, _: Cell, _: f32, random: &mut Random) -> i32 {
        random.below(10) as i32
    }
}
