//! Reads a decimal number. `str::parse` would add 13 kB to the library's download, to round numbers of any length.

/// Accepts what `str::parse::<f64>` does. The value is the same for up to 15 digits and an exponent of up to 22 from
/// the last digit. Beyond that, its last bits may differ.
pub fn parse(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    for (name, value) in [("inf", f64::INFINITY), ("infinity", f64::INFINITY), ("nan", f64::NAN)] {
        if unsigned.eq_ignore_ascii_case(name) {
            return Some(sign * value);
        }
    }
    let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    // Zeros at the end would make a whole number such as 3.000000000000000000e+00 inexact.
    let fraction = fraction.trim_end_matches('0');
    let (mut value, mut exponent) =
        (0.0, exponent.parse::<i64>().ok()?.saturating_sub(fraction.len() as i64));
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = digit.to_digit(10)?;
        if value < 1e20 {
            value = value * 10.0 + f64::from(digit);
        } else {
            exponent = exponent.saturating_add(1);
        }
    }
    let scale = 10f64.powi(exponent.unsigned_abs().min(999) as i32);
    Some(sign * if exponent < 0 || value == 0.0 { value / scale } else { value * scale })
}
