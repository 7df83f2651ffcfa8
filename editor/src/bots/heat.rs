use tanchiki_shared::{Message, grid::Grid, message};

/// What the canvas shows of the bots' games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Off,
    Driving,
    Hits,
}

impl Heat {
    pub const ALL: [Self; 3] = [Self::Off, Self::Driving, Self::Hits];

    pub fn label(self) -> Message {
        match self {
            Self::Off => message!("heat-off"),
            Self::Driving => message!("heat-driving"),
            Self::Hits => message!("heat-hits"),
        }
    }
}

/// How often something happened in each cell.
pub struct HeatMap {
    /// From 0 for never to 255 for most often. It goes by the square root of the count, or a few
    /// busy cells would leave all the others dark.
    pub cells: Grid<u8>,
    /// The count in the hottest cell.
    pub most: u32,
}

impl HeatMap {
    pub(super) fn of(counts: &Grid<u32>) -> Self {
        let most = counts.values().iter().copied().max().unwrap_or(0);
        let share = |count: u32| f64::from(count) / f64::from(most.max(1));
        Self { cells: counts.map(|count| (share(count).sqrt() * 255.0).ceil() as u8), most }
    }
}
