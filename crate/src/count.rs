//! Exact answers: machine words until they overflow.

use crate::error::{Fault, Limit};
use crate::graph::{Graph, Id, Neighbours};
use crate::numbers::{Ledger, Magnitude, Tally};
use crate::pace::Pace;

const MAX_WORK_GIGABYTES: u32 = 50;
const MAX_MEMORY_GIGABYTES: u32 = 1;

/// The paths from `root` to the states that `ends` accepts.
pub async fn paths(graph: &Graph, root: Id, ends: &dyn Fn(Id) -> bool, pace: Pace) -> Result<Tally, Fault> {
    let [ordering, summing] = pace.split([1, 4]);
    let order = graph.postorder(root, ordering).await;
    let (own, terms) = (|state| u32::from(ends(state)), |state| graph.children(state));
    Recurrence { graph, order: &order, own: &own, terms: &terms }.total(&[root], summing).await
}

/// `value(state) = own(state) + the values of terms(state)`. Every number that a search reports is such a
/// sum: paths, steps, visits and table cells.
#[derive(Clone, Copy)]
pub struct Recurrence<'a> {
    /// The graph whose states have the values.
    pub graph: &'a Graph,
    /// The states to compute, each after its terms. Any other state counts as zero.
    pub order: &'a [Id],
    /// What a state adds by itself.
    pub own: &'a dyn Fn(Id) -> u32,
    /// The states whose values it adds.
    pub terms: &'a dyn Fn(Id) -> Neighbours,
}

/// What computing a [`Recurrence`] exactly would take, in limbs.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// The size of all values together.
    pub stored: u64,
    /// The size of all operands of all additions.
    pub added: u64,
}

impl Recurrence<'_> {
    /// The sum of the values of `roots`. Each value is freed after its last use.
    pub async fn total(self, roots: &[Id], pace: Pace) -> Result<Tally, Fault> {
        let [in_words, predicting, in_limbs] = pace.split([1, 2, 9]);
        if let Some(total) = self.total_in_words(roots, in_words).await {
            return Ok(Tally::from(u64::from(total)));
        }
        Limit::CountWork.check_gigabytes(8 * self.cost(predicting).await.added, MAX_WORK_GIGABYTES)?;
        self.total_in_limbs(roots, in_limbs).await
    }

    /// The sum of the values of `roots`, if it fits a word.
    pub async fn total_in_words(self, roots: &[Id], pace: Pace) -> Option<u32> {
        let mut values = vec![0u32; self.graph.state_count()];
        let sum = |values: &[u32], own, terms: &[Id]| {
            terms.iter().fold(own, |sum: u32, &term| sum.saturating_add(values[term as usize]))
        };
        self.each(pace, |state, own, terms| values[state as usize] = sum(&values, own, terms)).await;
        Some(sum(&values, 0, roots)).filter(|&total| total < u32::MAX)
    }

    /// Predicts the work and memory from rough values, so that a refusal is quick.
    pub async fn cost(self, pace: Pace) -> Cost {
        let mut values = vec![Magnitude::ZERO; self.graph.state_count()];
        let mut cost = Cost::default();
        self.each(pace, |state, own, terms| {
            let mut value = Magnitude::from(own);
            for &term in terms {
                value += values[term as usize];
                cost.added += values[term as usize].limb_count();
            }
            values[state as usize] = value;
            cost.stored += value.limb_count();
        })
        .await;
        cost
    }

    /// Every value, kept.
    pub async fn ledger(self, cost: Cost, pace: Pace) -> Ledger {
        let mut ledger = Ledger::with_capacity(self.graph.state_count(), cost.stored as usize);
        let mut value = Tally::default();
        self.each(pace, |state, own, terms| {
            value.reset(u64::from(own));
            for &term in terms {
                value += ledger.get(term);
            }
            ledger.set(state, value.limbs());
        })
        .await;
        ledger
    }

    async fn total_in_limbs(self, roots: &[Id], pace: Pace) -> Result<Tally, Fault> {
        let [counting, summing] = pace.split([1, 9]);
        let mut pool = Pool::new(self.graph.state_count());
        self.each(counting, |_, _, terms| terms.iter().for_each(|&term| pool.expect_use(term))).await;
        for &root in roots {
            pool.keep(root);
        }
        let mut fits = Ok(());
        self.each(summing, |state, own, terms| {
            if fits.is_ok() {
                pool.compute(state, own, terms);
                fits = Limit::CountMemory.check_gigabytes(pool.live_bytes, MAX_MEMORY_GIGABYTES);
            }
        })
        .await;
        fits?;
        let mut total = Tally::default();
        for &root in roots {
            total += pool.values[pool.places[root as usize] as usize].limbs();
        }
        Ok(total)
    }

    async fn each(self, pace: Pace, mut visit: impl FnMut(Id, u32, &[Id])) {
        let visit = |&state: &Id| visit(state, (self.own)(state), &(self.terms)(state));
        pace.for_each(self.order.iter(), self.order.len(), visit).await;
    }
}

/// The values that are still needed. A used-up value's memory goes to the next one.
struct Pool {
    /// By state: its place in `values`. Place 0 holds zero for good.
    places: Vec<u32>,
    /// By state: how many sums have yet to read it.
    uses: Vec<u8>,
    values: Vec<Tally>,
    vacant: Vec<u32>,
    live_bytes: u64,
}

impl Pool {
    fn new(states: usize) -> Self {
        let values = vec![Tally::default()];
        Self { places: vec![0; states], uses: vec![0; states], values, vacant: Vec::new(), live_bytes: 0 }
    }

    fn expect_use(&mut self, state: Id) {
        self.uses[state as usize] += 1;
    }

    /// No state has this many parents, so its uses never run out.
    fn keep(&mut self, state: Id) {
        self.uses[state as usize] = u8::MAX;
    }

    fn compute(&mut self, state: Id, own: u32, terms: &[Id]) {
        let place = self.vacant.pop().unwrap_or_else(|| {
            self.values.push(Tally::default());
            self.values.len() as u32 - 1
        });
        let mut value = std::mem::take(&mut self.values[place as usize]);
        value.reset(u64::from(own));
        for &term in terms {
            let term_place = self.places[term as usize];
            let limbs = self.values[term_place as usize].limbs();
            value += limbs;
            self.uses[term as usize] -= 1;
            if self.uses[term as usize] == 0 && term_place != 0 {
                self.live_bytes -= limbs.bytes() as u64;
                self.vacant.push(term_place);
            }
        }
        if value.limbs().is_zero() {
            self.vacant.push(place);
        } else {
            self.places[state as usize] = place;
            self.live_bytes += value.limbs().bytes() as u64;
        }
        self.values[place as usize] = value;
    }
}
