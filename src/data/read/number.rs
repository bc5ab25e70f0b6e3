//! Numbers as people write them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Point,
    Comma,
}

impl Mark {
    pub fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }
}

/// What a number's spelling says about the decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Plain,
    /// It is a number only if this is the decimal mark: `1.5` and `1,234,567` both need a point.
    Needs(Mark),
    /// This mark stands before three digits, as in `1,234`. The value takes it for the decimal mark.
    Either(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    pub spelling: Spelling,
}

const CURRENCIES: [&str; 26] = [
    "$", "€", "£", "¥", "₩", "₹", "₽", "₺", "￦", "￥", "US$", "R$", "A$", "C$", "USD", "EUR", "GBP", "CHF",
    "KRW", "JPY", "Rs.", "kr", "zł", "원", "円", "元",
];

impl Number {
    pub fn plain(value: f64) -> Self {
        Self { value, spelling: Spelling::Plain }
    }

    #[inline(always)]
    pub fn parse(text: &str) -> Option<Self> {
        // The longest `f64`, written out, has under 400 digits.
        let longer = || (text.len() < 400).then(|| Self::dressed(text).or_else(|| Self::wide(text)))?;
        Self::short(text.as_bytes()).or_else(longer)
    }

    /// In the full-width forms that East Asian keyboards type: １２．５.
    fn wide(text: &str) -> Option<Self> {
        let narrow = |letter: char| match letter {
            '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
            _ => letter,
        };
        let typed = !text.is_ascii() && text.contains(|letter| narrow(letter) != letter);
        typed.then(|| Self::dressed(&text.chars().map(narrow).collect::<String>()))?
    }

    /// The usual case, quickly: a minus, up to 15 digits and one mark. The digits and the power of ten
    /// are both exact in an `f64`, so their quotient is correctly rounded.
    #[inline(always)]
    fn short(text: &[u8]) -> Option<Self> {
        let (sign, text) = if let [b'-', rest @ ..] = text { (-1.0, rest) } else { (1.0, text) };
        if text.len() > 15 || !text.last()?.is_ascii_digit() {
            return None;
        }
        let (mut digits, mut scale, mut mark) = (0i64, 1i64, None);
        for (at, &byte) in text.iter().enumerate() {
            if byte.is_ascii_digit() {
                digits = digits * 10 + i64::from(byte - b'0');
                scale *= if mark.is_some() { 10 } else { 1 };
            } else if mark.replace((at, as_mark(byte.into())?)).is_some() {
                return None;
            }
        }
        let spelling = match mark {
            None => Spelling::Plain,
            Some((1..=3, mark)) if scale == 1000 && text[0] != b'0' => Spelling::Either(mark),
            Some((_, mark)) => Spelling::Needs(mark),
        };
        Some(Self { value: sign * digits as f64 / scale as f64, spelling })
    }

    /// With a sign, a currency, a percent sign or an accountant's brackets round it.
    fn dressed(text: &str) -> Option<Self> {
        let first = text.bytes().position(|byte| byte.is_ascii_digit())?;
        let last = text.bytes().rposition(|byte| byte.is_ascii_digit())?;
        let (before, after) = (&text[..first], &text[last + 1..]);
        let bare_mark = before.ends_with(['.', ',']) && !before.ends_with("Rs.");
        let (from, to) = (first - usize::from(bare_mark), last + 1 + usize::from(after.starts_with('.')));
        let (mut signs, mut negative, mut brackets, mut percent) = (0, false, [0, 0], false);
        for (side, mut rest) in [&text[..from], &text[to..]].into_iter().enumerate() {
            while let Some(letter) = rest.chars().next() {
                let mut length = letter.len_utf8();
                match (letter, side) {
                    ('-' | '−' | '–' | '‐' | '‑', 0) => (signs, negative) = (signs + 1, true),
                    ('-', 1) if after.starts_with('-') => (signs, negative) = (signs + 1, true),
                    ('+', 0) => signs += 1,
                    ('(', 0) | (')', 1) => brackets[side] += 1,
                    ('%', 1) if !percent => percent = true,
                    // Spreadsheets keep a number as text behind an apostrophe, or as ="12".
                    ('=', 0) | ('\'' | '"', _) if text.starts_with(['\'', '=']) => {}
                    _ if letter.is_whitespace() && !letter.is_control() => {}
                    _ => length = CURRENCIES.iter().find(|sign| rest.starts_with(**sign))?.len(),
                }
                rest = &rest[length..];
            }
        }
        if brackets[0] != brackets[1] || signs + brackets[0] > 1 {
            return None;
        }
        let mut number = Self::unsigned(&text[from..to])?;
        number.value *= if negative || brackets[0] > 0 { -1.0 } else { 1.0 };
        Some(number)
    }

    /// Digits in groups, a decimal mark and an exponent.
    fn unsigned(text: &str) -> Option<Self> {
        let (digits, power) = match text.split_once(['e', 'E']) {
            Some((digits, power)) => (digits, Some(power.replace('−', "-").parse::<i16>().ok()?)),
            None => (text, None),
        };
        let last = digits.char_indices().rev().find_map(|(at, letter)| Some((at, as_mark(letter)?)));
        let (whole, fraction, spelling) = match last {
            None => (digits, "", Spelling::Plain),
            Some((at, mark)) if digits[..at].contains(&digits[at..=at]) => {
                (digits, "", Spelling::Needs(mark.other()))
            }
            Some((at, mark)) => (&digits[..at], &digits[at + 1..], Spelling::Needs(mark)),
        };
        if power.is_none()
            && let Some(number) = Self::short(digits.as_bytes())
        {
            return Some(number);
        }
        if !is_grouped(whole) || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let value: f64 = match text.parse() {
            Ok(value) => value,
            _ => {
                let whole: String = whole.chars().filter(char::is_ascii_digit).collect();
                format!("{whole}.{fraction}e{}", power.unwrap_or(0)).parse().ok()?
            }
        };
        value.is_finite().then_some(Self { value, spelling })
    }

    /// The value where `mark` is the decimal mark.
    #[inline(always)]
    pub fn under(self, mark: Mark) -> f64 {
        if self.spelling == Spelling::Either(mark.other()) {
            (self.value * 1000.0).round()
        } else {
            self.value
        }
    }
}

#[inline(always)]
fn as_mark(letter: char) -> Option<Mark> {
    match letter {
        '.' => Some(Mark::Point),
        ',' => Some(Mark::Comma),
        _ => None,
    }
}

/// Digits alone, or in threes between separators of one kind, or as India has them: 12,34,567.
fn is_grouped(whole: &str) -> bool {
    let Some(separator) = whole.chars().find(|letter| !letter.is_ascii_digit()) else { return true };
    let sized = |group: &str, least: usize, most: usize| {
        (least..=most).contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut groups = whole.split(separator);
    ",.'’ \u{a0}\u{202f}\u{2009}".contains(separator)
        && !whole.starts_with('0')
        && groups.next().is_some_and(|group| sized(group, 1, 3))
        && groups.next_back().is_some_and(|group| sized(group, 3, 3))
        && (groups.clone().all(|group| sized(group, 3, 3))
            || (separator == ',' && groups.all(|group| sized(group, 2, 2))))
}
