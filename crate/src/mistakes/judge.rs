//! Which inputs a judge could give.

use std::rc::Rc;

use super::lore::{Limits, Lore};
use crate::Board;
use crate::error::Warning;
use crate::grid::Cell;
use crate::problem::Problem;
use crate::random::Random;

/// Where the search for a judge's largest size ends if the problem never objects.
const MAX_SIDE: i32 = 1000;

/// The cases of one run of a program.
pub type Input = Vec<Rc<Board>>;

/// A problem's limits, found by asking it to build boards and listening for warnings.
#[derive(Clone)]
pub struct Judge {
    specimen: Rc<dyn Problem>,
    /// The least that each number of the size line can be.
    pub smallest: Vec<i32>,
    /// The most that each can be.
    pub largest: Vec<i32>,
    max_answer: Option<u32>,
}

impl Judge {
    /// The judge of `specimen`'s problem, under tighter `limits` if any. The specimen has a legal size.
    pub fn new(specimen: Rc<dyn Problem>, limits: Option<&Limits>) -> Self {
        let max_side = limits.and_then(|limits| limits.max_side).unwrap_or(MAX_SIDE);
        let furthest = |mut size: Vec<i32>, axis: usize, step: i32| loop {
            size[axis] += step;
            let is_legal = (0..=max_side).contains(&size[axis])
                && specimen
                    .build(&size, &|_| None)
                    .is_ok_and(|board| !board.warnings().iter().any(is_of_size));
            if !is_legal {
                break size[axis] - step;
            }
        };
        let axes = 0..specimen.size().len();
        let smallest: Vec<_> = axes.clone().map(|axis| furthest(specimen.size(), axis, -1)).collect();
        let largest = axes.map(|axis| furthest(smallest.clone(), axis, 1)).collect();
        let max_answer = limits.and_then(|limits| limits.max_answer).or(specimen.judge_answer_limit());
        Self { specimen, smallest, largest, max_answer }
    }

    /// The same, with sides up to `max_side` and any answer.
    pub fn lenient(self, max_side: i32) -> Self {
        Self { largest: vec![max_side; self.largest.len()], max_answer: None, ..self }
    }

    /// What is known of the problem besides its rules.
    pub fn lore(&self) -> &'static Lore {
        self.specimen.lore()
    }

    /// Whether `board` keeps to the limits.
    pub fn allows(&self, board: &Board) -> bool {
        let size = board.problem.size();
        (0..size.len()).all(|axis| (self.smallest[axis]..=self.largest[axis]).contains(&size[axis]))
            && board.problem.warnings().iter().all(is_of_size)
            && self.max_answer.is_none_or(|max| board.small_count().is_some_and(|count| count <= max))
    }

    /// `input` as the judge would write it.
    pub fn text(&self, input: &Input) -> String {
        self.lore().write_cases.map_or_else(|| input[0].problem.to_text(), |write| write(input))
    }

    /// An input of one board, legal or not, unless the problem refuses to build it.
    pub fn draw(&self, size: &[i32], value: &dyn Fn(Cell) -> Option<i32>) -> Option<Input> {
        Some(vec![Rc::new(Board::new(self.specimen.build(size, value).ok()?))])
    }

    /// The legal size nearest to `side` in every direction.
    pub fn size_near(&self, side: i32) -> Vec<i32> {
        self.smallest.iter().zip(&self.largest).map(|(&min, &max)| side.clamp(min, max)).collect()
    }

    /// A random legal input whose sides are at most `max_side`, or as small as they can be.
    pub fn random(&self, max_side: i32, random: &mut Random) -> Option<Input> {
        // The larger of two draws: the smallest sizes have few boards, and the edge cases cover them.
        let between = |(&min, max): (&i32, i32)| {
            let choices = (max - min + 1) as u32;
            min + random.below(choices).max(random.below(choices)) as i32
        };
        let size = self.smallest.iter().zip(self.size_near(max_side)).map(between).collect();
        let recipes = self.lore().random;
        let recipe = recipes[random.below(recipes.len() as u32) as usize];
        self.fit(size, &mut |size| recipe(self, size, random))
    }

    /// The first legal input that `make` gives, at `size` or at ever smaller ones.
    pub fn fit(&self, mut size: Vec<i32>, make: &mut dyn FnMut(&[i32]) -> Option<Input>) -> Option<Input> {
        loop {
            let input = make(&size).filter(|input| input.iter().all(|board| self.allows(board)));
            if input.is_some() || size == self.smallest {
                return input;
            }
            for (side, &min) in size.iter_mut().zip(&self.smallest) {
                *side = min.max(*side - 1 - *side / 32 * 8);
            }
        }
    }
}

fn is_of_size(warning: &Warning) -> bool {
    matches!(warning, Warning::JudgeSize { .. })
}
