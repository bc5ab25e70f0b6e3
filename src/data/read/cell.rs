//! What one cell holds, judged by itself.

use super::number::Number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Missing,
    /// A word such as "none": missing among numbers, but a label like any other among labels.
    Absent,
    Number(Number),
    Date,
    Text,
}

const MISSING: &str = "na n/a n.a. n.a nan -nan <na> nat null (null) \\n k.a. n.d. n/d #n/a #nv #div/0! #value! \
    #ref! #num! #name? #null! #wert! #zahl! #valeur!";
const ABSENT: &str = "none nil missing unknown undefined 없음";
const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june \
    july august september october november december mär mrz mai okt dez";

/// Whether `word` is one of the `words`, in either case.
pub fn among(words: &str, word: &str) -> bool {
    words.as_bytes().split(|byte| *byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

impl Cell {
    #[inline(always)]
    pub fn of(text: &str) -> Self {
        Number::parse(text).map_or_else(|| Self::of_words(text), Self::Number)
    }

    /// What a cell is that is no number.
    pub fn of_words(text: &str) -> Self {
        let short = text.len() < 10;
        if text.chars().all(|letter| "-–—−?.…*_ $€£".contains(letter)) || (short && among(MISSING, text))
        {
            Self::Missing
        } else if short && among(ABSENT, text) {
            Self::Absent
        } else if text.len() < 40 && is_date(text) {
            Self::Date
        } else {
            Self::Text
        }
    }

    /// It is neither a number nor a way to say that one is missing.
    pub fn is_word(self) -> bool {
        matches!(self, Self::Text | Self::Date)
    }

    pub fn number(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number.value) } else { None }
    }
}

/// A date or a time of day, in any order: 2024-01-31T09:00Z, 31.1.24, 9:30 PM, Jan 31, 2024.
fn is_date(text: &str) -> bool {
    let runs = |of: fn(char) -> bool| text.split(move |letter| !of(letter)).filter(|run| !run.is_empty());
    let numbers = runs(|letter| letter.is_ascii_digit()).count();
    if numbers == 0 {
        return false;
    }
    let month = runs(char::is_alphabetic).any(|word| among(MONTHS, word));
    let known = |word| {
        among(MONTHS, word) || among("t z am pm utc gmt st nd rd th 년 월 일 오전 오후 年 月 日", word)
    };
    let first = text.split(' ').next().unwrap_or(text);
    let dotted = numbers > 2 && (first.ends_with('.') || first.split('.').count() == 3);
    let marked = dotted || text.trim_start_matches('-').contains(['-', '/', ':', '년', '年']);
    (month || (numbers > 1 && marked)) && runs(char::is_alphabetic).all(known)
}

/// A day such as 20240131, or a month such as 202401 or 2024.01.
pub fn is_compact_date(value: f64) -> bool {
    let value = match value {
        ..1e4 if (value * 100.0).round() / 100.0 == value => (value * 100.0).round() * 100.0 + 1.0,
        1e5..1e6 if value.fract() == 0.0 => value * 100.0 + 1.0,
        _ => value,
    };
    let digits = value as u32;
    f64::from(digits) == value
        && (1900..2100).contains(&(digits / 10_000))
        && (1..=12).contains(&(digits / 100 % 100))
        && (1..=31).contains(&(digits % 100))
}
