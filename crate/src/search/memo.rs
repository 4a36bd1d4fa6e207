//! Depth-first search that never enters a state twice.

use std::rc::Rc;

use super::{Action, Dfs, Step};
use crate::graph::Graph;

/// [`Dfs`], except that a move to a state that has been left is one `Reuse` step.
pub struct Memo {
    graph: Rc<Graph>,
    dfs: Dfs,
    is_left: Vec<bool>,
}

impl Memo {
    /// A search that has not begun.
    pub fn new(graph: Rc<Graph>) -> Self {
        Self { is_left: vec![false; graph.state_count()], dfs: Dfs::new(graph.clone()), graph }
    }
}

impl Iterator for Memo {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.dfs.advance(|state, mv| !self.is_left[self.graph.target(state, mv) as usize])?;
        if step.action == Action::Leave {
            self.is_left[step.state as usize] = true;
        }
        Some(step)
    }
}
