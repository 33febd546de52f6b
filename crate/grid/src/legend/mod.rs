//! What the symbols of a text grid, or the tiles of a game, mean.

mod meaning;
mod symbol;
mod tiles;

pub use meaning::{Ground, Meaning, Role, place, spell};
pub use symbol::{Symbol, Symbols, is_separator, named_cell};

use crate::{Feature, GridError, LegendFlaw, MarkKind, excerpt};
use meaning::WAYS;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub symbols: Symbols,
    /// Of the first symbol.
    pub ground: Ground,
    pub role: Role,
}

#[derive(Clone, Debug, Default)]
pub struct Legend {
    pub entries: Vec<Entry>,
}

impl Legend {
    /// From symbols and their meanings as someone types them. A symbol may go by its name, as `space`,
    /// `true` and `inf` do.
    pub fn of(entries: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Self, GridError> {
        let mut legend = Self::default();
        for (name, meaning) in entries.iter().map(|(name, meaning)| (name.as_ref(), meaning.as_ref())) {
            let named = if name == "space" { Some(' ') } else { named_cell(name) };
            let symbols = Symbols::parse(&named.map_or(name.into(), String::from)).ok_or(LegendFlaw::Symbol);
            symbols.and_then(|symbols| legend.add(symbols, &meaning.to_lowercase())).map_err(|flaw| {
                GridError::Legend {
                    flaw,
                    found: excerpt(if flaw == LegendFlaw::Meaning { meaning } else { name }),
                }
            })?;
        }
        Ok(legend)
    }

    /// Whether it gives a meaning to something that otherwise parts cells, a space aside.
    pub fn has_separator(&self) -> bool {
        self.entries
            .iter()
            .filter_map(|entry| entry.symbols.first.character())
            .any(|mark| mark != ' ' && is_separator(mark))
    }

    /// The n-th symbol that is a key opens the n-th that is a lock, unless letters say otherwise.
    pub fn add(&mut self, symbols: Symbols, meaning: &str) -> Result<(), LegendFlaw> {
        if self
            .entries
            .iter()
            .any(|other| other.symbols.first <= symbols.last && symbols.first <= other.symbols.last)
        {
            return Err(LegendFlaw::Repeated);
        }
        let words: Vec<_> = meaning.split_whitespace().collect();
        let (role, words) = match words.split_first() {
            Some((&"start", rest)) => (Role::Start, rest),
            Some((&"goal", rest)) => (Role::Goal, rest),
            Some((&"ends", rest)) => (Role::Ends, rest),
            _ => (Role::None, &words[..]),
        };
        let next = |first: Ground| {
            let earlier = self.entries.iter().filter(|entry| entry.ground.is_same_kind(first));
            first.plus(earlier.map(|entry| entry.symbols.count()).sum())
        };
        let letter = |name: &str| match name.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Ok(u32::from(letter.to_ascii_lowercase() - b'a')),
            _ => Err(LegendFlaw::Meaning),
        };
        let ground = match words {
            [] if role != Role::None => Ground::Open,
            ["open"] => Ground::Open,
            ["wall"] if role == Role::None => Ground::Wall,
            ["key"] => next(Ground::Key(0)),
            ["lock"] => next(Ground::Lock(0)),
            ["portal"] => next(Ground::Mark(MarkKind::Portal, 0)),
            ["key", name] => Ground::Key(letter(name)?),
            ["lock", name] => Ground::Lock(letter(name)?),
            ["portal", name] => Ground::Mark(MarkKind::Portal, letter(name)?),
            ["rubble"] => Ground::Mark(MarkKind::Rubble, 0),
            ["fire"] => Ground::Mark(MarkKind::Fire, 0),
            ["refill"] => Ground::Mark(MarkKind::Refill, 0),
            ["arrow", way] => {
                let index = WAYS.iter().position(|name| name == way);
                Ground::Mark(MarkKind::Arrow, index.ok_or(LegendFlaw::Meaning)? as u32)
            }
            ["price" | "height"] if symbols.first.is_number() => {
                Ground::Number(symbols.first.0.try_into().or(Err(LegendFlaw::Meaning))?)
            }
            ["price" | "height", number] | [number] => {
                Ground::Number(number.parse().or(Err(LegendFlaw::Meaning))?)
            }
            _ => return Err(LegendFlaw::Meaning),
        };
        if ground.rank().is_some_and(|(rank, length)| rank.saturating_add(symbols.count()) > length) {
            return Err(LegendFlaw::TooMany);
        }
        self.entries.push(Entry { symbols, ground, role });
        Ok(())
    }

    #[inline(always)]
    pub fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        let entry = self.entries.iter().find(|entry| entry.symbols.contains(symbol))?;
        Some((entry.ground.plus((symbol.0 - entry.symbols.first.0) as u32), entry.role))
    }

    /// Of a symbol that it has.
    #[inline(always)]
    pub fn ground(&self, symbol: Symbol) -> Ground {
        self.meaning(symbol).map_or(Ground::Open, |(ground, _)| ground)
    }

    /// A letter that has no meaning of its own is read in the other case.
    #[inline(always)]
    pub fn known(&self, symbol: Symbol) -> Option<Symbol> {
        let has = |symbol: &Symbol| self.entries.iter().any(|entry| entry.symbols.contains(*symbol));
        Some(symbol).filter(has).or_else(|| symbol.in_other_case().filter(has))
    }

    pub fn symbol(&self, ground: Ground, role: Role) -> Option<Symbol> {
        let find = |ground: Ground| {
            self.entries.iter().filter(|entry| entry.role == role).find_map(|entry| {
                let places = match (ground.rank(), entry.ground.rank()) {
                    (Some((rank, _)), Some((first, _))) => rank.checked_sub(first)?,
                    _ => 0,
                };
                (places < entry.symbols.count() && entry.ground.plus(places) == ground)
                    .then(|| entry.symbols.nth(places))
            })
        };
        find(ground).or_else(|| find(Ground::Number(1)).filter(|_| ground == Ground::Open))
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.entries
            .iter()
            .any(|entry| entry.role == role || (entry.role == Role::Ends && role != Role::None))
    }

    pub fn has_kind(&self, ground: Ground) -> bool {
        self.entries.iter().any(|entry| entry.ground.is_same_kind(ground))
    }

    /// Whether some symbol takes more than one character, so that cells need spaces between them.
    pub fn is_wide(&self) -> bool {
        self.entries
            .iter()
            .any(|entry| entry.symbols.first.character().and(entry.symbols.last.character()).is_none())
    }

    pub fn features(&self) -> Vec<Feature> {
        let features = self.entries.iter().flat_map(|entry| match entry.ground {
            Ground::Open => &[][..],
            Ground::Wall => &[Feature::Blocks],
            Ground::Number(first) if first > 0 && first + entry.symbols.count() <= 10 => &[Feature::Terrain],
            Ground::Number(_) => &[Feature::Terrain, Feature::Numbers],
            Ground::Key(_) => &[Feature::Keys],
            Ground::Lock(_) => &[Feature::LockedCells],
            Ground::Mark(..) => &[Feature::Marks],
        });
        features.copied().collect()
    }

    /// For an error message.
    pub fn listed(&self) -> String {
        self.entries.iter().map(|entry| entry.symbols.to_string()).collect::<Vec<_>>().join(" ")
    }
}
