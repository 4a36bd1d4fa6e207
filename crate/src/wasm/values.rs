//! How the core's own types cross the boundary.

use std::cell::RefCell;

use js_sys::BigInt;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::graph::{Graph, Id};
use crate::numbers::Tally;
use crate::problem::State;

/// A frame has four numbers.
const RECENT_NUMBERS: usize = 6;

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

thread_local! {
    /// The latest long numbers without their lowest limb, newest last: the limbs, and their worth.
    static RECENT: RefCell<Vec<(Tally, BigInt)>> = const { RefCell::new(Vec::new()) };
}

/// From step to step, a counter of thousands of digits changes only in its lowest limb. Adding that to
/// the rest, which JavaScript has already, is far quicker than passing all the digits again.
pub fn to_bigint(tally: &Tally) -> BigInt {
    let (low, high) = tally.split_low();
    if high.is_zero() {
        return BigInt::from(low);
    }
    RECENT.with_borrow_mut(|recent| {
        let known = recent.iter().rposition(|(limbs, _)| limbs.limbs().cmp(&high).is_eq());
        let entry = known.map_or_else(
            || (high.into(), parse_bigint(&Tally::from(high).to_hex()) << BigInt::from(u64::from(u64::BITS))),
            |index| recent.remove(index),
        );
        let number = &entry.1 + BigInt::from(low);
        if recent.len() == RECENT_NUMBERS {
            recent.remove(0);
        }
        recent.push(entry);
        number
    })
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
