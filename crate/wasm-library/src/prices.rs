//! Reads the prices of a question, which in the library may have fractions.

use mazelab_grid::limits::MAX_NUMBER;
use mazelab_grid::{Allowed, fractions};
use mazelab_search::rules::Rule;
use mazelab_search::{Question, SearchError};
use mazelab_wasm_common::{Fallible, JsInput};

/// Checks a price, and returns it if it is not whole.
pub fn fractional_price(input: &JsInput) -> Fallible<Option<f64>> {
    let price = input.read::<Option<f64>>().unwrap_or(Some(-1.0));
    if price.is_some_and(|price| !(0.0..=MAX_NUMBER.into()).contains(&price)) {
        return Err(input.invalid_value(Allowed::Decimal { least: 0.0, most: MAX_NUMBER.into() }));
    }
    Ok(price.filter(|price| price.fract() != 0.0))
}

/// The prices in a question that have fractions. They are stored last, when their common denominator is known.
#[derive(Default)]
pub struct Fractions {
    pub turn: Option<f64>,
    pub door: Option<f64>,
    /// The price of each jump in the table.
    jumps: Vec<f64>,
}

impl Fractions {
    /// Reads a table of jumps with a fraction among its prices. Returns false for any other value.
    pub fn read_jumps(&mut self, question: &mut Question, field: &JsInput) -> Fallible<bool> {
        let (mut table, mut prices, mut has_fraction) = (Vec::new(), Vec::new(), false);
        for jump in field.entries().into_iter().flatten() {
            let numbers = jump.read::<Vec<f64>>().unwrap_or_default();
            let (dx, dy, price) = match numbers[..] {
                [dx, dy] => (dx, dy, 1.0),
                [dx, dy, price] => (dx, dy, price),
                _ => return Ok(false),
            };
            if dx.fract() != 0.0 || dy.fract() != 0.0 || price < 0.0 {
                return Ok(false);
            }
            table.extend([dx as i32, dy as i32, 1]);
            prices.push(price);
            has_fraction |= price.fract() != 0.0;
        }
        if has_fraction {
            question.settings.set(Rule::Moves, &table)?;
            self.jumps = prices;
        }
        Ok(has_fraction)
    }

    pub fn store(self, question: &mut Question) -> Result<(), SearchError> {
        if self.turn.or(self.door).is_none() && self.jumps.is_empty() {
            return Ok(());
        }
        let mut table = question.settings.get(Rule::Moves).to_vec();
        let mut prices = vec![
            self.turn.unwrap_or(question.turn_cost.into()),
            self.door.unwrap_or(question.door_cost.into()),
        ];
        for (index, [.., price]) in table.as_chunks::<3>().0.iter().enumerate() {
            prices.push(self.jumps.get(index).copied().unwrap_or((*price).into()));
        }
        for &price in &prices {
            question.denominator = fractions::with_common_denominator(price, question.denominator)?.0;
        }
        for (index, &price) in prices.iter().enumerate() {
            let numerator = fractions::with_common_denominator(price, question.denominator)?.1;
            match index {
                0 => question.turn_cost = numerator,
                1 => question.door_cost = numerator,
                _ => table[3 * (index - 2) + 2] = numerator as i32,
            }
        }
        if prices.len() > 2 { question.settings.set(Rule::Moves, &table) } else { Ok(()) }
    }
}
