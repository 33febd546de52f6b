//! Says how to read each of the solver's types, such as a point or a legend, from a JavaScript value.

use crate::{Fallible, FromJsInput, JsInput};
use mazelab_formats::Hints;
use mazelab_formats::puzzle::{Comparison, Finding, Origin};
use mazelab_grid::legend::Legend;
use mazelab_grid::limits::MAX_NUMBER;
use mazelab_grid::{Allowed, Heading, Point};
use mazelab_search::generate::{Generator, Recipe};
use mazelab_search::rules::Measure;
use mazelab_search::{Algorithm, Heuristic};

/// For enums that JavaScript gives as a string, such as `"north"`.
macro_rules! read_by_name {
    ($($choice:ty)*) => {
        $(impl FromJsInput for $choice {
            fn from_input(input: &JsInput) -> Fallible<Self> {
                input.one_of(Self::ALL.iter().copied())
            }
        })*
    };
}

read_by_name!(Algorithm Generator Heading Heuristic);

impl FromJsInput for Measure {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        input.one_of(Self::MINIMIZED.into_iter())
    }
}

impl FromJsInput for Point {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        // The caller may mean a third number as a floor, so it must not be ignored.
        if input.entries().is_ok_and(|entries| entries.count() > 2) {
            return Err(input.invalid_value(Allowed::Point));
        }
        Ok(input.pair::<u32>(Allowed::Point)?.into())
    }
}

impl FromJsInput for Origin {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        let mut far_goal = None;
        input.for_each_non_null(&mut |field| {
            if field.name == "farGoal" {
                far_goal = Some(field.pair(Allowed::Pair)?);
            }
            Ok(())
        })?;
        Ok(Self {
            problem: input.get("problem").read()?,
            corner: input.get("corner").pair(Allowed::Pair)?,
            file: input.get("file").read()?,
            row_first: input.get("rowFirst").read::<Option<bool>>()?.unwrap_or(false),
            far_goal,
            case: input.get("case").read()?,
        })
    }
}

impl FromJsInput for Finding {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        Ok(Self {
            output: input.get("output").read()?,
            mistake: input.get("mistake").read::<Option<_>>()?.unwrap_or_default(),
            evidence: input.get("evidence").pair(Allowed::Pair).unwrap_or_default(),
            cell: input.get("cell").read()?,
        })
    }
}

impl FromJsInput for Comparison {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        Ok(Self {
            algorithm: input.get("algorithm").read()?,
            heuristic: input.get("heuristic").read()?,
            weight: input.get("weight").read()?,
            offsets: input.get("offsets").pair(Allowed::Pair)?,
        })
    }
}

impl FromJsInput for Recipe {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        Ok(Self {
            generator: input.get("generator").read()?,
            width: input.get("width").read()?,
            height: input.get("height").read()?,
            seed: input.get("seed").read()?,
            loops: input.get("loops").read()?,
            doors: input.get("doors").read()?,
            density: input.get("density").read()?,
        })
    }
}

impl FromJsInput for Legend {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        read_legend(input, &mut |_| Ok(None))
    }
}

/// `number_for` is offered each entry, and may return the number to store for it.
pub fn read_legend(
    input: &JsInput,
    number_for: &mut dyn FnMut(&JsInput) -> Fallible<Option<u32>>,
) -> Fallible<Legend> {
    let mut entries = Vec::new();
    input.for_each_non_null(&mut |entry| {
        let number = || entry.integer_in_range(0.0, MAX_NUMBER.into()).map(|price| price as u32);
        let meaning = entry
            .read()
            .or_else(|_| number_for(entry)?.map_or_else(number, Ok).map(|number| number.to_string()))?;
        entries.push((entry.name.to_owned(), meaning));
        Ok(())
    })?;
    Ok(Legend::of(&entries)?)
}

impl FromJsInput for Hints {
    fn from_input(input: &JsInput) -> Fallible<Self> {
        Ok(Self {
            legend: input.get("legend").read::<Option<_>>()?.unwrap_or_default(),
            layer: input.get("layer").read()?,
            allows_unknown_symbols: input.get("isDraft").read::<Option<_>>()?.unwrap_or(false),
        })
    }
}
