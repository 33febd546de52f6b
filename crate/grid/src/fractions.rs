//! Prices with fractions. They are multiplied by a common denominator, so that searches still add whole numbers.

use crate::GridError;
use crate::limits::{MAX_DENOMINATOR, MAX_NUMBER};

/// The product, if it is whole. The tolerance covers the rounding errors of floats.
#[inline(always)]
pub fn times(price: f64, denominator: u32) -> Option<u32> {
    let product = price * f64::from(denominator);
    let whole = (product + 0.5) as u32;
    ((product - f64::from(whole)).abs() <= 1e-5).then_some(whole)
}

/// The smallest multiple of `denominator` that also suits `price`, and the price times that multiple.
pub fn with_common_denominator(price: f64, denominator: u32) -> Result<(u32, u32), GridError> {
    let mut common = denominator;
    while common <= MAX_DENOMINATOR {
        if let Some(numerator) = times(price, common) {
            return Ok((common, checked(numerator.into(), common)?));
        }
        common += denominator;
    }
    Err(GridError::Fraction { price })
}

/// Checks the numerator of a price.
pub fn checked(numerator: u64, denominator: u32) -> Result<u32, GridError> {
    if numerator > MAX_NUMBER.into() {
        return Err(GridError::PriceBesideFractions { most: (MAX_NUMBER / denominator).into() });
    }
    Ok(numerator as u32)
}
