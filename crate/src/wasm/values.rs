//! How the core's own types cross the boundary.

use js_sys::BigInt;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::graph::{Graph, Id};
use crate::numbers::Tally;
use crate::problem::State;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Tally = bigint;
/** A row and a column, then a layer where the problem has layers. */
export type State = [row: number, col: number, layer?: number];
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = BigInt)]
    fn parse_bigint(text: &str) -> BigInt;

    #[wasm_bindgen(js_namespace = ["BigInt", "prototype", "toString"], js_name = call)]
    fn format_bigint(value: &BigInt, radix: u8) -> String;
}

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::new()).unwrap_throw()
}

pub fn to_bigint(tally: &Tally) -> BigInt {
    tally.to_u64().map_or_else(|| parse_bigint(&tally.to_hex()), BigInt::from)
}

/// `None` for a negative number.
pub fn to_tally(value: &BigInt) -> Option<Tally> {
    Tally::from_hex(&format_bigint(value, 16))
}

/// The number of a state given as `[row, col, layer?]`, if the board has it.
pub fn to_id(graph: &Graph, state: &[i32]) -> Option<Id> {
    match *state {
        [row, col] => graph.id([row, col], 0),
        [row, col, layer] => graph.id([row, col], u8::try_from(layer).ok()?),
        _ => None,
    }
}

/// Row, column and layer of each state in turn: far cheaper to pass than an array of arrays.
pub fn flatten(graph: &Graph, states: impl Iterator<Item = Id>) -> Vec<i32> {
    let coordinates = |State { cell: [row, col], layer }| [row, col, i32::from(layer.unwrap_or(0))];
    states.map(|state| coordinates(graph.state(state))).collect::<Vec<_>>().into_flattened()
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&to_bigint(self), serializer)
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [row, col] = self.cell;
        let coordinates = [row, col, i32::from(self.layer.unwrap_or(0))];
        coordinates[..2 + usize::from(self.layer.is_some())].serialize(serializer)
    }
}
