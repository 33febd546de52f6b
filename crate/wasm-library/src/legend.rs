//! Reads a legend whose prices may have fractions.
//!
//! The readers of mazes know only whole numbers. So each such price gets a whole number as a placeholder, and the
//! maze's numbers are rewritten after it has been read.

use crate::prices::fractional_price;
use mazelab_grid::legend::{CellType, Legend, Symbols};
use mazelab_grid::limits::MAX_NUMBER;
use mazelab_grid::{GridError, Maze, fractions};
use mazelab_wasm_common::arguments::read_legend;
use mazelab_wasm_common::{Fallible, JsInput};

/// No maze with fractions may have a price this high.
const FIRST_PLACEHOLDER: u32 = 738_917;

/// The price for each placeholder.
#[derive(Default)]
pub struct FractionalPrices(Vec<f64>);

pub fn read(input: &JsInput) -> Fallible<(Legend, FractionalPrices)> {
    let mut prices = Vec::new();
    if input.is_missing() {
        return Ok(Default::default());
    }
    let legend = read_legend(input, &mut |entry| {
        let Some(price) = fractional_price(entry)? else { return Ok(None) };
        let placeholder = FIRST_PLACEHOLDER + prices.len() as u32;
        // In a range of symbols, each costs one more than the last.
        for offset in
            0..Symbols::parse(entry.name).map_or(1, |symbols| symbols.count()).min(FIRST_PLACEHOLDER)
        {
            prices.push(price + f64::from(offset));
        }
        Ok(Some(placeholder))
    })?;
    // A whole price must not be taken for a placeholder.
    let mut claimed = 0;
    for entry in &legend.entries {
        if let CellType::Number(first) = entry.cell_type {
            let end = (first + entry.symbols.count()).min(FIRST_PLACEHOLDER + prices.len() as u32);
            claimed += end.saturating_sub(first.max(FIRST_PLACEHOLDER));
        }
    }
    if claimed as usize > prices.len() {
        return Err(GridError::PriceBesideFractions { most: f64::from(MAX_NUMBER / 2) }.into());
    }
    Ok((legend, FractionalPrices(prices)))
}

impl FractionalPrices {
    pub fn apply(&self, maze: &mut Maze) -> Result<(), GridError> {
        let mut scale = 1;
        for &price in &self.0 {
            scale = fractions::with_common_denominator(price, scale)?.0;
        }
        if self.0.is_empty() {
            return Ok(());
        }
        maze.rewrite_numbers(scale, &|number| match self
            .0
            .get(number.wrapping_sub(FIRST_PLACEHOLDER) as usize)
        {
            Some(price) => (price * f64::from(scale) + 0.5) as u64,
            None => u64::from(number) * u64::from(scale),
        })
    }
}
