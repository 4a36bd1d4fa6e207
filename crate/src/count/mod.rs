//! Exact answers: machine words until they overflow.

mod recurrence;
mod sums;

pub use recurrence::Recurrence;
pub use sums::Cost;

use crate::error::Fault;
use crate::graph::{Graph, Id};
use crate::numbers::Tally;
use crate::pace::Pace;
use sums::Sums;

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

/// The paths from `root` to `end`.
pub async fn paths(graph: &Graph, root: Id, end: End, pace: Pace) -> Result<Tally, Fault> {
    let [in_words, ordering, summing] = pace.split([1, 1, 8]);
    if let Some(paths) = few_paths(graph, root, end, in_words).await {
        return Ok(Tally::from(u64::from(paths)));
    }
    let order = &graph.postorder(root, ordering).await;
    let (own, terms) =
        (|state| u32::from(end.is_at(graph, state)), |state| graph.targets(state, graph.node(state).legal));
    Sums { graph, order, own, terms }.total(&[root], summing).await
}

/// The same if they are fewer than 2^32 - 1, as a judge's are: a memoized search in machine words, which
/// gives up at the first sum that overflows.
pub async fn few_paths(graph: &Graph, root: Id, end: End, pace: Pace) -> Option<u32> {
    // One more than each count, so that zero can mean unknown.
    let mut memo = vec![0u32; graph.state_count()];
    let call = |state| (state, graph.node(state).legal, u64::from(end.is_at(graph, state)));
    let mut stack = vec![call(root)];
    let returns = std::iter::from_fn(|| {
        let (mut state, mut rest, mut sum) = stack.pop()?;
        while let Some(mv) = rest.first() {
            let target = graph.target(state, mv);
            if let Some(known) = memo[target as usize].checked_sub(1) {
                sum += u64::from(known);
                rest.pop_first();
            } else {
                stack.push((state, rest, sum));
                (state, rest, sum) = call(target);
            }
        }
        memo[state as usize] = u32::try_from(sum + 1).ok()?;
        Some(())
    });
    pace.for_each(returns, graph.state_count(), |()| {}).await;
    memo[root as usize].checked_sub(1)
}
