//! A mistake as one small change to the rules, to the order of an algorithm, or to what it adds.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::bent::Bent;
use super::sums::{Sums, leads_to_goal};
use crate::Board;
use crate::error::Fault;
use crate::graph::{Graph, Id};
use crate::numbers::Tally;
use crate::pace::Pace;
use crate::problem::{Move, Problem, Reason, State};
use crate::search::{Queue, Shape};

/// What a mistake changes.
#[derive(Clone, Copy)]
pub enum Variation {
    /// These moves are never tried.
    Skips(fn(State, Move) -> bool),
    /// This obstacle stops no move.
    Overlooks(Reason),
    /// The goal's cell is as on a cleared board.
    OpensGoal,
    /// The table is filled in reading order.
    RowByRow,
    /// The queue is first in, first out.
    PlainQueue {
        /// Which permutation of the moves is tried: it decides who joins the queue first. 0 is the problem's.
        move_order: usize,
    },
    /// What the memo adds for a state that it has left before, in place of the stored count.
    Reuses(fn(Revisit) -> u32),
    /// Counts wrap around at 32 bits.
    Wraps {
        /// Whether the top bit is read as a sign.
        is_signed: bool,
    },
}

/// A state that the memo has left before.
#[derive(Clone, Copy)]
pub struct Revisit {
    /// Whether a path ends there.
    pub is_goal: bool,
    /// Whether any path leads from there to a goal.
    pub has_paths: bool,
}

impl Revisit {
    pub(super) fn new(graph: &Graph, state: Id, has_paths: &[bool]) -> Self {
        Self { is_goal: graph.node(state).is_goal, has_paths: has_paths[state as usize] }
    }
}

/// A number that a program prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Printed {
    /// Zero or more.
    Count(Tally),
    /// What is left of a count that has overflowed.
    Negative(i32),
}

impl Variation {
    /// A plain queue with each of the `ORDERS` orders of a problem's moves.
    pub const fn plain_queues<const ORDERS: usize>() -> [Self; ORDERS] {
        let mut queues = [Self::PlainQueue { move_order: 0 }; ORDERS];
        let mut move_order = 1;
        while move_order < ORDERS {
            queues[move_order] = Self::PlainQueue { move_order };
            move_order += 1;
        }
        queues
    }

    /// What a program with this mistake prints for `board`.
    pub async fn output(self, board: &Board, pace: Pace) -> Result<Printed, Fault> {
        let sums = self.sums(board, pace.clone()).await?;
        self.print(&sums, &sums.ends, pace).await
    }

    /// What such a program has for `states` together.
    pub(super) async fn print(self, sums: &Sums, states: &[Id], pace: Pace) -> Result<Printed, Fault> {
        let Self::Wraps { is_signed } = self else {
            return sums.exact(states, pace).await.map(Printed::Count);
        };
        let values = sums.remainders(1 << 32, pace).await;
        let word = states.iter().map(|&state| values[state as usize]).sum::<u64>() as u32;
        Ok(match word as i32 {
            negative @ ..0 if is_signed => Printed::Negative(negative),
            _ => Printed::Count(Tally::from(u64::from(word))),
        })
    }

    /// The additions that such a program makes.
    pub(super) async fn sums(self, board: &Board, pace: Pace) -> Result<Sums, Fault> {
        let graph = match self {
            Self::Reuses(_) | Self::Wraps { .. } => board.graph(pace.clone()).await,
            Self::OpensGoal => Rc::new(Graph::compile(with_open_goal(&*board.problem)?, pace.clone()).await),
            _ => Rc::new(Graph::compile(Rc::new(Bent::new(board.problem.clone(), self)), pace.clone()).await),
        };
        Ok(match self {
            Self::PlainQueue { .. } => Sums::from_start(graph.clone(), &mut Queue::new(graph), pace).await,
            Self::Reuses(worth) => {
                let memo = Shape::memoized(graph.clone(), pace.clone()).await;
                let has_paths = leads_to_goal(&graph, &memo.order, pace).await;
                Sums::to_goal(memo, move |state| worth(Revisit::new(&graph, state, &has_paths)))
            }
            _ => Sums::of_table(graph, pace).await,
        })
    }
}

fn with_open_goal(problem: &dyn Problem) -> Result<Rc<dyn Problem>, Fault> {
    let layer = problem.start().layer.and(Some(problem.layers() - 1));
    problem.build(&problem.size(), &|cell| {
        problem.value(cell).filter(|_| !problem.is_goal(State { cell, layer }))
    })
}
