//! One number, as people write it.

use super::quote;
use crate::guard::checkpoint;
use crate::{Error, Nat, Result};

/// Reads `12`, `12.0`, `1_200`, `*12`, `0b1100`, `0xc`, `1100₂` or a tally such as `|||`.
pub(super) fn number(token: &str) -> Result<Nat> {
    checkpoint(8);
    let refuse = |reason: &str| Err(Error::invalid(format!("{} {reason}", quote(token))));
    if let Some(magnitude) = token.strip_prefix('-')
        && magnitude.starts_with(|c: char| c.is_ascii_digit())
    {
        return Err(Error::invalid(format!("{token:.130} is negative; counts are 0 or more")));
    }
    refuse_range(token)?;
    if is_tally(token) {
        return Ok((token.chars().count() as u64).into());
    }
    let bare = token.strip_prefix(['*', '∗']).unwrap_or(token);
    if let Some((digits, base)) = with_base(bare) {
        return Nat::from_digits(&digits.replace('_', ""), base)
            .unwrap_or_else(|| refuse(&format!("is not a number in base {base}")));
    }
    let (whole, fraction) = bare.split_once('.').unwrap_or((bare, ""));
    let grouped = whole.contains('_') && whole.split('_').skip(1).all(|group| group.len() == 3);
    let digits = if grouped { &whole.replace('_', "") } else { whole };
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    match Nat::from_digits(digits, 10).filter(|_| is_digits(fraction)) {
        None if bare.contains(['e', 'E']) && bare.parse::<f64>().is_ok() => {
            refuse("is in scientific notation, which may be rounded; write out every digit")
        }
        None if bare.parse::<f64>().is_ok_and(f64::is_finite) => refuse("is not a whole number"),
        None => refuse("is not a number"),
        Some(_) if fraction.len() == 3 && whole.len() <= 3 && whole != "0" => refuse(&format!(
            "is ambiguous (is the point a decimal one, or is it {whole}{fraction}?)"
        )),
        Some(_) if fraction.contains(|digit| digit != '0') => refuse("is not a whole number"),
        Some(_) if digits.len() > 1 && digits.starts_with('0') => refuse(
            "is ambiguous: it starts with 0. Write binary as 0b101, and thousands without a gap",
        ),
        Some(number) => number,
    }
}

/// The signs that stand between the two ends of a range.
pub(super) const RANGE_SIGNS: [&str; 9] = ["...", "..=", "..", "…", "-", ":", "~", "to", "through"];

/// Refuses two numbers that are joined as in `1-3`, `1..3` or `1 to 3`.
pub(crate) fn refuse_range(text: &str) -> Result<()> {
    let is_digit = |c: char| c.is_ascii_digit();
    let sign = text.trim_matches(is_digit);
    let has_both_ends = text.starts_with(is_digit) && text.ends_with(is_digit);
    if has_both_ends && RANGE_SIGNS.contains(&sign.trim()) { Err(range(text)) } else { Ok(()) }
}

pub(super) fn range(text: &str) -> Error {
    Error::invalid(format!("{} may be a range, which is not read; write every number", quote(text)))
}

pub(super) fn is_tally(token: &str) -> bool {
    !token.is_empty() && token.chars().all(|mark| matches!(mark, '|' | '●' | '•'))
}

fn with_base(token: &str) -> Option<(&str, u32)> {
    let digits = token.trim_end_matches(|c| ('₀'..='₉').contains(&c));
    if digits.len() < token.len() {
        let push = |base: u32, c: char| base.checked_mul(10)?.checked_add(c as u32 - '₀' as u32);
        let base = token[digits.len()..].chars().try_fold(0, push)?;
        return (2..=36).contains(&base).then_some((digits, base));
    }
    let base = match token.get(..2)? {
        "0b" | "0B" => 2,
        "0o" | "0O" => 8,
        "0x" | "0X" => 16,
        _ => return None,
    };
    Some((&token[2..], base))
}
