//! The formats and the judge problems by name, so that a maze or an error can say which it is about.

use serde::{Deserialize, Serialize};

macro_rules! names {
    ($($(#[$attribute:meta])* $problem:ident,)*) => {
        /// A text format that this crate reads and writes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Format { Grid, Drawing, Mms, Movingai, $($(#[$attribute])* $problem,)* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        pub enum Problem { $($(#[$attribute])* $problem,)* }

        impl Problem {
            pub const ALL: &[Self] = &[$(Self::$problem,)*];

            pub fn format(self) -> Format {
                match self { $(Self::$problem => Format::$problem,)* }
            }
        }
    };
}

// Links store a position in this list, so it only ever grows at the end.
names! {
    Hdu1728,
    Poj2049,
    LuoguP1649,
    Boj6087,
    Cf793b,
    Cses1193,
    Hdu1242,
    Hdu1429,
    LuoguP4011,
    #[serde(rename = "aoc2024-16")]
    Aoc2024Day16,
}

impl Problem {
    pub fn y_runs_up(self) -> bool {
        self == Self::Poj2049
    }

    pub fn row_comes_first(self) -> bool {
        self == Self::LuoguP4011
    }
}

#[doc(hidden)]
impl Format {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Grid, Self::Drawing, Self::Mms, Self::Movingai]
            .into_iter()
            .chain(Problem::ALL.iter().map(|problem| problem.format()))
    }

    pub fn problem(self) -> Option<Problem> {
        Problem::ALL.iter().copied().find(|problem| problem.format() == self)
    }
}
