//! A board, for JavaScript.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::task::CoreTask;
use super::trace::CoreTrace;
use super::values::{to_id, to_js};
use crate::Board;
use crate::count::{self, End};
use crate::error::Fault;
use crate::grid::Grid;
use crate::pace::{self, Pace};
use crate::problem::State;
use crate::raster::{Palette, raster};
use crate::search::{self, Action, Algorithm, Dfs};

const ALGORITHMS: [Algorithm; 5] =
    [Algorithm::Dfs, Algorithm::Backtrack, Algorithm::Memo, Algorithm::Table, Algorithm::Queue];

/// The frame of a board, as a painter needs it.
#[derive(Serialize, Tsify)]
struct Outline {
    grid: Grid,
    size: Vec<i32>,
    layers: u8,
    start: State,
    /// A goal, even if it is a wall.
    goal: Option<State>,
}

/// A handle on a [`Board`]. Tasks and traces keep what they need of it alive.
#[wasm_bindgen]
pub struct CoreBoard(pub(super) Rc<Board>);

impl From<Board> for CoreBoard {
    fn from(board: Board) -> Self {
        Self(Rc::new(board))
    }
}

impl CoreBoard {
    pub(super) fn task(
        &self,
        work: impl AsyncFnOnce(&Board, Pace) -> Result<JsValue, Fault> + 'static,
    ) -> CoreTask {
        let board = self.0.clone();
        CoreTask::new(async move |pace| work(&board, pace).await)
    }
}

fn algorithm(name: &JsValue) -> Algorithm {
    ALGORITHMS.into_iter().find(|algorithm| to_js(algorithm) == *name).expect_throw("unknown algorithm")
}

fn edited(board: Result<Board, Fault>) -> Result<CoreBoard, JsValue> {
    board.map(CoreBoard::from).map_err(|fault| to_js(&fault))
}

#[wasm_bindgen]
impl CoreBoard {
    /// Gives the answer.
    pub fn count(&self) -> CoreTask {
        self.task(async |board, pace| Ok(to_js(&board.count(pace).await?)))
    }

    /// Gives a `CoreTrace`.
    pub fn trace(&self, #[wasm_bindgen(unchecked_param_type = "Algorithm")] name: &JsValue) -> CoreTask {
        let algorithm = algorithm(name);
        self.task(async move |board, pace| Ok(CoreTrace::from(board.trace(algorithm, pace).await?).into()))
    }

    /// Gives a `Work`.
    pub fn work(&self, #[wasm_bindgen(unchecked_param_type = "Algorithm")] name: &JsValue) -> CoreTask {
        let algorithm = algorithm(name);
        self.task(async move |board, pace| {
            Ok(to_js(&search::work(board.graph(pace.clone()).await, algorithm, pace).await?))
        })
    }

    /// Gives the ways from the start to `state`, and from there to a goal.
    pub fn ways(&self, state: Vec<i32>) -> CoreTask {
        self.task(async move |board, pace| {
            let [compiling, for_before, for_after] = pace.split([1, 5, 5]);
            let graph = board.graph(compiling).await;
            let state = to_id(&graph, &state).expect_throw("no such state");
            let before = count::paths(&graph, graph.start, End::State(state), for_before).await?;
            let after = count::paths(&graph, state, End::Goal, for_after).await?;
            Ok(to_js(&[before, after][..]))
        })
    }

    /// Runs the plain search to its end, one step at a time, and counts them. For the benchmark.
    #[wasm_bindgen(js_name = runDfs)]
    pub fn run_dfs(&self) -> f64 {
        let (mut steps, mut checksum) = (0u64, 0u32);
        for step in Dfs::new(pace::at_once(|pace| self.0.graph(pace))) {
            let action = match step.action {
                Action::Enter => 8,
                Action::Found => 9,
                Action::Leave => 10,
                _ => step.mv().unwrap_or(0),
            };
            (steps, checksum) = (steps + 1, checksum.wrapping_add(step.state ^ u32::from(action)));
        }
        // Every step's state and action go into this, so none of them can be optimised away.
        std::hint::black_box(checksum);
        steps as f64
    }

    /// The board in the judge's format.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.problem.to_text()
    }

    /// Where the board is beyond the judge's limits.
    #[wasm_bindgen(unchecked_return_type = "Warning[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.0.warnings())
    }

    /// The board's frame.
    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        let problem = &self.0.problem;
        let (grid, layers, start) = (problem.grid(), problem.layers(), problem.start());
        let mut last_layer =
            grid.cells().map(|cell| State { cell, layer: start.layer.and(Some(layers - 1)) });
        to_js(&Outline {
            grid,
            size: problem.size(),
            layers,
            start,
            goal: last_layer.rfind(|&state| problem.is_goal(state)),
        })
    }

    /// Each slot's value, or NaN where the board has no cell.
    pub fn values(&self) -> Vec<f64> {
        let (problem, grid) = (&self.0.problem, self.0.problem.grid());
        let mut values = Vec::with_capacity(grid.slots());
        for row in grid.top..grid.top + grid.rows {
            for cell in grid.row(row) {
                values.push(problem.value(cell).map_or(f64::NAN, f64::from));
            }
        }
        values
    }

    /// Where the legal moves of `state` end.
    #[wasm_bindgen(unchecked_return_type = "State[]")]
    pub fn exits(&self, state: &[i32]) -> JsValue {
        let graph = pace::at_once(|pace| self.0.graph(pace));
        let children = to_id(&graph, state).map(|state| graph.children(state)).unwrap_or_default();
        to_js(&children.iter().map(|&child| graph.state(child)).collect::<Vec<_>>())
    }

    /// A pixel for each column of each row. `ground` and `tint` are ramps of RGB bytes.
    pub fn raster(
        &self,
        low: i32,
        high: i32,
        overlay: &[f32],
        peak: f32,
        ground: &[u8],
        tint: &[u8],
    ) -> Result<ImageData, JsValue> {
        let palette = Palette { ground: ground.as_chunks().0, overlay: tint.as_chunks().0, peak };
        let pixels = raster(&*self.0.problem, [low, high], overlay, &palette);
        ImageData::new_with_u8_clamped_array(Clamped(&pixels), self.0.problem.grid().cols as u32)
    }

    /// The board with each row, column and value in `changes`. Like the other edits, it throws a `Fault`.
    #[wasm_bindgen(js_name = withValues)]
    pub fn with_values(&self, changes: &[i32]) -> Result<Self, JsValue> {
        let changes: Vec<_> =
            changes.as_chunks().0.iter().map(|&[row, col, value]| ([row, col], value)).collect();
        edited(self.0.with_values(&changes))
    }

    /// The board with another size line.
    pub fn resized(&self, size: &[i32]) -> Result<Self, JsValue> {
        edited(self.0.resized(size))
    }

    /// The board with nothing in the way.
    pub fn cleared(&self) -> Result<Self, JsValue> {
        edited(self.0.cleared())
    }

    /// A random board of this size.
    pub fn randomized(&self, seed: u32) -> Result<Self, JsValue> {
        edited(self.0.randomized(u64::from(seed)))
    }
}
