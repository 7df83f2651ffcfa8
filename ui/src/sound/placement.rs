use std::f32::consts::FRAC_PI_4;

use tanchiki_shared::internal::games::ring::{Degrees, Metres, Way};

/// Where a sound comes from, as the player hears it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// From -1 for the left to 1 for the right.
    pub pan: f32,
    /// From 1 for close by down to 0.
    pub loudness: f32,
    /// 2 is an octave higher.
    pub pitch: f32,
    /// From 0 for clear to 1 for a sound with no highs.
    pub dullness: f32,
}

impl Placement {
    pub const CENTRE: Self = Self { pan: 0.0, loudness: 1.0, pitch: 1.0, dullness: 0.0 };
    /// With headphones, a sound in one ear alone is unpleasant.
    pub const WIDEST_PAN: f32 = 0.7;

    /// Where the side must be told to a few degrees, that is worth some discomfort.
    pub const WIDEST_BY_EAR: f32 = 0.92;

    /// The pan changes fastest around straight ahead, where the player aims. A sound from behind is
    /// lower and duller.
    pub fn towards(bearing: Degrees) -> Self {
        let (side, ahead) = (bearing.0 as f32).to_radians().sin_cos();
        let behind = (-ahead * 1.5).clamp(0.0, 1.0);
        Self {
            pan: side.signum() * side.abs().powf(0.6) * Self::WIDEST_BY_EAR,
            loudness: 1.0,
            pitch: 1.0 - 0.2 * behind,
            dullness: behind,
        }
    }

    /// It loses about the same share of its loudness with each metre, so that any distance can be told.
    pub fn heard(way: Way, earshot: Metres) -> Self {
        let share = (way.distance.0 / earshot.0) as f32;
        let loudness = if share > 1.0 { 0.0 } else { (-3.2 * share).exp2() };
        Self { loudness, ..Self::towards(way.bearing) }
    }

    /// For the left and the right channel. The power is the same at every pan.
    pub(super) fn gains(self) -> [f32; 2] {
        let (right, left) = ((self.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        [left * self.loudness, right * self.loudness]
    }
}
