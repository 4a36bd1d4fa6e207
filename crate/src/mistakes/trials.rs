//! The inputs that a program is tried on, from those that are easy to read to those that are slow to solve.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::lore::{Recipe, cleared};
use super::{Input, Judge};
use crate::Board;
use crate::input::{self, Reader};
use crate::problems::Entry;
use crate::random::Random;

/// Random boards grow to this side, over and over. Mistakes in the rules show long before it.
const RANDOM_SIDE: u32 = 16;
/// Random boards of each side before it grows.
const RANDOM_RUN: u32 = 6;

/// What an input is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// The judge's samples.
    Samples,
    /// The smallest sizes and the odd cases.
    Edges,
    /// Random boards.
    Random,
    /// The largest and slowest.
    Largest,
}

enum Source {
    Text(&'static str),
    Recipe(Recipe, Vec<i32>),
    Random { side: i32 },
}

/// An iterator of legal inputs. Each is made when it is asked for, and the same seed makes the same ones.
pub struct Trials {
    /// The limits that they keep to.
    pub judge: Judge,
    read: Reader,
    random: Random,
    plan: std::vec::IntoIter<(Stage, Source)>,
}

impl Trials {
    /// The inputs for a problem, `tries` of them random, under the limits of that name or else its first.
    /// `None` if it has no limits of that name.
    pub fn new(entry: &Entry, limits: Option<&str>, seed: u64, tries: u32) -> Option<Self> {
        let specimen = entry.specimen();
        let lore = specimen.lore();
        let limits = match limits {
            Some(name) => Some(lore.limits.iter().find(|limits| limits.name == name)?),
            None => lore.limits.first(),
        };
        let judge = Judge::new(specimen, limits);

        let texts = |stage, texts: &'static [_]| texts.iter().map(move |&text| (stage, Source::Text(text)));
        let mut plan: Vec<_> = texts(Stage::Samples, lore.samples).collect();
        for size in sizes(&judge, |min, max| (min..=max.min(min + 2)).collect()) {
            plan.push((Stage::Edges, Source::Recipe(cleared, size)));
        }
        plan.extend(texts(Stage::Edges, lore.edge_cases));
        let side = |index| 3 + (index / RANDOM_RUN % (RANDOM_SIDE - 2)) as i32;
        plan.extend((0..tries).map(|index| (Stage::Random, Source::Random { side: side(index) })));
        for size in sizes(&judge, |min, max| vec![min, max]).into_iter().skip(1) {
            plan.push((Stage::Largest, Source::Recipe(cleared, size)));
        }
        for &recipe in lore.largest {
            plan.push((Stage::Largest, Source::Recipe(recipe, judge.largest.clone())));
        }
        Some(Self { judge, read: entry.read, random: Random::new(seed), plan: plan.into_iter() })
    }

    /// How many inputs are still to come, at most.
    pub fn remaining(&self) -> usize {
        self.plan.len()
    }

    fn make(&mut self, source: Source) -> Option<Input> {
        let Self { judge, random, .. } = self;
        match source {
            Source::Text(text) => {
                let cases = input::read(text, self.read).expect("a problem reads its own cases");
                let input: Input =
                    cases.into_iter().map(|(problem, _)| Rc::new(Board::new(problem))).collect();
                input.iter().all(|board| judge.allows(board)).then_some(input)
            }
            Source::Recipe(recipe, size) => judge.fit(size, &mut |size| recipe(judge, size, random)),
            Source::Random { side } => judge.random(side, random),
        }
    }
}

impl Iterator for Trials {
    type Item = (Stage, Input);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (stage, source) = self.plan.next()?;
            if let Some(input) = self.make(source) {
                return Some((stage, input));
            }
        }
    }
}

/// Every size whose numbers are among the `choices` between their least and their most.
fn sizes(judge: &Judge, choices: fn(i32, i32) -> Vec<i32>) -> Vec<Vec<i32>> {
    judge.smallest.iter().zip(&judge.largest).fold(vec![Vec::new()], |sizes, (&min, &max)| {
        let longer = |size: &Vec<i32>, side| [&size[..], &[side]].concat();
        sizes
            .iter()
            .flat_map(|size| choices(min, max).into_iter().map(move |side| longer(size, side)))
            .collect()
    })
}
