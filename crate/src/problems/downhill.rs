//! BOJ 1520: walk from the top left cell to the bottom right one, always to a strictly lower neighbour.

use std::rc::Rc;

use crate::error::{Fault, Refusal, Warning};
use crate::grid::{Cell, Grid};
use crate::input::{Cases, Line, Matrix, MatrixFormat};
use crate::problem::{Move, Obstacle, Problem, Reason, State};
use crate::random::Random;

/// Down, right, up, left.
const MOVES: [Cell; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const FORMAT: MatrixFormat = MatrixFormat { is_square: false, is_binary: false, min_side: 1, max_side: 2000 };
const JUDGE_MAX_HEIGHT: i32 = 10_000;

/// A rectangle of heights. A state is a cell.
pub struct Downhill(Matrix);

/// Reads `M N`, then M rows of N heights.
pub fn read(lines: &[Line]) -> Result<Cases, Refusal> {
    FORMAT.read(lines, |heights| Ok(Rc::new(Downhill(heights))))
}

/// The height of `cell` on an even slope that ends at 1.
fn slope(size: &[i32], [row, col]: Cell) -> i32 {
    size.iter().sum::<i32>() - 1 - row - col
}

impl Problem for Downhill {
    fn grid(&self) -> Grid {
        self.0.grid()
    }

    fn start(&self) -> State {
        State { cell: [0, 0], layer: None }
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell == [self.0.rows - 1, self.0.cols - 1]
    }

    #[inline(always)]
    fn is_open(&self, cell: Cell) -> bool {
        self.0.get(cell).is_some()
    }

    fn move_count(&self) -> Move {
        4
    }

    fn target(&self, State { cell: [row, col], .. }: State, mv: Move) -> State {
        let [down, right] = MOVES[usize::from(mv)];
        State { cell: [row + down, col + right], layer: None }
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

    fn size(&self) -> Vec<i32> {
        vec![self.0.rows, self.0.cols]
    }

    fn value(&self, cell: Cell) -> Option<i32> {
        self.0.get(cell)
    }

    fn build(&self, size: &[i32], value: &dyn Fn(Cell) -> Option<i32>) -> Result<Rc<dyn Problem>, Fault> {
        Ok(Rc::new(Self(FORMAT.build(size, &|cell| value(cell).unwrap_or_else(|| slope(size, cell)))?)))
    }

    fn random_value(&self, cell: Cell, roughness: f32, random: &mut Random) -> i32 {
        4 * slope(&[self.0.rows, self.0.cols], cell) + random.below(1 + (11.0 * roughness) as u32) as i32
    }

    #[cfg(feature = "mistakes")]
    fn lore(&self) -> &'static crate::mistakes::lore::Lore {
        &crate::mistakes::lore::downhill::LORE
    }

    fn to_text(&self) -> String {
        self.0.to_text(&self.size())
    }

    fn warnings(&self) -> Vec<Warning> {
        let is_beyond = self.0.values.iter().any(|height| !(1..=JUDGE_MAX_HEIGHT).contains(height));
        let heights = is_beyond.then_some(Warning::JudgeHeight { min: 1, max: JUDGE_MAX_HEIGHT });
        Warning::of_size(&self.size(), 1, 500).into_iter().chain(heights).collect()
    }

    fn judge_answer_limit(&self) -> Option<u32> {
        Some(1_000_000_000)
    }
}
