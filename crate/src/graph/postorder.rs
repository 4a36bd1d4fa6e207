//! The order in which sums over a graph are computed.

use super::{Graph, Id, Moves};
use crate::pace::Pace;

impl Graph {
    /// The states that can be reached from `root`, each after all its children.
    pub async fn postorder(&self, root: Id, pace: Pace) -> Vec<Id> {
        let mut seen = vec![false; self.state_count()];
        let mut stack: Vec<(Id, Moves)> = vec![(root, self.node(root).legal)];
        let states = std::iter::from_fn(|| {
            let (mut state, mut rest) = stack.pop()?;
            while let Some(mv) = rest.pop_first() {
                let target = self.target(state, mv);
                if !std::mem::replace(&mut seen[target as usize], true) {
                    stack.push((state, rest));
                    (state, rest) = (target, self.node(target).legal);
                }
            }
            Some(state)
        });
        let mut order = Vec::with_capacity(self.state_count());
        pace.for_each(states, self.state_count(), |state| order.push(state)).await;
        order.shrink_to_fit();
        order
    }
}
