//! One case of a problem, with what has been computed about it.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::count::{self, End};
use crate::error::{Fault, Refusal, Warning};
use crate::graph::Graph;
use crate::numbers::Tally;
use crate::pace::{self, Pace};
use crate::problem::Problem;
use crate::search::{Algorithm, Trace};
use crate::{input, problems};

/// A board never changes: an edit makes a new one.
pub struct Board {
    /// The board under its rules.
    pub problem: Rc<dyn Problem>,
    reading_warning: Option<Warning>,
    graph: OnceCell<Rc<Graph>>,
    count: OnceCell<Tally>,
}

impl Board {
    /// A board about which nothing is computed yet.
    pub fn new(problem: Rc<dyn Problem>) -> Self {
        Self { problem, reading_warning: None, graph: OnceCell::new(), count: OnceCell::new() }
    }

    /// Reads one board for each case in `text`. `problem` is a name in [`problems::ALL`].
    pub fn parse(problem: &str, text: &str) -> Result<Vec<Self>, Refusal> {
        let cases = input::read(text, problems::find(problem).expect("a known problem").read)?;
        let board = |(problem, reading_warning)| Self { reading_warning, ..Self::new(problem) };
        Ok(cases.into_iter().map(board).collect())
    }

    /// The compiled rules.
    pub async fn graph(&self, pace: Pace) -> Rc<Graph> {
        if let Some(graph) = self.graph.get() {
            return graph.clone();
        }
        let graph = Graph::compile(self.problem.clone(), pace).await;
        self.graph.get_or_init(|| Rc::new(graph)).clone()
    }

    /// The exact answer.
    pub async fn count(&self, pace: Pace) -> Result<Tally, Fault> {
        if let Some(count) = self.count.get() {
            return Ok(count.clone());
        }
        let [compiling, counting] = pace.split([1, 6]);
        let graph = self.graph(compiling).await;
        let count = count::paths(&graph, graph.start, End::Goal, counting).await?;
        Ok(self.count.get_or_init(|| count).clone())
    }

    /// The answer if it is below 2^32 - 1. That takes at most one quick pass, however large the answer is.
    pub fn small_count(&self) -> Option<u32> {
        if let Some(count) = self.count.get() {
            return u32::try_from(count.to_u64()?).ok().filter(|&count| count < u32::MAX);
        }
        pace::at_once(async |pace| {
            let graph = &*self.graph(pace.clone()).await;
            count::few_paths(graph, graph.start, End::Goal, pace).await
        })
    }

    /// The steps of `algorithm`, with the cursor before the first.
    pub async fn trace(&self, algorithm: Algorithm, pace: Pace) -> Result<Box<dyn Trace>, Fault> {
        let [compiling, indexing] = pace.split([1, 12]);
        algorithm.trace(self.graph(compiling).await, indexing).await
    }

    /// What was skipped in reading, and where the board or its answer is beyond the judge's limits.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.problem.warnings();
        let exceeded = |&max: &u32| self.small_count().is_none_or(|count| count > max);
        warnings.extend(
            self.problem.judge_answer_limit().filter(exceeded).map(|max| Warning::JudgeAnswer { max }),
        );
        warnings.extend(self.reading_warning);
        warnings
    }
}
