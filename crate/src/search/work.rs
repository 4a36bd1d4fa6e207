//! How much each algorithm does on a board, without the memory for tracing any of them.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::Algorithm;
use super::call_tree::{STEPS, Shape, VISITS};
use crate::error::Fault;
use crate::graph::Graph;
use crate::numbers::Tally;
use crate::pace::Pace;

/// The totals of a whole trace.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Work {
    /// The number of steps.
    pub steps: Tally,
    /// The number of visits.
    pub visits: Tally,
}

/// The totals that the trace of `algorithm` would have.
pub async fn work(graph: Rc<Graph>, algorithm: Algorithm, pace: Pace) -> Result<Work, Fault> {
    let [shaping, for_steps, for_visits] = pace.split([1, 3, 3]);
    let small = |steps, visits: usize| Work { steps: Tally::from(steps), visits: Tally::from(visits as u64) };
    let shape = match algorithm {
        Algorithm::Dfs | Algorithm::Backtrack => Shape::plain(graph, shaping).await,
        Algorithm::Memo => Shape::memoized(graph, shaping).await,
        Algorithm::Table => {
            let open_cells = graph.grid.cells().filter(|&cell| graph.problem.is_open(cell)).count();
            let fills = open_cells * usize::from(graph.problem.layers());
            return Ok(small(fills as u64, fills));
        }
        Algorithm::Queue => {
            let taken = graph.postorder(graph.start, pace).await;
            return Ok(small(
                taken.iter().map(|&state| 1 + u64::from(graph.node(state).tried.count())).sum(),
                taken.len(),
            ));
        }
    };
    let total = async |counter, pace| {
        shape.totals(counter, async |totals| totals.total(&[shape.graph.start], pace).await).await
    };
    Ok(Work { steps: total(STEPS, for_steps).await?, visits: total(VISITS, for_visits).await? })
}
