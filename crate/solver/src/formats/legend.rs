//! What the symbols of a text grid mean.

use super::source::{is_separator, named_cell};
use crate::limits::{KEY_KINDS, MAX_NUMBER};
use crate::maze::{Contents, Kind, Mark, MarkKind, Square};
use crate::notice::{Cause, Feature, Flaw, Notice, excerpt};
use std::fmt;

/// A whole number, or one character that is not a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub i32);

const FIRST_CHARACTER: i32 = 1 << 24;
const WAYS: [&str; 4] = ["north", "east", "south", "west"];

impl Symbol {
    #[inline(always)]
    pub fn of_character(character: char) -> Self {
        Self(character.to_digit(10).map_or(FIRST_CHARACTER + character as i32, |digit| digit as i32))
    }

    pub fn of_word(word: &str) -> Option<Self> {
        let mut characters = word.chars();
        match (characters.next()?, characters.next()) {
            (only, None) => Some(Self::of_character(only)),
            _ => word
                .parse()
                .ok()
                .filter(|number: &i32| number.unsigned_abs() < FIRST_CHARACTER as u32)
                .map(Self),
        }
    }

    pub fn of_number(number: u32) -> Self {
        Self(number.min(FIRST_CHARACTER as u32 - 1) as i32)
    }

    pub fn is_number(self) -> bool {
        self.0 < FIRST_CHARACTER
    }

    /// `None` for a number that takes more than one.
    #[inline(always)]
    pub fn character(self) -> Option<char> {
        match self.0 {
            digit @ 0..=9 => Some((b'0' + digit as u8).into()),
            code => char::from_u32(code.checked_sub(FIRST_CHARACTER)?.try_into().ok()?),
        }
    }

    fn in_other_case(self) -> Option<Self> {
        self.character().filter(char::is_ascii_alphabetic).map(|_| Self(self.0 ^ 0x20))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.character() {
            Some(character) => write!(f, "{character}"),
            None => write!(f, "{}", self.0),
        }
    }
}

/// One symbol, or a run of them such as `a-f` or `1-1000`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symbols {
    pub first: Symbol,
    pub last: Symbol,
}

impl Symbols {
    pub fn parse(text: &str) -> Option<Self> {
        if let Some(only) = Symbol::of_word(text) {
            return Some(Self { first: only, last: only });
        }
        let (dash, _) = text.char_indices().skip(1).find(|&(_, character)| character == '-')?;
        let (first, last) = (Symbol::of_word(&text[..dash])?, Symbol::of_word(&text[dash + 1..])?);
        (first <= last && first.is_number() == last.is_number()).then_some(Self { first, last })
    }

    #[inline(always)]
    pub fn contains(self, symbol: Symbol) -> bool {
        self.first <= symbol && symbol <= self.last
    }

    pub fn count(self) -> u32 {
        (self.last.0 - self.first.0 + 1) as u32
    }

    pub fn nth(self, index: u32) -> Symbol {
        Symbol(self.first.0 + index as i32)
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.count() == 1 { self.first.fmt(f) } else { write!(f, "{}-{}", self.first, self.last) }
    }
}

/// What a cell is, apart from being an end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Open,
    Wall,
    Number(u32),
    Key(u32),
    Lock(u32),
    Mark(MarkKind, u32),
}

impl Ground {
    /// Its place in a series, and how long that can be. A run of symbols counts up through it.
    fn rank(self) -> Option<(u32, u32)> {
        match self {
            Self::Number(number) => Some((number, MAX_NUMBER + 1)),
            Self::Key(index) | Self::Lock(index) => Some((index, KEY_KINDS.into())),
            Self::Mark(kind, index) if kind.comes_in_pairs() => Some((index, kind.characters().len() as u32)),
            _ => None,
        }
    }

