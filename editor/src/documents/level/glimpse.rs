//! Another version of a level, which is on the canvas for as long as something that stands for it is pointed at.

use egui::{Painter, Rect, StrokeKind, Vec2};
use tanchiki_shared::{
    Message, Position,
    internal::{games::Design, tuning::Change},
    message,
};
use tanchiki_ui::look::{
    Board,
    theme::{INK, SKY},
};

use super::OpenLevel;

/// More frames than this would hide the map that they are about.
const MOST_FRAMES: usize = 400;

#[derive(Clone, PartialEq)]
pub(super) enum Subject {
    /// A position of the history.
    Step(usize),
    Change(Change),
}

pub(super) struct Glimpse {
    subject: Subject,
    /// Of the level that it is compared with.
    revision: u64,
    pub(super) design: Design,
    differences: Vec<Position>,
    /// In this frame.
    is_pointed_at: bool,
}

impl OpenLevel {
    /// Call it in each frame in which `subject` is pointed at.
    pub(super) fn glimpse_at(&mut self, subject: Subject) {
        let revision = self.revision();
        if let Some(glimpse) =
            self.glimpse.as_mut().filter(|it| it.subject == subject && it.revision == revision)
        {
            glimpse.is_pointed_at = true;
            return;
        }
        let design = match &subject {
            &Subject::Step(position) => self.document.history.peek(position).design,
            Subject::Change(change) => {
                let mut design = self.current().design.clone();
                change.apply_to(&mut design);
                design
            }
        };
        self.glimpses += 1;
        let own = &self.current().design;
        let is_alike = (design.kind(), design.extent()) == (own.kind(), own.extent());
        self.glimpse = is_alike.then(|| Glimpse {
            differences: differences(own, &design),
            subject,
            revision,
            design,
            is_pointed_at: true,
        });
    }

    /// Call it once a frame, after the pages and before the canvas.
    pub(crate) fn end_stale_glimpse(&mut self) {
        let ended = self.glimpse.take_if(|glimpse| !std::mem::take(&mut glimpse.is_pointed_at));
        self.glimpses += u64::from(ended.is_some());
    }

    pub(crate) fn glimpse_banner(&self) -> Option<Message> {
        Some(match &self.glimpse.as_ref()?.subject {
            Subject::Step(_) => message!("banner-step"),
            Subject::Change(change) => change.description.clone(),
        })
    }

    /// Frames what differs in a glimpse, and the cause or the finding that was clicked.
    pub(super) fn paint_frames(&self, painter: &Painter, board: &Board, shows_spotlight: bool) {
        let differences = self.glimpse.iter().flat_map(|glimpse| &glimpse.differences);
        for place in differences.chain(self.spotlight.iter().filter(|_| shows_spotlight)) {
            let side = Vec2::splat((1.15 * board.cell).max(16.0));
            let frame = Rect::from_center_size(board.at(Vec2::new(place.x, place.y)), side);
            for stroke in [(5.0, INK), (3.0, SKY)] {
                painter.rect_stroke(frame, 4, stroke, StrokeKind::Middle);
            }
        }
    }
}

/// Both are of one game and size.
fn differences(one: &Design, other: &Design) -> Vec<Position> {
    fn unshared<'a, T: PartialEq>(one: &'a [T], other: &'a [T]) -> impl Iterator<Item = &'a T> {
        let only_in =
            |own: &'a [T], other: &'a [T]| own.iter().filter(move |it| !other.contains(it));
        only_in(one, other).chain(only_in(other, one))
    }
    match (one, other) {
        (Design::Tiles(one), Design::Tiles(other)) => {
            let cells =
                one.map().size().cells().filter(|&cell| one.map()[cell] != other.map()[cell]);
            let objects = unshared(one.objects(), other.objects()).map(|object| object.at);
            cells.chain(objects).map(Position::middle_of).take(MOST_FRAMES).collect()
        }
        (Design::Arena(one), Design::Arena(other)) => unshared(&one.objects, &other.objects)
            .map(|object| object.at.into())
            .take(MOST_FRAMES)
            .collect(),
        _ => Vec::new(),
    }
}
