//! The names of the text formats.

use serde::{Deserialize, Serialize};

macro_rules! formats {
    ($($format:ident $name:literal,)*) => {
        /// A text format that this crate reads and writes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Format { $(#[serde(rename = $name)] $format,)* }

        #[doc(hidden)]
        impl Format {
            pub const ALL: &[Self] = &[$(Self::$format,)*];
            pub const NAMES: &[&str] = &[$($name,)*];
        }
    };
}

formats! {
    Grid "grid",
    Drawing "drawing",
    Mms "mms",
    Movingai "movingai",
    Hdu1728 "hdu1728",
    Poj2049 "poj2049",
    LuoguP1649 "luogu-p1649",
    Boj6087 "boj6087",
    Cf793b "cf793b",
    Cses1193 "cses1193",
    Hdu1242 "hdu1242",
    Hdu1429 "hdu1429",
    LuoguP4011 "luogu-p4011",
    Aoc2024Day16 "aoc2024-16",
}

/// The formats that do not belong to a problem.
pub const PLAIN_FORMATS: &[&str] = Format::NAMES.split_at(Format::Hdu1728 as usize).0;

#[doc(hidden)]
impl Format {
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }
}
