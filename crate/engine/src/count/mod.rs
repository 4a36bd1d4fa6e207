//! Exact answers: machine words until they overflow.

mod best;
mod recurrence;
mod solver;

use std::ops::Range;

pub use best::BestValues;
pub use recurrence::Recurrence;
pub use solver::Cost;

use crate::error::Cause;
use crate::graph::{Graph, Id, Node};
use crate::numbers::Tally;
use crate::progress::{Pending, Progress};

/// Where the paths to be counted end.
#[derive(Clone, Copy)]
pub enum End {
    /// On any goal.
    Goal,
    /// On one state.
    State(Id),
}

impl End {
    #[inline(always)]
    fn is_at(self, graph: &Graph, state: Id) -> bool {
        match self {
            Self::Goal => graph.node(state).is_goal,
            Self::State(end) => state == end,
        }
    }
}

struct Call {
    state: Id,
    /// Its `legal` moves are those that are left.
    node: Node,
    sum: u64,
}

/// The paths from `roots` to `end`.
pub fn paths(
    graph: &Graph,
    roots: Range<Id>,
    end: End,
    progress: Progress,
) -> Pending<'_, Result<Tally, Cause>> {
    Box::pin(async move {
        let [in_words, ordering, summing] = progress.split([1, 1, 8]);
        if let Some(paths) = few_paths(graph, roots.clone(), end, in_words).await {
            return Ok(Tally::from(u64::from(paths)));
        }
        let order = &graph.postorder(roots.clone(), ordering).await;
        let own = |state| u32::from(end.is_at(graph, state));
        let sum = solver::Solver {
            graph,
            order,
            own,
            terms: |state| graph.targets(state, graph.node(state).legal),
        };
        sum.total(&roots.collect::<Vec<_>>(), summing).await
    })
}

/// By state in `order`, which has each after its children: its best value from there to a goal.
pub async fn best_to_goal(graph: &Graph, order: &[Id], progress: Progress) -> BestValues {
    let own = |state| u32::from(graph.node(state).is_goal);
    let terms = |state| graph.targets(state, graph.node(state).legal);
    solver::Solver { graph, order, own, terms }.best_values(progress).await
}

/// The paths if they are fewer than 2^32 - 1, as a judge's are: a memoized search in machine words, which
/// gives up at the first sum that overflows.
pub async fn few_paths(graph: &Graph, roots: Range<Id>, end: End, progress: Progress) -> Option<u32> {
    // One more than each count, so that zero can mean unknown.
    let mut memo = vec![0u32; graph.state_count()];
    let enter = |state| Call { state, node: graph.node(state), sum: u64::from(end.is_at(graph, state)) };
    let mut stack: Vec<Call> = Vec::new();
    let mut roots_left = roots.clone();
    let returns = std::iter::from_fn(|| {
        let mut call = stack.pop().or_else(|| roots_left.next().map(enter))?;
        while let Some(mv) = call.node.legal.pop_first() {
            let target = call.state.wrapping_add_signed(graph.stride(call.node, mv));
            if let Some(known) = memo[target as usize].checked_sub(1) {
                call.sum += u64::from(known);
            } else {
                stack.push(call);
                call = enter(target);
            }
        }
        memo[call.state as usize] = u32::try_from(call.sum + 1).ok()?;
        if let Some(caller) = stack.last_mut() {
            caller.sum += call.sum;
        }
        Some(())
    });
    progress.for_each(returns, graph.state_count(), |()| {}).await;
    let mut paths = 0;
    for root in roots {
        paths += u64::from(memo[root as usize].checked_sub(1)?);
    }
    u32::try_from(paths).ok().filter(|&paths| paths < u32::MAX)
}
