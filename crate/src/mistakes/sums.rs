//! The additions that a program makes, right or wrong, in the order in which it makes them.

use std::rc::Rc;

use crate::count::Recurrence;
use crate::error::Fault;
use crate::graph::{Graph, Id, Neighbours};
use crate::numbers::Tally;
use crate::pace::Pace;
use crate::search::{Shape, Step, Table};

/// A [`Recurrence`] that owns its parts.
pub(super) struct Sums {
    pub graph: Rc<Graph>,
    pub order: Vec<Id>,
    /// The states whose values make the answer.
    pub ends: Vec<Id>,
    pub own: Box<dyn Fn(Id) -> u32>,
    pub terms: Box<dyn Fn(Id) -> Neighbours>,
}

impl Sums {
    /// Ways from the start. A state passes on only what reached it before its turn. Goals are read at the end.
    pub async fn from_start(graph: Rc<Graph>, steps: &mut dyn Iterator<Item = Step>, pace: Pace) -> Self {
        let (mut order, mut ends) = (Vec::new(), Vec::new());
        let mut turns = vec![u32::MAX; graph.state_count()];
        let note = |step: Step| match step.mv() {
            Some(_) => {}
            None if graph.node(step.state).is_goal => ends.push(step.state),
            None => {
                turns[step.state as usize] = order.len() as u32;
                order.push(step.state);
            }
        };
        pace.for_each(steps, graph.state_count(), note).await;
        order.extend(&ends);
        let (start, rules) = (graph.start, graph.clone());
        let terms = move |state| {
            let parents = rules.parents(state).map(|(parent, _)| parent);
            parents.filter(|&parent| turns[parent as usize] < turns[state as usize]).collect()
        };
        let own = move |state| u32::from(state == start);
        Self { graph, order, ends, own: Box::new(own), terms: Box::new(terms) }
    }

    /// Ways from the start, in the table's order.
    pub async fn of_table(graph: Rc<Graph>, pace: Pace) -> Self {
        let mut table = Table::new(&graph, pace.clone()).await;
        Self::from_start(graph, &mut table, pace).await
    }

    /// Ways to the goal, as a search returns them. Where it reuses a state, it adds that state's `worth`.
    pub fn to_goal(mut search: Shape, worth: impl Fn(Id) -> u32 + 'static) -> Self {
        let (graph, order) = (search.graph.clone(), std::mem::take(&mut search.order));
        let search = Rc::new(search);
        let calls = search.clone();
        let own = move |state| {
            let reused: u32 = search.graph.targets(state, search.reuses(state)).map(&worth).sum();
            u32::from(search.graph.node(state).is_goal) + reused
        };
        let terms = move |state| calls.graph.targets(state, calls.calls(state)).collect();
        Self { ends: vec![graph.start], graph, order, own: Box::new(own), terms: Box::new(terms) }
    }

    /// The values of `states` together.
    pub async fn exact(&self, states: &[Id], pace: Pace) -> Result<Tally, Fault> {
        let needed = self.order.iter().rposition(|state| states.contains(state)).map_or(0, |last| last + 1);
        let (graph, order) = (&*self.graph, &self.order[..needed]);
        Recurrence { graph, order, own: &self.own, terms: &self.terms }.total(states, pace).await
    }

    /// By state: its value modulo `modulus`, which is at most 2^60.
    pub async fn remainders(&self, modulus: u64, pace: Pace) -> Vec<u64> {
        let mut values = vec![0; self.graph.state_count()];
        let add = |&state: &Id| {
            let terms: u64 = (self.terms)(state).iter().map(|&term| values[term as usize]).sum();
            values[state as usize] = (u64::from((self.own)(state)) + terms) % modulus;
        };
        pace.for_each(self.order.iter(), self.order.len(), add).await;
        values
    }
}

/// By state: whether a path leads from it to a goal. `postorder` has the states to look at.
pub(super) async fn leads_to_goal(graph: &Graph, postorder: &[Id], pace: Pace) -> Vec<bool> {
    let mut leads = vec![false; graph.state_count()];
    let note = |&state: &Id| {
        leads[state as usize] =
            graph.node(state).is_goal || graph.children(state).iter().any(|&child| leads[child as usize]);
    };
    pace.for_each(postorder.iter(), postorder.len(), note).await;
    leads
}
