//! What a symbol can stand for.

use crate::limits::{KEY_KINDS, MAX_NUMBER};
use crate::{Contents, Kind, Mark, MarkKind, Plan, Point, Square};

pub(super) const DIRECTION_NAMES: [&str; 4] = ["north", "east", "south", "west"];

/// What a cell is, apart from being a start or a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellType {
    Open,
    Wall,
    Number(u32),
    Key(u32),
    Lock(u32),
    Mark(MarkKind, u32),
}

impl CellType {
    /// Its index in a series such as keys A to J, and the length of that series. A range of symbols maps to
    /// consecutive indexes.
    pub(super) fn series_index(self) -> Option<(u32, u32)> {
        match self {
            Self::Number(number) => Some((number, MAX_NUMBER + 1)),
            Self::Key(index) | Self::Lock(index) => Some((index, KEY_KINDS.into())),
            Self::Mark(kind, index) if kind.comes_in_pairs() => Some((index, kind.characters().len() as u32)),
            _ => None,
        }
    }

    /// The type that comes `offset` positions later in the same series.
    #[inline(always)]
    pub(super) fn plus(self, offset: u32) -> Self {
        match self {
            Self::Number(number) => Self::Number(number + offset),
            Self::Key(index) => Self::Key(index + offset),
            Self::Lock(index) => Self::Lock(index + offset),
            Self::Mark(kind, index) if kind.comes_in_pairs() => Self::Mark(kind, index + offset),
            other => other,
        }
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        match (self, other) {
            (Self::Mark(one, _), Self::Mark(other, _)) => one == other,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    /// Whether the cell is plain ground, possibly with a number or an arrow.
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
        let parts = [
            square.is_blocked().then_some(Self::Wall),
            (contents.number() != 1).then_some(Self::Number(contents.number())),
            (keys != 0).then_some(Self::Key(keys.trailing_zeros())),
            square.lock().map(|kind| Self::Lock(kind.index() as u32)),
            extra.mark().map(|mark| Self::Mark(mark.kind, mark.variant.into())),
        ];
        let mut parts = parts.into_iter().flatten();
        let only = parts.next().unwrap_or(Self::Open);
        (parts.next().is_none() && keys.count_ones() <= 1).then_some(only)
    }
}

/// Whether a symbol marks a start or a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    None,
    Start,
    Goal,
    /// The first in reading order is the start, and the other the goal.
    Ends,
}

pub type Meaning = (CellType, Role);

/// Writes a meaning in the form that [`super::Legend::add`] parses.
pub fn meaning_to_string((cell_type, role): Meaning) -> String {
    let role = ["", "start", "goal", "ends"][role as usize];
    let cell_type = match cell_type {
        CellType::Open if !role.is_empty() => return role.into(),
        CellType::Open => "open".into(),
        CellType::Wall => "wall".into(),
        CellType::Number(number) => format!("price {number}"),
        CellType::Key(_) => "key".into(),
        CellType::Lock(_) => "lock".into(),
        CellType::Mark(MarkKind::Arrow, direction) => {
            format!("arrow {}", DIRECTION_NAMES[direction as usize])
        }
        CellType::Mark(MarkKind::Portal, _) => "portal".into(),
        CellType::Mark(MarkKind::Rubble, _) => "rubble".into(),
        CellType::Mark(MarkKind::Fire, _) => "fire".into(),
        CellType::Mark(MarkKind::Refill, _) => "refill".into(),
    };
    format!("{role} {cell_type}").trim_start().into()
}

/// Applies a meaning to a cell that is still open.
#[inline(always)]
pub fn apply_meaning(plan: &mut Plan, at: Point, (cell_type, role): Meaning) {
    match cell_type {
        CellType::Open => {}
        CellType::Wall => plan.update(at, |square| square.blocked()),
        _ => plan.set_contents(at, cell_type.contents()),
    }
    match role {
        Role::None => {}
        Role::Goal => plan.goals.push(at),
        Role::Ends if !plan.starts.is_empty() => plan.goals.push(at),
        Role::Start | Role::Ends => plan.starts.push(at),
    }
}
