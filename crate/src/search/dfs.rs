//! Depth-first search, one step at a time and in either direction, on an explicit stack.

use std::rc::Rc;

use super::{Action, Step};
use crate::graph::{Graph, Id};
use crate::problem::Move;

/// How far a call has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Enter,
    Found,
    /// Under the top of the stack, the move whose call is running. On top, one that makes no call.
    Move(Move),
    Leave,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub state: Id,
    pub phase: Phase,
}

/// Plain depth-first search. The top of its stack is the latest step.
#[derive(Clone)]
pub struct Dfs {
    pub(super) graph: Rc<Graph>,
    pub(super) stack: Vec<Call>,
}

impl Iterator for Dfs {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.advance(|_, _| true)
    }
}

impl Dfs {
    /// A search that has not begun.
    pub fn new(graph: Rc<Graph>) -> Self {
        Self { graph, stack: Vec::new() }
    }

    /// Makes the next step. A legal move makes a call if `calls` says so, and is a reuse if not.
    #[inline]
    pub(super) fn advance(&mut self, calls: impl Fn(Id, Move) -> bool) -> Option<Step> {
        match self.stack[..] {
            [] => return Some(self.push(self.graph.start, Phase::Enter)),
            [Call { phase: Phase::Leave, .. }] => return None,
            [.., Call { phase: Phase::Leave, .. }] => drop(self.stack.pop()),
            _ => {}
        }
        let call = self.stack.last_mut()?;
        let (state, node) = (call.state, self.graph.node(call.state));
        call.phase = match call.phase {
            Phase::Enter if node.is_goal => Phase::Found,
            Phase::Enter => node.tried.first().map_or(Phase::Leave, Phase::Move),
            Phase::Move(mv) => node.tried.after(mv).first().map_or(Phase::Leave, Phase::Move),
            Phase::Found | Phase::Leave => Phase::Leave,
        };
        match call.phase {
            Phase::Move(mv) if node.legal.contains(mv) && calls(state, mv) => {
                Some(self.push(self.graph.target(state, mv), Phase::Enter))
            }
            _ => self.step(),
        }
    }

    /// Undoes the latest step: the mirror image of [`Self::advance`].
    pub(super) fn retreat(&mut self, calls: impl Fn(Id, Move) -> bool) -> Option<Step> {
        match self.stack[..] {
            [] | [Call { phase: Phase::Enter, .. }] => return None,
            [.., Call { phase: Phase::Enter, .. }] => drop(self.stack.pop()),
            _ => {}
        }
        let call = self.stack.last_mut()?;
        let (state, node) = (call.state, self.graph.node(call.state));
        call.phase = match call.phase {
            Phase::Leave if node.is_goal => Phase::Found,
            Phase::Leave => node.tried.last().map_or(Phase::Enter, Phase::Move),
            Phase::Move(mv) => node.tried.before(mv).last().map_or(Phase::Enter, Phase::Move),
            Phase::Found | Phase::Enter => Phase::Enter,
        };
        match call.phase {
            Phase::Move(mv) if node.legal.contains(mv) && calls(state, mv) => {
                Some(self.push(self.graph.target(state, mv), Phase::Leave))
            }
            _ => self.step(),
        }
    }

    /// The latest step.
    #[inline]
    pub(super) fn step(&self) -> Option<Step> {
        self.stack.last().map(|&call| self.step_of(call))
    }

    /// Jumps to the beginning or the end of the current call.
    pub(super) fn skip_to(&mut self, phase: Phase) {
        if let Some(call) = self.stack.last_mut() {
            call.phase = phase;
        }
    }

    #[inline]
    fn push(&mut self, state: Id, phase: Phase) -> Step {
        self.stack.push(Call { state, phase });
        self.step_of(Call { state, phase })
    }

    #[inline]
    fn step_of(&self, Call { state, phase }: Call) -> Step {
        let action = match phase {
            Phase::Enter => Action::Enter,
            Phase::Found => Action::Found,
            Phase::Move(mv) if self.graph.node(state).legal.contains(mv) => Action::Reuse(mv),
            Phase::Move(mv) => Action::Reject(mv),
            Phase::Leave => Action::Leave,
        };
        Step { state, action }
    }
}
