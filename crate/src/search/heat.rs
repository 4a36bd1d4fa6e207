//! How often a depth-first search has visited each cell by some step.
//!
//! All that has happened is the calls on the stack and the calls that they have finished. The finished
//! ones are whole subtrees, so their visits follow from one pass over the states.

use super::dfs::Phase;
use super::{CallTrace, Trace};
use crate::count::Recurrence;
use crate::error::Fault;
use crate::graph::Id;
use crate::numbers::{Magnitude, Tally};
use crate::pace::Pace;

/// The single visits (calls on the stack, and their reuses) and the roots of the finished calls.
fn history(trace: &CallTrace) -> (Vec<Id>, Vec<Id>) {
    let (graph, shape) = (trace.graph(), &trace.tree.shape);
    let (mut singles, mut finished) = (Vec::new(), Vec::new());
    for call in &trace.dfs.stack {
        let (mut calls, mut reuses) = (shape.calls(call.state), shape.reuses(call.state));
        match call.phase {
            Phase::Enter => (calls, reuses) = Default::default(),
            Phase::Move(mv) => (calls, reuses) = (calls.before(mv), reuses.without(reuses.after(mv))),
            Phase::Found | Phase::Leave => {}
        }
        singles.extend(graph.targets(call.state, reuses).chain([call.state]));
        finished.extend(graph.targets(call.state, calls));
    }
    (singles, finished)
}

/// Every slot's visits, by pushing the number of finished calls down the graph.
pub fn rough(trace: &CallTrace) -> Vec<Magnitude> {
    let (graph, shape) = (&**trace.graph(), &trace.tree.shape);
    let (singles, finished) = history(trace);
    let mut heat = vec![Magnitude::ZERO; graph.grid.slots()];
    let mut calls = vec![Magnitude::ZERO; graph.state_count()];
    for state in singles {
        heat[graph.slot(state)] += Magnitude::ONE;
    }
    for state in finished {
        calls[state as usize] += Magnitude::ONE;
    }
    for &state in shape.order.iter().rev() {
        let times = calls[state as usize];
        if !times.is_zero() {
            for called in graph.targets(state, shape.calls(state)) {
                calls[called as usize] += times;
            }
            for reused in graph.targets(state, shape.reuses(state)) {
                heat[graph.slot(reused)] += times;
            }
        }
    }
    for layer in calls.chunks(heat.len()) {
        heat.iter_mut().zip(layer).for_each(|(visits, &times)| *visits += times);
    }
    heat
}

/// One slot's visits, by summing them up the graph.
pub async fn exact(trace: CallTrace, slot: usize, pace: Pace) -> Result<Tally, Fault> {
    let (graph, shape) = (&**trace.graph(), &trace.tree.shape);
    let (singles, finished) = history(&trace);
    let is_there = |state: &Id| graph.slot(*state) == slot;
    let own =
        |state| graph.targets(state, shape.reuses(state)).chain([state]).filter(is_there).count() as u32;
    let terms = |state| graph.targets(state, shape.calls(state)).collect();
    let mut visits =
        Recurrence { graph, order: &shape.order, own: &own, terms: &terms }.total(&finished, pace).await?;
    visits += singles.into_iter().filter(is_there).count() as u64;
    Ok(visits)
}
