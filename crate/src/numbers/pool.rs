//! An exact number for each state, for only as long as some sum has yet to read it.

use super::Tally;
use crate::graph::Id;

/// The numbers that are still needed. A used-up number's memory goes to the next one.
pub struct Pool {
    /// By state: its place in `values`. Place 0 holds zero for good.
    places: Vec<u32>,
    /// By state: how many sums have yet to read it.
    uses: Vec<u8>,
    values: Vec<Tally>,
    vacant: Vec<u32>,
}

impl Pool {
    /// A pool in which every number is zero, and will be read as often as `uses` says.
    pub fn new(uses: Vec<u8>) -> Self {
        Self { places: vec![0; uses.len()], uses, values: vec![Tally::default()], vacant: Vec::new() }
    }

    /// Sets the number of `state` to `own` plus those of `terms`.
    pub fn compute(&mut self, state: Id, own: u32, terms: &[Id]) {
        // A term that no other sum needs becomes the result, which spares copying it.
        let is_spent = |term: &&Id| self.uses[**term as usize] == 1 && self.places[**term as usize] != 0;
        let reused = terms.iter().find(is_spent).copied();
        let place = match reused {
            Some(term) => self.places[term as usize],
            None => self.fresh_place(),
        };
        let mut value = std::mem::take(&mut self.values[place as usize]);
        if own > 0 {
            value += u64::from(own);
        }
        for &term in terms.iter().filter(|&&term| Some(term) != reused) {
            let term_place = self.places[term as usize];
            value += self.values[term_place as usize].limbs();
            self.uses[term as usize] -= 1;
            if self.uses[term as usize] == 0 && term_place != 0 {
                self.vacant.push(term_place);
            }
        }
        if value.limbs().is_zero() {
            self.vacant.push(place);
        } else {
            self.places[state as usize] = place;
        }
        self.values[place as usize] = value;
    }

    /// The sum of numbers that are not used up.
    pub fn sum(&self, states: &[Id]) -> Tally {
        let mut sum = Tally::default();
        for &state in states {
            sum += self.values[self.places[state as usize] as usize].limbs();
        }
        sum
    }

    fn fresh_place(&mut self) -> u32 {
        let place = self.vacant.pop().unwrap_or_else(|| {
            self.values.push(Tally::default());
            self.values.len() as u32 - 1
        });
        self.values[place as usize].reset(0);
        place
    }
}
