//! What a symbol can stand for.

use crate::limits::{KEY_KINDS, MAX_NUMBER};
use crate::{Contents, Kind, Mark, MarkKind, Plan, Point, Square};

pub(super) const WAYS: [&str; 4] = ["north", "east", "south", "west"];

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
    pub(super) fn rank(self) -> Option<(u32, u32)> {
        match self {
            Self::Number(number) => Some((number, MAX_NUMBER + 1)),
            Self::Key(index) | Self::Lock(index) => Some((index, KEY_KINDS.into())),
            Self::Mark(kind, index) if kind.comes_in_pairs() => Some((index, kind.characters().len() as u32)),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn plus(self, places: u32) -> Self {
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

/// As [`super::Legend::add`] takes it.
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

/// Gives a cell of an open plan its meaning.
#[inline(always)]
pub fn place(plan: &mut Plan, at: Point, (ground, role): Meaning) {
    match ground {
        Ground::Open => {}
        Ground::Wall => plan.update(at, |square| square.blocked()),
        _ => plan.set_contents(at, ground.contents()),
    }
    match role {
        Role::None => {}
        Role::Goal => plan.goals.push(at),
        Role::Ends if !plan.starts.is_empty() => plan.goals.push(at),
        Role::Start | Role::Ends => plan.starts.push(at),
    }
}
