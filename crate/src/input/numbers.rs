//! A line to its numbers.

use super::Line;
use crate::error::{Fault, Refusal};

/// A whole number as it was written.
pub struct Number<'a> {
    /// Its value, which saturates: a sample's output may have hundreds of digits.
    pub value: i64,
    /// Its sign and digits.
    pub text: &'a [u8],
}

impl Number<'_> {
    /// The number, short enough for a message.
    pub fn excerpt(&self) -> String {
        excerpt(&String::from_utf8_lossy(self.text))
    }

    /// Whether it starts with a zero that is not the whole number.
    pub fn has_leading_zero(&self) -> bool {
        matches!(self.text, [b'0', _, ..] | [b'-' | b'+', b'0', _, ..])
    }
}

/// Whether `byte` only stands between numbers. Spreadsheets add the quotes.
pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | 0x0b | 0x0c)
}

/// The beginning of `text`, for a message.
pub fn excerpt(text: &str) -> String {
    text.char_indices().nth(24).map_or_else(|| text.into(), |(end, _)| [&text[..end], "…"].concat())
}

impl Line<'_> {
    /// Visits the numbers in order.
    pub fn each_number(&self, mut visit: impl FnMut(Number) -> Result<(), Fault>) -> Result<(), Refusal> {
        let refuse = |fault: Fault| fault.at(self.number);
        if self.text.contains(',') || self.text.contains(';') {
            check_commas(&self.text).map_err(refuse)?;
        }
        let bytes = self.text.as_bytes();
        let mut at = 0;
        while let Some(&first) = bytes.get(at) {
            if is_separator(first) {
                at += 1;
                continue;
            }
            let start = at;
            let digits = start + usize::from(first == b'-' || first == b'+');
            let mut value = 0i64;
            at = digits;
            while let Some(digit @ 0..=9) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
                value = (value * 10 + i64::from(digit)).min(1 << 40);
                at += 1;
            }
            if at == digits || bytes.get(at).is_some_and(|&next| !is_separator(next)) {
                return Err(refuse(not_a_number(&self.text[start..])));
            }
            visit(Number { value: if first == b'-' { -value } else { value }, text: &bytes[start..at] })
                .map_err(refuse)?;
            at += 1;
        }
        Ok(())
    }

    /// The words between the separators, numbers or not.
    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        self.text.as_bytes().split(|&byte| is_separator(byte)).filter(|word| !word.is_empty())
    }

    /// The line's numbers, if there are exactly `count`.
    pub fn exactly(&self, count: usize) -> Result<Option<Vec<i64>>, Refusal> {
        if self.words().take(count + 1).count() != count {
            return Ok(None);
        }
        let mut values = Vec::new();
        self.each_number(|number| {
            values.push(number.value);
            Ok(())
        })?;
        Ok(Some(values))
    }

    /// The line's number, if it has just one.
    pub fn lone_number(&self) -> Result<Option<i64>, Refusal> {
        Ok(self.exactly(1)?.map(|values| values[0]))
    }
}

fn not_a_number(rest: &str) -> Fault {
    let word = &rest[..rest.bytes().position(is_separator).unwrap_or(rest.len())];
    if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Fault::Encoding;
    }
    Fault::NotANumber { text: excerpt(word) }
}

/// Commas always separate. So `1,200` among numbers that are separated in another way is refused, and so
/// is a cell left empty.
fn check_commas(text: &str) -> Result<(), Fault> {
    let bytes = text.as_bytes();
    let (mut suspect, mut has_other_gap) = (None, false);
    let (mut previous, mut start) = (0..0, 0);
    for word in bytes.split(|&byte| is_separator(byte)) {
        let end = start + word.len();
        if !word.is_empty() {
            let gap = &bytes[previous.end..start];
            if previous.is_empty() {
            } else if gap.iter().filter(|byte| b",;".contains(byte)).nth(1).is_some() {
                return Err(Fault::EmptyCell);
            } else if gap != b"," {
                has_other_gap = true;
            } else if word.len() == 3 && text[previous.clone()].trim_start_matches('-').len() <= 3 {
                suspect = suspect.or(Some(previous.start..end));
            }
            previous = start..end;
        }
        start = end + 1;
    }
    suspect
        .filter(|_| has_other_gap)
        .map_or(Ok(()), |span| Err(Fault::Thousands { text: excerpt(&text[span]) }))
}
