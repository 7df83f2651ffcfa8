use tanchiki_shared::{
    Message,
    internal::{games::GameKind, grid::Grid},
    message,
};

/// What the canvas shows of the bots' games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Off,
    Driving,
    Hits,
    Building,
    Leaks,
}

impl Heat {
    pub fn all_of(game: GameKind) -> [Self; 3] {
        match game {
            GameKind::Tanchiki | GameKind::Flag | GameKind::Ring => {
                [Self::Off, Self::Driving, Self::Hits]
            }
            GameKind::Towers => [Self::Off, Self::Building, Self::Leaks],
        }
    }

    /// What stands for it in this game.
    pub fn in_game(self, game: GameKind) -> Self {
        let [off, places, hits] = Self::all_of(game);
        match self {
            Self::Off => off,
            Self::Driving | Self::Building => places,
            Self::Hits | Self::Leaks => hits,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Off => message!("heat-off"),
            Self::Driving => message!("heat-driving"),
            Self::Hits => message!("heat-hits"),
            Self::Building => message!("heat-building"),
            Self::Leaks => message!("heat-leaks"),
        }
    }
}

/// How often something happened in each cell.
pub struct HeatMap {
    /// From 0 for never to 255 for most often.
    pub cells: Grid<u8>,
    pub counts: Grid<u32>,
    /// The count in the hottest cell.
    pub most: u32,
}

impl HeatMap {
    /// Goes by the square root of the count, or a few busy cells would leave all the others dark.
    pub(super) fn of(counts: &Grid<u32>) -> Self {
        Self::curved(counts, f64::sqrt)
    }

    pub(crate) fn even(counts: &Grid<u32>) -> Self {
        Self::curved(counts, |share| share)
    }

    fn curved(counts: &Grid<u32>, curve: fn(f64) -> f64) -> Self {
        let most = counts.values().iter().copied().max().unwrap_or(0);
        let share = |count: u32| f64::from(count) / f64::from(most.max(1));
        Self {
            cells: counts.map(|count| (curve(share(count)) * 255.0).ceil() as u8),
            counts: counts.clone(),
            most,
        }
    }
}
