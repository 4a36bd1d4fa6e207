//! Any sum over a graph, in one copy of the code.

use super::sums::{Cost, Sums};
use crate::error::Fault;
use crate::graph::{Graph, Id, Neighbours};
use crate::numbers::{Ledger, Tally};
use crate::pace::Pace;

/// `value(state) = own(state) + the values of terms(state)`. Every number that a search reports is such a
/// sum: paths, steps, visits and table cells.
#[derive(Clone, Copy)]
pub struct Recurrence<'a> {
    /// The graph whose states have the values.
    pub graph: &'a Graph,
    /// The states to compute, each after its terms. Any other state counts as zero.
    pub order: &'a [Id],
    /// What a state adds by itself.
    pub own: &'a dyn Fn(Id) -> u32,
    /// The states whose values it adds.
    pub terms: &'a dyn Fn(Id) -> Neighbours,
}

impl<'a> Recurrence<'a> {
    /// The sum of the values of `roots`. Each value is freed after its last use.
    pub fn total(self, roots: &[Id], pace: Pace) -> impl Future<Output = Result<Tally, Fault>> {
        self.sums().total(roots, pace)
    }

    /// Predicts the work and memory from rough values, so that a refusal is quick.
    pub async fn cost(self, pace: Pace) -> Cost {
        self.sums().forecast(&pace).await.cost
    }

    /// Every value, kept.
    pub async fn ledger(self, cost: Cost, pace: Pace) -> Ledger {
        let mut ledger = Ledger::with_capacity(self.graph.state_count(), cost.stored as usize);
        let mut value = Tally::default();
        let sum = |&state: &Id| {
            value.reset(u64::from((self.own)(state)));
            for &term in (self.terms)(state).iter() {
                value += ledger.get(term);
            }
            ledger.set(state, value.limbs());
        };
        pace.for_each(self.order.iter(), self.order.len(), sum).await;
        ledger
    }

    fn sums(self) -> Sums<'a, &'a dyn Fn(Id) -> u32, &'a dyn Fn(Id) -> Neighbours> {
        Sums { graph: self.graph, order: self.order, own: self.own, terms: self.terms }
    }
}
