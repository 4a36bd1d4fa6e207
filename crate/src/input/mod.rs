//! Text to boards. The layers: plain characters, lines, numbers, then each problem's own format.

mod arrays;
mod lines;
mod matrix;
mod matrix_reader;
mod numbers;

use std::rc::Rc;

pub use lines::{Line, LineKind};
pub use matrix::{Matrix, MatrixFormat};
pub use numbers::is_separator;

use crate::error::{Fault, Limit, Refusal, Warning};
use crate::problem::Problem;

const MAX_MEGABYTES: u32 = 64;
const MAX_CASES: u32 = 100_000;

/// A problem's text format.
pub type Reader = fn(&[Line]) -> Result<Cases, Refusal>;

/// A board, and a warning if a number after it was taken for the sample's output.
pub type Case = (Rc<dyn Problem>, Option<Warning>);

/// What a [`Reader`] has found so far.
#[derive(Default)]
pub struct Cases {
    problems: Vec<Rc<dyn Problem>>,
    leftover_lines: Vec<u32>,
}

impl Cases {
    /// Refuses more cases than the limit.
    pub fn check_count(count: usize) -> Result<(), Fault> {
        Limit::Cases.check(count as u64, MAX_CASES)
    }

    /// Adds a case.
    pub fn push(&mut self, problem: Rc<dyn Problem>) -> Result<(), Fault> {
        self.problems.push(problem);
        Self::check_count(self.problems.len())
    }

    /// Notes a number that belongs to no case.
    pub fn leave_over(&mut self, line: u32) {
        self.leftover_lines.push(line);
    }

    /// Whether there is no case yet.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }
}

/// Refuses a text of so many bytes, before anything is allocated for it.
pub fn check_length(bytes: u64) -> Result<(), Refusal> {
    Limit::Text.check(bytes.div_ceil(1 << 20), MAX_MEGABYTES).map_err(|fault| fault.at(1))
}

/// Reads every case in `text`.
pub fn read(text: &str, reader: Reader) -> Result<Vec<Case>, Refusal> {
    check_length(text.len() as u64)?;
    let text = lines::plain_characters(text);
    let lines = arrays::into_rows(lines::split(&text)?)?;
    let Cases { problems, leftover_lines } = reader(&lines)?;
    if problems.is_empty() {
        let only_title = |title: &Line| {
            Fault::OnlyTitles { text: numbers::excerpt(title.text.as_bytes()) }.at(title.number)
        };
        return Err(lines.iter().find(|line| line.is_title()).map_or(Fault::Empty.at(1), only_title));
    }
    if !leftover_lines.is_empty() && leftover_lines.len() != problems.len() {
        return Err(Fault::ExtraData.at(leftover_lines[0]));
    }
    let mut warnings = leftover_lines.into_iter().map(|line| Warning::OutputSkipped { line });
    Ok(problems.into_iter().map(|problem| (problem, warnings.next())).collect())
}
