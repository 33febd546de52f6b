//! Reads the solver's types from JavaScript arguments.

use crate::{Fallible, Field, FromField};
use mazelab_formats::Hints;
use mazelab_formats::puzzle::{Comparison, Finding, Origin};
use mazelab_grid::legend::Legend;
use mazelab_grid::limits::MAX_NUMBER;
use mazelab_grid::{Allowed, Heading, Point};
use mazelab_search::generate::{Generator, Recipe};
use mazelab_search::rules::Measure;
use mazelab_search::{Algorithm, Heuristic};

macro_rules! read_by_name {
    ($($choice:ty)*) => {
        $(impl FromField for $choice {
            fn from_field(field: &Field) -> Fallible<Self> {
                field.one_of(Self::ALL.iter().copied())
            }
        })*
    };
}

read_by_name!(Algorithm Generator Heading Heuristic);

impl FromField for Measure {
    fn from_field(field: &Field) -> Fallible<Self> {
        field.one_of(Self::MINIMIZED.into_iter())
    }
}

impl FromField for Point {
    fn from_field(field: &Field) -> Fallible<Self> {
        // The caller may mean a third number as a floor, so it must not be ignored.
        if field.entries().is_ok_and(|entries| entries.count() > 2) {
            return Err(field.invalid_value(Allowed::Point));
        }
        Ok(field.pair::<u32>(Allowed::Point)?.into())
    }
}

impl FromField for Origin {
    fn from_field(field: &Field) -> Fallible<Self> {
        let mut far_goal = None;
        field.for_each_non_null(&mut |field| {
            if field.name == "farGoal" {
                far_goal = Some(field.pair(Allowed::Pair)?);
            }
            Ok(())
        })?;
        Ok(Self {
            problem: field.get("problem").read()?,
            corner: field.get("corner").pair(Allowed::Pair)?,
            file: field.get("file").read()?,
            row_first: field.get("rowFirst").read::<Option<bool>>()?.unwrap_or(false),
            far_goal,
        })
    }
}

impl FromField for Finding {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            output: field.get("output").read()?,
            mistake: field.get("mistake").read::<Option<_>>()?.unwrap_or_default(),
            evidence: field.get("evidence").pair(Allowed::Pair).unwrap_or_default(),
            cell: field.get("cell").read()?,
        })
    }
}

impl FromField for Comparison {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            algorithm: field.get("algorithm").read()?,
            heuristic: field.get("heuristic").read()?,
            weight: field.get("weight").read()?,
            offsets: field.get("offsets").pair(Allowed::Pair)?,
        })
    }
}

impl FromField for Recipe {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            generator: field.get("generator").read()?,
            width: field.get("width").read()?,
            height: field.get("height").read()?,
            seed: field.get("seed").read()?,
            loops: field.get("loops").read()?,
            doors: field.get("doors").read()?,
            density: field.get("density").read()?,
        })
    }
}

impl FromField for Legend {
    fn from_field(field: &Field) -> Fallible<Self> {
        let mut entries = Vec::new();
        field.for_each_non_null(&mut |entry| {
            let price =
                || entry.integer_in_range(0.0, MAX_NUMBER.into()).map(|price| (price as u32).to_string());
            let meaning = entry.read().or_else(|_| price())?;
            entries.push((entry.name.to_owned(), meaning));
            Ok(())
        })?;
        Ok(Self::of(&entries)?)
    }
}

impl FromField for Hints {
    fn from_field(field: &Field) -> Fallible<Self> {
        Ok(Self {
            legend: field.get("legend").read::<Option<_>>()?.unwrap_or_default(),
            layer: field.get("layer").read()?,
            allows_unknown_symbols: field.get("isDraft").read::<Option<_>>()?.unwrap_or(false),
        })
    }
}
