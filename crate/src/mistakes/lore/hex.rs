//! BOJ 5069. The judge's honeycombs have no walls, so an input is a list of lengths.

use super::{GENERIC, Limits, Lore};
use crate::mistakes::{Input, Judge};
use crate::random::Random;

/// Solutions go wrong here by keeping state from one case to the next.
pub const LORE: Lore = Lore {
    limits: &[Limits { name: "5069", max_side: None, max_answer: None }],
    samples: &["2 2 4"],
    edge_cases: &["2 2 2", "2 4 2", "3 1 1 1", "5 1 2 3 4 5", "5 5 4 3 2 1"],
    random: &[any_lengths],
    largest: &[
        |judge, size, _| list(judge, 1..=size[0]),
        |judge, size, _| list(judge, (1..=size[0]).rev()),
        |judge, size, _| list(judge, (0..size[0]).map(|_| size[0])),
    ],
    write_cases: Some(write),
    ..GENERIC
};

fn list(judge: &Judge, lengths: impl Iterator<Item = i32>) -> Option<Input> {
    lengths.map(|moves| judge.draw(&[moves], &|_| None)?.pop()).collect()
}

fn any_lengths(judge: &Judge, size: &[i32], random: &mut Random) -> Option<Input> {
    list(judge, (0..=random.below(6)).map(|_| 1 + random.below(size[0] as u32) as i32))
}

fn write(cases: &Input) -> String {
    let numbers = [cases.len() as i32].into_iter().chain(cases.iter().map(|case| case.problem.size()[0]));
    numbers.map(|number| number.to_string() + "\n").collect()
}
