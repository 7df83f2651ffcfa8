use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::theme::Theme;
use crate::{
    games::{Design, TileDesign, flag, ring, tanchiki, towers},
    map::Map,
    problem::Problem,
    units::Ticks,
};

/// The longest name, of a level or of its author.
pub const MOST_NAME_CHARS: usize = 200;
pub const MOST_DESCRIPTION_CHARS: usize = 4000;

/// A level of any game. It parses from the text of a level file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// At most 200 characters.
    pub name: String,
    /// At most 200 characters; may be empty.
    pub author: String,
    /// Shown before play. At most 4,000 characters; may be empty.
    pub description: String,
    /// The programs start every game with it, if there is one.
    pub seed: Option<u64>,
    /// The time to beat.
    pub par: Option<Ticks>,
    pub theme: Theme,
    pub design: Design,
}

impl Level {
    /// In seconds.
    pub const PARS: RangeInclusive<f64> = 1.0..=36_000.0;

    /// A level of Tanchiki.
    pub fn from_tanchiki(name: impl Into<String>, setup: tanchiki::Setup) -> Self {
        Self::new(name.into(), Design::Tiles(TileDesign::Tanchiki(setup)))
    }

    pub fn new(name: String, design: Design) -> Self {
        Self {
            name,
            author: String::new(),
            description: String::new(),
            seed: None,
            par: None,
            theme: Theme::default(),
            design,
        }
    }

    /// The level's map and rules, if its game is Tanchiki.
    pub fn tanchiki(&self) -> Option<&tanchiki::Setup> {
        match &self.design {
            Design::Tiles(TileDesign::Tanchiki(setup)) => Some(setup),
            _ => None,
        }
    }

    /// A level of Flag Defence.
    pub fn from_flag(name: impl Into<String>, setup: flag::Setup) -> Self {
        Self::new(name.into(), Design::Tiles(TileDesign::Flag(setup)))
    }

    /// The level's map and rules, if its game is Flag Defence.
    pub fn flag(&self) -> Option<&flag::Setup> {
        match &self.design {
            Design::Tiles(TileDesign::Flag(setup)) => Some(setup),
            _ => None,
        }
    }

    /// The level's map, waves and rules, if its game is Tower Defence.
    pub fn towers(&self) -> Option<&towers::Setup> {
        match &self.design {
            Design::Tiles(TileDesign::Towers(setup)) => Some(setup),
            _ => None,
        }
    }

    /// A level of Tanks on the Ring.
    pub fn from_ring(name: impl Into<String>, setup: ring::Setup) -> Self {
        Self::new(name.into(), Design::Arena(setup))
    }

    /// The level's number, objects and rules, if its game is Tanks on the Ring.
    pub fn ring(&self) -> Option<&ring::Setup> {
        match &self.design {
            Design::Arena(setup) => Some(setup),
            Design::Tiles(_) => None,
        }
    }

    /// The level's tiles, unless it is an arena.
    pub fn map(&self) -> Option<&Map> {
        match &self.design {
            Design::Tiles(design) => Some(design.map()),
            Design::Arena(_) => None,
        }
    }

    /// The same, to be changed. [`Self::problems`] says what a change has broken.
    pub fn map_mut(&mut self) -> Option<&mut Map> {
        match &mut self.design {
            Design::Tiles(design) => Some(design.map_mut()),
            Design::Arena(_) => None,
        }
    }

    /// What is wrong with the level, errors first.
    pub fn problems(&self) -> Vec<Problem> {
        self.design.survey().problems
    }
}
