//! What a problem supplies. Every algorithm, counter and view is written against this trait.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::error::{Fault, Warning};
use crate::graph::Node;
use crate::grid::{Cell, Grid};
use crate::random::Random;

/// A position in a search: a cell, and whatever else the problem remembers, as a layer of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The cell.
    pub cell: Cell,
    /// The pipe's direction, the moves made in the honeycomb, or `None` where a cell says it all.
    pub layer: Option<u8>,
}

/// A move, by its place in the problem's order. A problem has at most eight.
pub type Move = u8;

/// Why a move fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    /// The target is off the board.
    Edge,
    /// The target is a wall.
    Wall,
    /// A cell beside the move is a wall.
    Corner,
    /// The target is at least as high.
    NotLower,
}

/// What stops a move, and where.
pub type Obstacle = (Reason, Cell);

/// A board under its rules: a graph without cycles, whose paths from the start to a goal are counted.
pub trait Problem {
    /// The box around the board.
    fn grid(&self) -> Grid;

    /// The number of layers.
    fn layers(&self) -> u8 {
        1
    }

    /// Where every path begins. All states have a layer, or none, as this one does.
    fn start(&self) -> State;

    /// Whether a path ends here. A goal has no moves.
    fn is_goal(&self, state: State) -> bool;

    /// Whether `cell` is on the board and no wall.
    fn is_open(&self, cell: Cell) -> bool;

    /// The number of moves.
    fn move_count(&self) -> Move;

    /// Whether the move is tried at all. One that is not makes no step.
    fn tries(&self, _state: State, _mv: Move) -> bool {
        true
    }

    /// Where a move ends, even off the board. Within a layer, it goes equally far from every cell.
    fn target(&self, state: State, mv: Move) -> State;

    /// What stops the move, if anything.
    fn obstacle(&self, state: State, mv: Move) -> Option<Obstacle>;

    /// A number below 2^40 that every legal move raises. Tables fill by rank, then layer, row and column.
    fn rank(&self, state: State) -> u64;

    /// Whether a plain queue takes each state after all that lead to it. If not, the queue goes by rank.
    fn suits_plain_queue(&self) -> bool {
        false
    }

    /// The cells that backtracking marks on entering `state`.
    fn covers(&self, state: State) -> Vec<Cell> {
        vec![state.cell]
    }

    /// The numbers of the size line.
    fn size(&self) -> Vec<i32>;

    /// What the input says of `cell`: a height, or 1 for a wall. `None` where it says nothing.
    fn value(&self, cell: Cell) -> Option<i32>;

    /// A board of the same problem. Where `value` gives `None`, the cell is as on a cleared board.
    fn build(&self, size: &[i32], value: &dyn Fn(Cell) -> Option<i32>) -> Result<Rc<dyn Problem>, Fault>;

    /// A value for `cell` on a random board. As `roughness` falls from 1 to 0, a path becomes certain.
    fn random_value(&self, cell: Cell, roughness: f32, random: &mut Random) -> i32;

    /// The board in the judge's format.
    fn to_text(&self) -> String;

    /// Where the board goes beyond what the judge would give.
    fn warnings(&self) -> Vec<Warning>;

    /// The largest answer that the judge would expect.
    fn judge_answer_limit(&self) -> Option<u32> {
        None
    }

    /// Samples, hard inputs and known mistakes, for checking a solution. That works without them too.
    #[cfg(feature = "mistakes")]
    fn lore(&self) -> &'static crate::mistakes::lore::Lore {
        &crate::mistakes::lore::GENERIC
    }

    /// Appends the nodes of one row of one layer. No problem overrides this: as a method, it is compiled
    /// for each problem with the rules inlined.
    fn compile_row(&self, layer: u8, row: i32, nodes: &mut Vec<Node>) {
        let layer = self.start().layer.and(Some(layer));
        for cell in self.grid().row(row) {
            nodes.push(Node::new(self, State { cell, layer }));
        }
    }
}
