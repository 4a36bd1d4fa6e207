//! Edits. Each gives a new board and leaves the old one as it is.

use crate::Board;
use crate::error::Fault;
use crate::grid::Cell;
use crate::random::Random;

/// Random boards tried before settling for one that certainly has a path.
const RANDOM_TRIES: u8 = 8;

impl Board {
    /// The board with some cells changed.
    pub fn with_values(&self, changes: &[(Cell, i32)]) -> Result<Self, Fault> {
        let grid = self.problem.grid();
        let mut by_slot = vec![None; grid.slots()];
        for &(cell, value) in changes.iter().filter(|(cell, _)| grid.contains(*cell)) {
            by_slot[grid.slot(cell)] = Some(value);
        }
        let change = |cell| if grid.contains(cell) { by_slot[grid.slot(cell)] } else { None };
        self.redrawn(&self.problem.size(), &|cell| change(cell).or_else(|| self.problem.value(cell)))
    }

    /// The board in another size, keeping what fits.
    pub fn resized(&self, size: &[i32]) -> Result<Self, Fault> {
        self.redrawn(size, &|cell| self.problem.value(cell))
    }

    /// A board of the same size with nothing in the way.
    pub fn cleared(&self) -> Result<Self, Fault> {
        self.redrawn(&self.problem.size(), &|_| None)
    }

    /// A random board of the same size that has a path, if any board of that size does.
    pub fn randomized(&self, seed: u64) -> Result<Self, Fault> {
        let (grid, mut random) = (self.problem.grid(), Random::new(seed));
        for tries_left in (0..=RANDOM_TRIES).rev() {
            let roughness = f32::from(tries_left) / f32::from(RANDOM_TRIES);
            let values: Vec<_> =
                grid.cells().map(|cell| self.problem.random_value(cell, roughness, &mut random)).collect();
            let board = self.redrawn(&self.problem.size(), &|cell| {
                grid.contains(cell).then(|| values[grid.slot(cell)])
            })?;
            if board.small_count() != Some(0) {
                return Ok(board);
            }
        }
        self.cleared()
    }

    fn redrawn(&self, size: &[i32], value: &dyn Fn(Cell) -> Option<i32>) -> Result<Self, Fault> {
        self.problem.build(size, value).map(Self::new)
    }
}
