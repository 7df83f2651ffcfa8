use egui::{Color32, Painter, Shape, Vec2, vec2};
use tanchiki_shared::internal::{
    games::GameKind,
    playtest::{Hit, Recordable, Recording},
    runs::RunResult,
};
use tanchiki_ui::look::{
    Board,
    theme::{EMBER, INK},
};

const COLOUR: Color32 = Color32::from_rgb(226, 150, 255);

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
    pub(super) fn of<G: Recordable>(recording: &Recording<G>, game: GameKind) -> Self {
        let places = recording.places().map(|place| vec2(place.x, place.y));
        Self::through(places, recording.hits().iter().map(|&(_, hit)| hit).collect(), game)
    }

    /// As it is stored, from the middle of one cell to that of the next.
    pub fn of_result(result: &RunResult, game: GameKind) -> Self {
        /// Hours of driving. A file may claim millions, which no frame could draw.
        const MOST_SHOWN: usize = 20_000;
        let places = result.way.iter().take(MOST_SHOWN).copied().map(Board::middle_of);
        Self::through(
            places,
            result.hits.iter().take(MOST_SHOWN).map(|&(_, hit)| hit).collect(),
            game,
        )
    }

    fn through(places: impl Iterator<Item = Vec2>, hits: Vec<Hit>, game: GameKind) -> Self {
        let mut trail = Self { hits, ..Self::default() };
        if game.is_driven() {
            places.for_each(|place| trail.extend_to(place));
        } else {
            trail.stops.extend(places);
        }
        trail
    }

    pub fn paint(&self, painter: &Painter, board: &Board) {
        self.paint_way(painter, board, COLOUR);
        for &stop in &self.stops {
            painter.circle_stroke(board.at(stop), board.cell * 0.3, (2.5, COLOUR));
        }
        for &Hit { place, is_fatal, .. } in &self.hits {
            let (centre, radius) = (board.at(vec2(place.x, place.y)), (board.cell * 0.3).max(5.0));
            if !is_fatal {
                painter.circle(centre, radius * 0.7, EMBER, (1.5, INK));
                continue;
            }
            painter.circle(centre, radius * 1.2, INK, (2.0, EMBER));
            for arm in [vec2(0.55, 0.55), vec2(0.55, -0.55)] {
                painter.line_segment(
                    [centre - arm * radius, centre + arm * radius],
                    (2.5, Color32::WHITE),
                );
            }
        }
    }

    pub fn paint_way(&self, painter: &Painter, board: &Board, colour: Color32) {
        let clipped = painter.with_clip_rect(board.rect());
        for stretch in &self.stretches {
            let points: Vec<_> = stretch.iter().map(|&place| board.at(place)).collect();
            let width = (board.cell * 0.09).clamp(1.5, 4.0);
            // The dark rim shows it on ice.
            clipped.add(Shape::line(
                points.clone(),
                (width + 2.0, Color32::from_black_alpha(colour.a() / 2)),
            ));
            clipped.add(Shape::line(points, (width, colour)));
        }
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
            // A line that turns right back would be drawn with a tapering end.
            &mut [.., before, last]
                if (last - before).normalized().dot((place - last).normalized()) < -0.99 =>
            {
                self.stretches.push(vec![last, place]);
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
