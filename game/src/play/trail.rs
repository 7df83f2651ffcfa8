use egui::{Vec2, vec2};
use tanchiki_shared::internal::playtest::{Hit, Playtestable, Recording};

/// Where the player went and what befell them. Places are measured in cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The corners of the way, in one piece for each stretch between crossings of an edge.
    pub stretches: Vec<Vec<Vec2>>,
    /// Where they built, in a game with no driving.
    pub stops: Vec<Vec2>,
    pub hits: Vec<Hit>,
}

impl Trail {
    pub(super) fn of<G: Playtestable>(recording: &Recording<G>) -> Self {
        let hits = recording.hits().iter().map(|&(_, hit)| hit).collect();
        let mut trail = Self { hits, ..Self::default() };
        for place in recording.places() {
            let place = vec2(place.x, place.y);
            if G::DRIVES {
                trail.extend_to(place);
            } else if trail.stops.last() != Some(&place) {
                trail.stops.push(place);
            }
        }
        trail
    }

    pub fn extend_to(&mut self, place: Vec2) {
        /// No tank drives this far in a step, so it has crossed an edge.
        const JUMP: f32 = 2.0;
        let near = |stretch: &&mut Vec<Vec2>| {
            stretch.last().is_some_and(|&last| (place - last).length() < JUMP)
        };
        let Some(stretch) = self.stretches.last_mut().filter(near) else {
            return self.stretches.push(vec![place]);
        };
        match stretch.as_mut_slice() {
            [.., last] if *last == place => {}
            [.., before, last]
                if (*last - *before).normalized().dot((place - *last).normalized()) > 0.99 =>
            {
                *last = place;
            }
            _ => stretch.push(place),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trail_keeps_only_corners_and_breaks_at_an_edge() {
        let mut trail = Trail::default();
        for (x, y) in
            [(1.0, 2.0), (1.0, 1.5), (1.0, 1.0), (1.0, 1.0), (0.5, 1.0), (0.0, 1.0), (19.5, 1.0)]
        {
            trail.extend_to(vec2(x, y));
        }
        assert_eq!(
            trail.stretches,
            [vec![vec2(1.0, 2.0), vec2(1.0, 1.0), vec2(0.0, 1.0)], vec![vec2(19.5, 1.0)]]
        );
    }
}
