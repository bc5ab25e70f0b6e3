//! Decimal numbers, exactly.

use lexical_parse_float::FromLexical;

/// The `f64` nearest to `text`. The standard library's parser would add 10 kB of tables to the first load.
pub fn parse(text: &str) -> Option<f64> {
    f64::from_lexical(text.as_bytes()).ok()
}

/// The `f64` nearest to `digits` × 10^`power`.
pub fn scaled(digits: i64, power: i32) -> f64 {
    if digits.unsigned_abs() > 1 << 53 || power.unsigned_abs() > 22 {
        return parse(&format!("{digits}e{power}")).unwrap_or(0.0);
    }
    // Both parts are exact, so there is only one rounding.
    let unit = (0..power.abs()).fold(1.0, |unit, _| unit * 10.0);
    if power < 0 { digits as f64 / unit } else { digits as f64 * unit }
}

/// A finite `value` to `count` significant digits, 15 at most: those digits, and their power of ten.
pub fn split(value: f64, count: i32) -> (i64, i32) {
    let power = (libm::log10(value.abs()).floor().clamp(-290.0, 308.0) as i32) + 1 - count;
    ((value / scaled(1, power)).round() as i64, power)
}

/// `value` to `count` significant digits.
pub fn round_to(value: f64, count: i32) -> f64 {
    let (digits, power) = split(value, count);
    if value.is_finite() { scaled(digits, power) } else { value }
}

#[cfg(test)]
mod tests {
    use super::scaled;

    #[test]
    fn scaled_digits_are_what_the_standard_library_reads() {
        for digits in [0, 1, -3, 85, 123_456_789_012_345, 1 << 53, (1 << 53) + 1, i64::MAX] {
            for power in (-30..=30).chain([i32::MIN, i32::MAX]) {
                assert_eq!(Ok(scaled(digits, power)), format!("{digits}e{power}").parse());
            }
        }
    }
}
