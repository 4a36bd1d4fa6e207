//! Finding the next or previous step of some kind, without making the steps between.

use super::call_tree::{PATHS, STEPS, Shape};
use super::dfs::Phase;
use super::{Action, CallTrace, Step, Trace};
use crate::graph::Graph;
use crate::numbers::{Limbs, Tally};

/// A kind of step to jump to.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// One that counts at least one path.
    Path,
    /// One that reuses a stored count.
    Reuse,
    /// One that visits the cell in this slot.
    Visit(usize),
}

impl Mark {
    /// Whether `step`, which counts `paths`, has this mark.
    pub(super) fn is_on(self, graph: &Graph, step: Step, paths: Limbs) -> bool {
        match self {
            Self::Path => !paths.is_zero(),
            Self::Reuse => matches!(step.action, Action::Reuse(_)),
            Self::Visit(slot) => step.visited(graph).is_some_and(|state| graph.slot(state) == slot),
        }
    }
}

/// By state: whether a call on it has a marked `Enter` or `Reuse` anywhere inside.
fn marked_calls(shape: &Shape, is_marked: &impl Fn(Step) -> bool) -> Vec<bool> {
    let mut marked = vec![false; shape.graph.state_count()];
    for &state in &shape.order {
        marked[state as usize] = is_marked(Step { state, action: Action::Enter })
            || shape.reuses(state).iter().any(|mv| is_marked(Step { state, action: Action::Reuse(mv) }))
            || shape.graph.targets(state, shape.calls(state)).any(|called| marked[called as usize]);
    }
    marked
}

/// Walks from the cursor, skipping each call that has no marked step anywhere inside.
pub fn find_in_calls(mut cursor: CallTrace, mark: Mark, is_forward: bool) -> Option<Tally> {
    let (tree, graph) = (cursor.tree.clone(), cursor.graph().clone());
    let is_marked = |step| mark.is_on(&graph, step, tree.gains(step)[PATHS]);
    // The totals already tell which calls count a path.
    let marked_calls = (!matches!(mark, Mark::Path)).then(|| marked_calls(&tree.shape, &is_marked));
    let has_mark = |state| match &marked_calls {
        Some(marked) => marked[state as usize],
        None => !tree.total(PATHS, state).is_zero(),
    };

    let (way_in, way_out) =
        if is_forward { (Action::Enter, Phase::Leave) } else { (Action::Leave, Phase::Enter) };
    let (origin, mut distance) = (cursor.number(), Tally::default());
    loop {
        let step = if is_forward { cursor.advance() } else { cursor.retreat() }?;
        if step.action == way_in && !has_mark(step.state) {
            cursor.dfs.skip_to(way_out);
            distance += tree.total(STEPS, step.state);
            continue;
        }
        distance += Limbs::ONE;
        if is_marked(step) {
            break;
        }
    }
    let mut number = origin.clone().unwrap_or_default();
    if is_forward {
        number += distance.limbs();
    } else {
        number -= distance.limbs();
    }
    if origin.is_none() {
        number -= Limbs::ONE;
    }
    Some(number)
}
