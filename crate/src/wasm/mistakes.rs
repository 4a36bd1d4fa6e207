//! Known mistakes and the hunt for a counterexample, for JavaScript.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::board::CoreBoard;
use super::task::CoreTask;
use super::values::to_js;
use crate::mistakes::{self, Input, Shrinker, Stage, Suspect, Trials};
use crate::numbers::Tally;
use crate::problem::Problem;
use crate::problems::{self, Entry};
use crate::{Board, pace};

/// Each costs a run of the user's program.
const FRESH_TRIES: u64 = 60;

fn entry(problem: &str) -> &'static Entry {
    problems::find(problem).expect_throw("unknown problem")
}

fn suspect(problem: &dyn Problem, index: usize) -> Suspect {
    *mistakes::suspects(problem).get(index).expect_throw("no such suspect")
}

/// Every form of every known mistake. The calls below name one by its index.
#[wasm_bindgen(js_name = suspectsOf, unchecked_return_type = "Suspect[]")]
pub fn suspects_of(problem: &str) -> JsValue {
    to_js(&mistakes::suspects(&*entry(problem).specimen()))
}

/// The names of the limits that a problem is judged under. The first is the default.
#[wasm_bindgen(js_name = limitsOf, unchecked_return_type = "string[]")]
pub fn limits_of(problem: &str) -> JsValue {
    to_js(&entry(problem).specimen().lore().limits.iter().map(|limits| limits.name).collect::<Vec<_>>())
}

/// Gives a `Printed` for each of the suspects.
#[wasm_bindgen(js_name = mistakenOutputs)]
pub fn mistaken_outputs(board: &CoreBoard, indices: &[usize]) -> CoreTask {
    let suspects = indices.iter().map(|&index| suspect(&*board.0.problem, index)).collect::<Vec<_>>();
    board.task(async move |board, pace| Ok(to_js(&mistakes::outputs(board, &suspects, pace).await?)))
}

/// Gives a `Departure`, or null.
#[wasm_bindgen]
pub fn departure(board: &CoreBoard, index: usize) -> CoreTask {
    let variation = suspect(&*board.0.problem, index).variation;
    board.task(async move |board, pace| {
        Ok(mistakes::departure(board, variation, pace).await?.as_ref().map_or(JsValue::NULL, to_js))
    })
}

/// Gives a `Strain`.
#[wasm_bindgen]
pub fn strain(board: &CoreBoard) -> CoreTask {
    board.task(async |board, pace| Ok(to_js(&mistakes::strain(board, pace).await?)))
}

/// Gives a `CoreBoard` on which the suspect is wrong, or null.
#[wasm_bindgen]
pub fn counterexample(problem: &str, index: usize) -> CoreTask {
    let entry = entry(problem);
    let variation = suspect(&*entry.specimen(), index).variation;
    CoreTask::new(async move |pace| {
        let board = mistakes::counterexample(entry, variation, pace).await?;
        Ok(board.map_or(JsValue::NULL, |board| CoreBoard(board).into()))
    })
}

/// An input to run a program on.
#[derive(Serialize, Tsify)]
struct Trial {
    stage: Stage,
    text: String,
    /// One for each case.
    answers: Vec<Tally>,
}

/// The inputs for one program: first the trials, and from the first failure on, ever smaller ones.
#[wasm_bindgen]
pub struct CoreHunt {
    trials: Trials,
    shrinker: Option<Shrinker>,
    stage: Stage,
    latest: Input,
}

#[wasm_bindgen]
impl CoreHunt {
    /// `limits` is one of the problem's, and `tries` the number of random inputs.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
    pub fn new(problem: &str, limits: Option<String>, seed: u32, tries: u32) -> Self {
        let trials = Trials::new(entry(problem), limits.as_deref(), u64::from(seed), tries);
        Self {
            trials: trials.expect_throw("unknown limits"),
            shrinker: None,
            stage: Stage::Samples,
            latest: Vec::new(),
        }
    }

    /// How many trials are still to come, at most.
    pub fn remaining(&self) -> usize {
        self.trials.remaining()
    }

    /// The next input. Undefined when none is left.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "Trial | undefined")]
    pub fn advance(&mut self) -> JsValue {
        let next = match &mut self.shrinker {
            Some(shrinker) => shrinker.propose().map(|input| (self.stage, input)),
            None => self.trials.next(),
        };
        let Some(next) = next else { return JsValue::UNDEFINED };
        (self.stage, self.latest) = next;
        let answer =
            |board: &Rc<Board>| pace::at_once(|pace| board.count(pace)).expect_throw("a legal board");
        let answers = self.latest.iter().map(answer).collect();
        to_js(&Trial { stage: self.stage, text: self.trials.judge.text(&self.latest), answers })
    }

    /// The program fails on the latest input, so those that follow are smaller than it.
    pub fn shrink(&mut self) {
        let input = self.latest.clone();
        match &mut self.shrinker {
            Some(shrinker) => shrinker.accept(input),
            None => self.shrinker = Some(Shrinker::new(self.trials.judge.clone(), input, FRESH_TRIES)),
        }
    }
}
