//! Gets and sets the prices of cells, which may have fractions.

use super::{Contents, Maze, Point};
use crate::limits::MAX_NUMBER;
use crate::{Allowed, GridError, fractions};

impl Maze {
    /// The cost of entering a cell, or its height, rounded down. For a blocked cell it is the price that opening
    /// will restore.
    pub fn price(&self, point: Point) -> Option<u32> {
        self.fractional_price(point).map(|price| price as u32)
    }

    /// Sets a price from 0 to 1,000,000. A blocked cell stays blocked.
    pub fn set_price(&mut self, point: Point, price: u32) -> Result<(), GridError> {
        self.set_fractional_price(point, price.into())
    }

    /// Like [`Self::price`], without rounding.
    pub fn fractional_price(&self, point: Point) -> Option<f64> {
        let number = self.contains(point).then(|| self.contents_if_opened(point).number())?;
        Some(f64::from(number) / f64::from(self.price_scale))
    }

    /// Sets a price such as 0.5. All the prices in a maze need a common denominator of at most 1,000, and none times
    /// that denominator may be over 1,000,000. A price that enlarges the denominator rewrites every cell.
    pub fn set_fractional_price(&mut self, point: Point, price: f64) -> Result<(), GridError> {
        if !(0.0..=MAX_NUMBER.into()).contains(&price) {
            let allowed = Allowed::Decimal { least: 0.0, most: MAX_NUMBER.into() };
            return Err(GridError::Invalid { name: "price".into(), entry: 0, allowed });
        }
        if !self.contains(point) {
            return Ok(());
        }
        let number = match fractions::times(price, self.price_scale) {
            Some(number) if number <= MAX_NUMBER => number,
            _ => self.rescale_for(price)?,
        };
        if self.contents_if_opened(point).number() != number {
            let is_blocked = self.square(point).is_blocked();
            self.set_blocked(point, false);
            self.set_contents(point, self.contents(point).with_number(number));
            self.set_blocked(point, is_blocked);
        }
        Ok(())
    }
}

#[doc(hidden)]
impl Maze {
    #[inline(always)]
    pub fn price_scale(&self) -> u32 {
        self.price_scale
    }

    /// Changes to the smallest scale that suits all the cells and `price`, and returns the number for `price`.
    pub fn rescale_for(&mut self, price: f64) -> Result<u32, GridError> {
        let mut divisor = self.price_scale;
        for at in self.points() {
            let mut rest = self.contents_if_opened(at).number() % divisor;
            while rest != 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
        }
        let least = self.price_scale / divisor;
        let (scale, number) = fractions::with_common_denominator(price, least)?;
        if scale != self.price_scale {
            self.rewrite_numbers(scale, &|old| u64::from(old / divisor) * u64::from(scale / least))?;
        }
        Ok(number)
    }

    /// Replaces every stored number, and makes `scale` stand for a price of 1. Changes nothing if it fails.
    pub fn rewrite_numbers(&mut self, scale: u32, rewrite: &dyn Fn(u32) -> u64) -> Result<(), GridError> {
        let rewritten = |old: Contents| {
            Ok::<_, GridError>(old.with_number(fractions::checked(rewrite(old.number()), scale)?))
        };
        let (mut data, mut under_blocks) = (self.data.clone(), self.under_blocks.clone());
        for y in 0..self.height() {
            for at in (0..self.width()).map(|x| Point::new(x, y)) {
                if self.is_open(at) {
                    data.set_contents(at, rewritten(self.contents(at))?);
                }
            }
        }
        for under in &mut under_blocks {
            *under = rewritten(*under)?;
        }
        *self = Self { under_blocks, ..Self::from_data(data).with_price_scale(scale) };
        Ok(())
    }

    pub(super) fn with_price_scale(mut self, scale: u32) -> Self {
        (self.price_scale, self.stats.has_fractions) = (scale, scale > 1);
        self
    }

    pub(super) fn plain_ground(&self) -> Contents {
        Contents::default().with_number(self.price_scale)
    }

    fn contents_if_opened(&self, point: Point) -> Contents {
        if self.is_open(point) {
            return self.contents(point);
        }
        self.under_blocks.get(self.cell(point).index()).copied().unwrap_or(self.plain_ground())
    }
}
