//! Splits what a program printed into words and numbers, and drops what only numbers its rows and columns.

use crate::decimal;

/// A number, and the size of its last digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    pub unit: f64,
}

pub enum Token {
    /// In lower case, without an index or an ending: `W_final` and `w1` are both `w`.
    Word(String),
    Figure(Figure),
    LineEnd,
}

const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// With `grouped`, a comma before three digits belongs to the number.
pub fn tokens(text: &str, grouped: bool) -> Vec<Token> {
    let text = text.replace(['−', '–'], "-");
    let (mut rest, mut tokens, mut factor) = (&*text, Vec::new(), 1.0);
    while let Some(first) = rest.chars().next() {
        let line_start = matches!(tokens.last(), None | Some(Token::LineEnd));
        if let Some(after) = shape(rest).or_else(|| r_index(rest).filter(|_| line_start)) {
            rest = after;
        } else if let Some((Figure { value, unit }, after)) = figure(rest, grouped, line_start) {
            // Octave and MATLAB print a factor that all the entries share on a line of its own.
            let common = after.split('\n').next().is_some_and(|line| line.trim() == "*");
            match common {
                true => factor = value,
                false => tokens.push(Token::Figure(Figure { value: value * factor, unit: unit * factor })),
            }
            rest = after;
        } else if first.is_alphabetic() {
            let (word, after) = span(rest, |letter| letter.is_alphanumeric() || letter == '_');
            let word = span(word, char::is_alphabetic).0.to_lowercase();
            rest = match &*word {
                "column" | "columns" => span(after, |letter| letter != '\n').1,
                "shape" => span(after, |letter| letter != ')').1,
                _ => index(after).unwrap_or(after),
            };
            tokens.push(match &*word {
                "nan" | "inf" | "infinity" => Token::Figure(Figure { value: f64::NAN, unit: 0.0 }),
                _ => Token::Word(word),
            });
        } else {
            tokens.extend((first == '\n').then_some(Token::LineEnd));
            rest = &rest[first.len_utf8()..];
        }
    }
    tokens
}

fn span(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !belongs(letter)).unwrap_or(text.len()))
}

fn digits(text: &str) -> (&str, &str) {
    span(text, |letter| letter.is_ascii_digit())
}

/// What follows at least one digit.
fn after_digits(text: &str) -> Option<&str> {
    Some(digits(text)).filter(|(digits, _)| !digits.is_empty()).map(|(_, rest)| rest)
}

/// What follows Julia's `2-element` or MATLAB's `2×1`.
fn shape(text: &str) -> Option<&str> {
    let rest = after_digits(text)?;
    rest.strip_prefix("-element")
        .or_else(|| after_digits(rest.strip_prefix('×')?).filter(|_| power(rest).is_none()))
}

/// What follows R's `[1]`, `[1,]` or `[,1]`.
fn r_index(text: &str) -> Option<&str> {
    let (inside, rest) = span(text.strip_prefix('[')?, |letter| letter.is_ascii_digit() || letter == ',');
    let rest = rest.strip_prefix(']')?;
    let leads =
        rest.trim_start_matches(' ').starts_with(|letter: char| letter.is_alphanumeric() || letter == '-');
    (inside.starts_with(',') || leads && !inside.trim_end_matches(',').contains(',')).then_some(rest)
}

/// What follows the index in `theta[0] =` and `theta(1):`, or the device's in `'cuda:0'`.
fn index(text: &str) -> Option<&str> {
    let rest = after_digits(text.strip_prefix(['[', '(', ':', ' '])?)?;
    match text.as_bytes()[0] {
        b':' => rest.strip_prefix('\''),
        b' ' => rest.trim_start().strip_prefix('='),
        _ => rest.strip_prefix([']', ')'])?.trim_start().strip_prefix(['=', ':']),
    }
}

/// A power of ten, as `e-05`, `×10⁻⁵` or `* 10^-5`.
fn power(text: &str) -> Option<(i32, &str)> {
    let signed = |text| -> Option<(i32, &str)> {
        let rest = after_digits(str::strip_prefix(text, ['+', '-']).unwrap_or(text))?;
        Some((text[..text.len() - rest.len()].parse().ok()?, rest))
    };
    if let Some(rest) = text.strip_prefix(['e', 'E']) {
        return signed(rest);
    }
    let rest = text.trim_start().strip_prefix(['×', 'x', '*', '·'])?.trim_start().strip_prefix("10")?;
    if let Some(rest) = rest.strip_prefix('^') {
        return signed(rest);
    }
    let (raised, rest) = span(rest, |letter| letter == '⁻' || RAISED.contains(&letter));
    let plain = |letter| {
        RAISED.iter().position(|&own| own == letter).map_or('-', |digit| char::from(b'0' + digit as u8))
    };
    Some((raised.chars().map(plain).collect::<String>().parse().ok()?, rest))
}

/// A minus may stand apart from its number, unless it starts a line, where it is a bullet.
fn figure(text: &str, grouped: bool, line_start: bool) -> Option<(Figure, &str)> {
    let (sign, rest) = match text.strip_prefix('-') {
        Some(rest) if line_start => ("-", rest),
        Some(rest) => ("-", rest.trim_start_matches(' ')),
        None => ("", text),
    };
    let (whole, mut rest) = digits(rest);
    let mut whole = whole.to_owned();
    while let Some((group, after)) =
        rest.strip_prefix(',').map(digits).filter(|(group, _)| grouped && group.len() == 3)
    {
        (whole, rest) = (whole + group, after);
    }
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), digits);
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let (power, rest) = power(rest).unwrap_or((0, rest));
    let last = power.saturating_sub(fraction.len() as i32);
    let value = decimal::parse(&format!("{sign}{whole}{fraction}e{last}"))?;
    Some((Figure { value, unit: decimal::scaled(1, last) }, rest))
}
