//! What can be wrong with a well-formed level.

use serde::{Deserialize, Serialize};

use crate::{grid::Cell, text::Message};

/// How bad a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The level cannot be played.
    Error,
    /// The level plays, though perhaps not as its designer meant.
    Warning,
}

/// One thing that is wrong with a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it keeps the level from being played.
    pub severity: Severity,
    /// What is wrong, for people.
    pub message: Message,
    /// Where it is, if it has a place.
    pub cell: Option<Cell>,
    /// Which of the level's placed objects it is about.
    pub object: Option<usize>,
}

impl Problem {
    pub(crate) fn error(message: Message, cell: Option<Cell>) -> Self {
        Self { severity: Severity::Error, message, cell, object: None }
    }

    pub(crate) fn warning(message: Message, cell: Option<Cell>) -> Self {
        Self { severity: Severity::Warning, message, cell, object: None }
    }

    /// A name for this kind of problem that never changes, such as `no-base`.
    pub fn code(&self) -> &str {
        self.message.id()
    }

    /// Whether it keeps the level from being played.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
