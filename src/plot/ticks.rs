//! Round numbers along an axis. They are kept as whole digits and a power of ten, so none has a tail of rounding.

use crate::decimal::{scaled, split};
use crate::model::superscript;

/// The ticks from `low` to `high`, no more than about `most` of them. `whole` rules out fractions.
pub fn ticks(low: f64, high: f64, most: f64, whole: bool) -> Vec<(f64, String)> {
    let rough = ((high - low) / most.clamp(1.5, 12.0)).max(if whole { 1.0 } else { 0.0 });
    if !rough.is_normal() || low.abs().max(high.abs()) > 1e14 * rough {
        return Vec::new();
    }
    let power = libm::log10(rough).floor() as i32;
    let unit = scaled(1, power);
    let (digit, power) = [1, 2, 5]
        .into_iter()
        .find(|&digit| f64::from(digit) * unit >= rough)
        .map_or((1, power + 1), |digit| (digit, power));
    let stride = f64::from(digit) * scaled(1, power);
    let (first, last) = ((low / stride - 1e-9).ceil() as i64, (high / stride + 1e-9).floor() as i64);
    let largest = first.abs().max(last.abs()) * i64::from(digit);
    (first..=last)
        .map(|index| (index as f64 * stride, decimal(index * i64::from(digit), power, largest)))
        .collect()
}

/// A positive number to two digits.
pub fn rounded(value: f64) -> String {
    let (digits, power) = split(value, 2);
    decimal(digits, power, digits)
}

pub fn power_of_ten(power: i64) -> String {
    if (-2..=4).contains(&power) { decimal(1, power as i32, 1) } else { format!("10{}", superscript(power)) }
}

/// digits × 10^power. All ticks of an axis take the form that suits the one with `largest` digits.
fn decimal(digits: i64, power: i32, largest: i64) -> String {
    if digits == 0 {
        return "0".to_owned();
    }
    let magnitude = largest.max(1).ilog10() as i32 + power;
    if !(-4..=6).contains(&magnitude) {
        return format!(
            "{}×10{}",
            decimal(digits, power - magnitude, largest),
            superscript(magnitude.into())
        );
    }
    let places = (-power).max(0) as usize;
    let figures = format!(
        "{:0>width$}{}",
        digits.unsigned_abs(),
        "0".repeat(power.max(0) as usize),
        width = places + 1
    );
    let mut text = String::from(if digits < 0 { "−" } else { "" });
    for (index, figure) in figures.chars().enumerate() {
        match (figures.len() - index).checked_sub(places) {
            Some(0) => text.push('.'),
            Some(left) if index > 0 && left % 3 == 0 => text.push(','),
            _ => {}
        }
        text.push(figure);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(low: f64, high: f64) -> Vec<String> {
        ticks(low, high, 5.0, false).into_iter().map(|tick| tick.1).collect()
    }

    #[test]
    fn ticks_are_round_numbers_with_real_minus_signs() {
        assert_eq!(labels(-0.11, 0.35), ["−0.1", "0", "0.1", "0.2", "0.3"]);
        assert_eq!(labels(0.0, 16_000.0), ["0", "5,000", "10,000", "15,000"]);
        assert_eq!(
            labels(340_412.0, 340_412.5),
            ["340,412.0", "340,412.1", "340,412.2", "340,412.3", "340,412.4", "340,412.5"]
        );
        assert_eq!(labels(0.0, 1.6e10), ["0", "0.5×10¹⁰", "1.0×10¹⁰", "1.5×10¹⁰"]);
        assert_eq!(labels(1e-7, 3e-7), ["1.0×10⁻⁷", "1.5×10⁻⁷", "2.0×10⁻⁷", "2.5×10⁻⁷", "3.0×10⁻⁷"]);
    }

    #[test]
    fn a_range_with_no_round_numbers_has_no_ticks() {
        for (low, high) in
            [(1.0, 1.0), (f64::NAN, 1.0), (0.0, f64::INFINITY), (-f64::MAX, f64::MAX), (1e20, 1e20 + 16384.0)]
        {
            assert!(labels(low, high).is_empty());
        }
    }
}