    #[inline(always)]
    fn plus(self, places: u32) -> Self {
        match self {
            Self::Number(number) => Self::Number(number + places),
            Self::Key(index) => Self::Key(index + places),
            Self::Lock(index) => Self::Lock(index + places),
            Self::Mark(kind, index) if kind.comes_in_pairs() => Self::Mark(kind, index + places),
            other => other,
        }
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        match (self, other) {
            (Self::Mark(one, _), Self::Mark(other, _)) => one == other,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    /// Whether it is only something to walk on.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Open | Self::Number(_) | Self::Mark(MarkKind::Arrow, _))
    }

    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Wall | Self::Mark(MarkKind::Rubble, _))
    }

    #[inline(always)]
    pub fn contents(self) -> Contents {
        let open = Contents::default();
        match self {
            Self::Open => open,
            Self::Wall => Contents { square: Square::BLOCKED, ..open },
            Self::Number(number) => open.with_number(number),
            Self::Key(index) => Contents { keys: 1 << index, ..open },
            Self::Lock(index) => Contents { square: Square::OPEN.with_lock(Kind::new(index as u8)), ..open },
            Self::Mark(kind, variant) => open.with_mark(Some(Mark { kind, variant: variant as u8 })),
        }
    }

    /// `None` if the cell holds two things.
    pub fn of(contents: Contents) -> Option<Self> {
        let Contents { square, keys, extra } = contents;
        let things = [
            square.is_blocked().then_some(Self::Wall),
            (contents.number() != 1).then_some(Self::Number(contents.number())),
            (keys != 0).then_some(Self::Key(keys.trailing_zeros())),
            square.lock().map(|kind| Self::Lock(kind.index() as u32)),
            extra.mark().map(|mark| Self::Mark(mark.kind, mark.variant.into())),
        ];
        let mut things = things.into_iter().flatten();
        let only = things.next().unwrap_or(Self::Open);
        (things.next().is_none() && keys.count_ones() <= 1).then_some(only)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    None,
    Start,
    Goal,
    /// The first in reading order is the start, and the other the goal.
    Ends,
}

pub type Meaning = (Ground, Role);

/// As [`Legend::add`] takes it.
pub fn spell((ground, role): Meaning) -> String {
    let role = ["", "start", "goal", "ends"][role as usize];
    let ground = match ground {
        Ground::Open if !role.is_empty() => return role.into(),
        Ground::Open => "open".into(),
        Ground::Wall => "wall".into(),
        Ground::Number(number) => format!("price {number}"),
        Ground::Key(_) => "key".into(),
        Ground::Lock(_) => "lock".into(),
        Ground::Mark(MarkKind::Arrow, way) => format!("arrow {}", WAYS[way as usize]),
        Ground::Mark(MarkKind::Portal, _) => "portal".into(),
        Ground::Mark(MarkKind::Rubble, _) => "rubble".into(),
        Ground::Mark(MarkKind::Fire, _) => "fire".into(),
        Ground::Mark(MarkKind::Refill, _) => "refill".into(),
    };
    format!("{role} {ground}").trim_start().into()
}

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
    pub fn of(entries: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Self, Notice> {
        let mut legend = Self::default();
        for (name, meaning) in entries.iter().map(|(name, meaning)| (name.as_ref(), meaning.as_ref())) {
            let named = if name == "space" { Some(' ') } else { named_cell(name) };
            let symbols = Symbols::parse(&named.map_or(name.into(), String::from)).ok_or(Flaw::Symbol);
            symbols.and_then(|symbols| legend.add(symbols, &meaning.to_lowercase())).map_err(|flaw| {
                Cause::Flaw { flaw, found: excerpt(if flaw == Flaw::Meaning { meaning } else { name }) }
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
    pub fn add(&mut self, symbols: Symbols, meaning: &str) -> Result<(), Flaw> {
        if self
            .entries
            .iter()
            .any(|other| other.symbols.first <= symbols.last && symbols.first <= other.symbols.last)
        {
            return Err(Flaw::Repeated);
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
            _ => Err(Flaw::Meaning),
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
                Ground::Mark(MarkKind::Arrow, index.ok_or(Flaw::Meaning)? as u32)
            }
            ["price" | "height"] if symbols.first.is_number() => {
                Ground::Number(symbols.first.0.try_into().or(Err(Flaw::Meaning))?)
            }
            ["price" | "height", number] | [number] => Ground::Number(number.parse().or(Err(Flaw::Meaning))?),
            _ => return Err(Flaw::Meaning),
        };
        if ground.rank().is_some_and(|(rank, length)| rank.saturating_add(symbols.count()) > length) {
            return Err(Flaw::TooMany);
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
