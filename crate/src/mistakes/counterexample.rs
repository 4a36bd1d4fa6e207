//! A smallest board on which a known mistake shows.

use std::rc::Rc;

use super::{Input, Judge, Printed, Shrinker, Variation};
use crate::Board;
use crate::error::Fault;
use crate::pace::Pace;
use crate::problems::Entry;
use crate::random::Random;

/// Overflow may show only beyond the judge's limits, but it does by this side.
const MAX_SIDE: i32 = 40;
const MAX_RANDOM_SIDE: i32 = 8;
const TRIES_A_SIDE: usize = 100;
const FRESH_TRIES: u64 = 1000;

/// Searches ever larger boards for one where `variation` gives a wrong answer, and shrinks it.
pub async fn counterexample(
    entry: &Entry,
    variation: Variation,
    pace: Pace,
) -> Result<Option<Rc<Board>>, Fault> {
    let judge = Judge::new(entry.specimen(), None).lenient(MAX_SIDE);
    let wrong_case = async |input: Input| {
        pace.pause(0, 1).await;
        for board in input {
            let right = Printed::Count(board.count(pace.clone()).await?);
            if variation.output(&board, pace.clone()).await? != right {
                return Ok(Some(vec![board]));
            }
        }
        Ok(None)
    };
    let mut random = Random::new(0);
    for side in 1..=MAX_SIDE {
        let tries = if side <= MAX_RANDOM_SIDE { TRIES_A_SIDE } else { 0 };
        let cleared = judge.draw(&judge.size_near(side), &|_| None);
        for input in cleared.into_iter().chain((0..tries).filter_map(|_| judge.random(side, &mut random))) {
            let Some(found) = wrong_case(input).await? else { continue };
            let mut shrinker = Shrinker::new(judge.clone(), found, FRESH_TRIES);
            while let Some(proposal) = shrinker.propose() {
                if let Some(smaller) = wrong_case(proposal).await? {
                    shrinker.accept(smaller);
                }
            }
            return Ok(shrinker.best().first().cloned());
        }
    }
    Ok(None)
}
