//! Bottom-up dynamic programming: every state once, each after all that lead to it.

use super::{Action, Step};
use crate::graph::{Graph, Id};
use crate::pace::Pace;

const ID_BITS: u32 = 24;

/// A state's place in the table's order, and the state itself, in one number that sorts quickly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(u64);

impl Ranked {
    pub fn new(rank: u64, state: Id) -> Self {
        Self(rank << ID_BITS | u64::from(state))
    }

    pub fn state(self) -> Id {
        self.0 as Id & ((1 << ID_BITS) - 1)
    }
}

/// One `Fill` for every state on an open cell, zeros included.
pub struct Table(std::vec::IntoIter<Ranked>);

impl Table {
    /// Puts the states in order.
    pub async fn new(graph: &Graph, pace: Pace) -> Self {
        let mut order = Vec::with_capacity(graph.state_count());
        let rank = |id| {
            let state = graph.state(id);
            if graph.problem.is_open(state.cell) {
                order.push(Ranked::new(graph.problem.rank(state), id));
            }
        };
        pace.for_each(0..graph.state_count() as Id, graph.state_count(), rank).await;
        order.sort_unstable();
        Self(order.into_iter())
    }
}

impl Iterator for Table {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.0.next().map(|ranked| Step { state: ranked.state(), action: Action::Fill })
    }
}
