//! Long work that JavaScript advances a slice at a time.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::error::Fault;
use crate::pace::{self, Pace};
use crate::search::Pending;

/// Work under way. Freeing it cancels it.
#[wasm_bindgen]
pub struct CoreTask {
    work: Pending<JsValue>,
    pace: Pace,
}

impl CoreTask {
    pub(super) fn new<F: Future<Output = Result<JsValue, Fault>> + 'static>(
        work: impl FnOnce(Pace) -> F,
    ) -> Self {
        let pace = Pace::default();
        Self { work: Box::pin(work(pace.clone())), pace }
    }
}

#[wasm_bindgen]
impl CoreTask {
    /// Works for a moment. Gives the result once, and undefined until then. Throws a `Fault`.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn advance(&mut self) -> Result<JsValue, JsValue> {
        match pace::resume(self.work.as_mut()) {
            Poll::Pending => Ok(JsValue::UNDEFINED),
            Poll::Ready(result) => result.map_err(|fault| to_js(&fault)),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.pace.progress()
    }
}
