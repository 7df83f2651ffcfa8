use tanchiki_shared::{
    Message,
    internal::games::{
        Design,
        ring::{Metres, Object, Point, Setup},
    },
    message,
};

use super::tools::name_of;
use crate::documents::level::OpenLevel;

/// Where a duplicate goes, from its original.
const BESIDE: Point = Point { x: 250.0, y: 0.0 };

/// An arena being worked on, and which of its objects are chosen.
pub struct ArenaTab {
    pub level: OpenLevel,
    /// The level's design, as it was at this revision of its history.
    setup: Setup,
    revision: u64,
    pub(super) chosen: Vec<usize>,
    /// The keyboard's.
    pub(super) cursor: Point,
    /// The way from the pointer to the object that it holds.
    pub(super) grip: Option<Point>,
    /// Two fingers have been down since the last press.
    pub(super) is_pinching: bool,
}

impl ArenaTab {
    /// `setup` is the level's.
    pub(crate) fn new(level: OpenLevel, setup: Setup) -> Self {
        let revision = level.document.history.revision();
        Self {
            level,
            setup,
            revision,
            chosen: Vec::new(),
            cursor: Point::CENTRE,
            grip: None,
            is_pinching: false,
        }
    }

    /// Takes in what was done to the level by other means. Returns whether it is still an arena.
    pub(crate) fn catch_up(&mut self) -> bool {
        if self.revision != self.level.document.history.revision() {
            let Design::Arena(setup) = &self.level.current().design else { return false };
            (self.setup, self.revision) = (setup.clone(), self.level.document.history.revision());
        }
        true
    }

    pub(super) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// With any preview.
    pub(super) fn shown_setup(&self) -> &Setup {
        match self.level.shown_design() {
            Design::Arena(setup) => setup,
            Design::Tiles(_) => &self.setup,
        }
    }

    pub(super) fn apply_preview(&mut self) {
        self.level.preview.apply(&mut self.level.document.history);
        self.catch_up();
    }

    /// Changes with one label that follow one another, as in a drag, are one step.
    pub(super) fn revise(&mut self, label: Message, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.clone();
        change(&mut setup);
        self.level.document.history.revise(label, |level| level.design = Design::Arena(setup));
        self.catch_up();
    }

    /// The one that was chosen last.
    pub(super) fn chosen(&self) -> Option<(usize, &Object)> {
        self.all_chosen().last()
    }

    pub(super) fn all_chosen(&self) -> impl Iterator<Item = (usize, &Object)> {
        self.chosen.iter().filter_map(|&nth| Some((nth, self.setup.objects.get(nth)?)))
    }

    pub(super) fn choose_next(&mut self) {
        let next = self.chosen.last().map_or(0, |nth| nth + 1);
        self.chosen = Vec::from_iter(next.checked_rem(self.setup.objects.len()));
    }

    /// Chooses the object nearest to `point`, if that is within `reach`. The others stay chosen if it `adds`, or
    /// if it is one of them.
    pub(super) fn choose_near(&mut self, point: Point, reach: Metres, adds: bool) {
        let distances =
            self.setup.objects.iter().map(|object| object.at.distance_to(point).0).enumerate();
        let nearest = distances
            .filter(|&(_, distance)| distance <= reach.0)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(nth, _)| nth);
        let keeps = adds || nearest.is_some_and(|nth| self.chosen.contains(&nth));
        self.chosen.retain(|&nth| keeps && Some(nth) != nearest);
        self.chosen.extend(nearest);
    }

    /// Gives where it is in the list, unless that is full.
    pub(super) fn add(&mut self, object: Object) -> Option<usize> {
        let nth = Some(self.setup.objects.len()).filter(|&count| count < Setup::MOST_OBJECTS)?;
        let label =
            message!("step-paint", tool = message!("step-place"), tile = name_of(&object.thing));
        self.level.document.history.close_step();
        self.revise(label, |setup| setup.objects.push(on_the_plan(object)));
        Some(nth)
    }

    /// `objects` are in the order of [`Self::all_chosen`].
    pub(super) fn replace_chosen(&mut self, objects: Vec<Object>) {
        let changed =
            self.all_chosen().zip(&objects).find(|((_, old), new)| old.thing != new.thing);
        let label = changed.map_or_else(
            || message!("step-move"),
            |(_, new)| message!("edit-object", thing = name_of(&new.thing)),
        );
        let places: Vec<usize> = self.all_chosen().map(|(nth, _)| nth).collect();
        self.revise(label, |setup| {
            places
                .into_iter()
                .zip(objects)
                .for_each(|(nth, object)| setup.objects[nth] = on_the_plan(object));
        });
    }

    /// `at` moves the one that was chosen last, and the others go along.
    pub(super) fn move_chosen(&mut self, at: impl FnOnce(Point) -> Point) {
        if let Some(offset) = self.chosen().map(|(_, object)| at(object.at) - object.at) {
            let moved = self
                .all_chosen()
                .map(|(_, object)| Object { at: object.at + offset, ..object.clone() });
            self.replace_chosen(moved.collect());
        }
    }

    pub(super) fn duplicate_chosen(&mut self) {
        let copies = self
            .all_chosen()
            .map(|(_, object)| Object { at: object.at + BESIDE, ..object.clone() });
        let added: Vec<_> =
            copies.collect::<Vec<_>>().into_iter().filter_map(|copy| self.add(copy)).collect();
        if !added.is_empty() {
            self.chosen = added;
        }
    }

    pub(super) fn delete_chosen(&mut self) {
        let (chosen, mut places) = (std::mem::take(&mut self.chosen), 0..);
        self.level.document.history.close_step();
        self.revise(message!("delete"), |setup| {
            setup.objects.retain(|_| places.next().is_some_and(|nth| !chosen.contains(&nth)));
        });
    }
}

/// At a place that a file can hold.
fn on_the_plan(object: Object) -> Object {
    let [x, y] = [object.at.x, object.at.y]
        .map(|metres| metres.clamp(*Setup::COORDINATES.start(), *Setup::COORDINATES.end()));
    Object { at: Point { x, y }.rounded(), ..object }
}
