use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

/// What is typed for a space, or for an empty field.
const SPACE: &str = "space";

/// What a source has in a cell, or calls a mark.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Symbol {
    /// In a Tiled map, a global ID.
    Number(i64),
    Character(char),
    Word(String),
}

impl Symbol {
    pub(crate) fn of(typed: &str) -> Self {
        match (typed.trim(), whole_number(typed.trim()), typed.trim().parse()) {
            ("" | SPACE, ..) => Self::Character(' '),
            (_, Some(number), _) => Self::Number(number),
            (_, _, Ok(character)) => Self::Character(character),
            (word, ..) => Self::Word(word.to_owned()),
        }
    }

    /// One symbol, or two numbers or characters with a hyphen between them.
    pub(super) fn range(typed: &str) -> RangeInclusive<Self> {
        let ends = typed.match_indices('-').map(|(at, _)| (&typed[..at], &typed[at + 1..]));
        let mut ends = ends.filter(|(first, last)| !first.is_empty() && !last.is_empty());
        let range = ends.find_map(|(first, last)| match (Self::of(first), Self::of(last)) {
            (one @ Self::Number(_), other @ Self::Number(_))
            | (one @ Self::Character(_), other @ Self::Character(_)) => {
                Some(one.clone().min(other.clone())..=one.max(other))
            }
            _ => None,
        });
        range.unwrap_or_else(|| Self::of(typed)..=Self::of(typed))
    }

    pub(super) fn follows(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Number(next), Self::Number(last)) if last.checked_add(1) == Some(*next))
    }
}

/// Programs for arrays often write `1.0` for 1.
pub(super) fn whole_number(typed: &str) -> Option<i64> {
    let is_zeros = |fraction: &str| {
        !fraction.is_empty() && fraction.trim_start_matches(['0', 'e', '+']).is_empty()
    };
    typed.split_once('.').filter(|it| is_zeros(it.1)).map_or(typed, |it| it.0).parse().ok()
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Character(' ') => f.write_str(SPACE),
            Self::Character(character) => character.fmt(f),
            Self::Word(word) => f.write_str(word),
        }
    }
}
