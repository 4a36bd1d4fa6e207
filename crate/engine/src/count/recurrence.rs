//! A sum, min or max over a graph, given by closures, so that all its users share one compiled solver.

use super::BestValues;
use super::solver::{Cost, Solver};
use crate::error::Cause;
use crate::graph::{Graph, Id, Neighbours};
use crate::numbers::{Tally, TallyArray};
use crate::progress::Progress;

/// `value(state) = own(state) + the values of terms(state)`. Every number that a search reports is such a
/// sum: paths, steps, visits and table cells. A best value is the same with the rules' min or max in place of plus.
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
    pub fn total(self, roots: &[Id], progress: Progress) -> impl Future<Output = Result<Tally, Cause>> {
        self.solver().total(roots, progress)
    }

    /// Predicts the work and memory from rough values, so that a refusal is quick.
    pub async fn cost(self, progress: Progress) -> Cost {
        self.solver().estimate(&progress).await.cost
    }

    /// Every value, kept.
    pub async fn all_values(self, cost: Cost, progress: Progress) -> Result<TallyArray, Cause> {
        let mut values = TallyArray::with_capacity(self.graph.state_count(), cost.stored as usize)?;
        let mut value = Tally::default();
        let sum = |&state: &Id| {
            value.reset(u64::from((self.own)(state)));
            for &term in (self.terms)(state).iter() {
                value += values.get(term);
            }
            values.set(state, value.limbs());
        };
        progress.for_each(self.order.iter(), self.order.len(), sum).await;
        Ok(values)
    }

    /// Every value, where a state has its weight plus the best of its terms, and of 0 if it has an `own` path.
    pub async fn best_values(self, progress: Progress) -> BestValues {
        self.solver().best_values(progress).await
    }

    fn solver(self) -> Solver<'a, &'a dyn Fn(Id) -> u32, &'a dyn Fn(Id) -> Neighbours> {
        Solver { graph: self.graph, order: self.order, own: self.own, terms: self.terms }
    }
}
