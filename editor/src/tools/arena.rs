//! Placing and moving the objects of a level of the Ring.

use tanchiki_shared::{
    Message,
    games::{
        Design,
        ring::{BonusKind, Crew, Metres, Object, Point, Setup, Thing},
    },
    message,
};

use crate::document::Document;

/// Where a duplicate goes, from its original.
const BESIDE: Point = Point { x: 250.0, y: 0.0 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArenaTool {
    #[default]
    Choose,
    Tank,
    Fortress,
    Bonus,
}

impl ArenaTool {
    pub const ALL: [Self; 4] = [Self::Choose, Self::Tank, Self::Fortress, Self::Bonus];

    pub fn label(self) -> Message {
        match self {
            Self::Choose => message!("choose-and-move"),
            Self::Tank => message!("thing-tank"),
            Self::Fortress => message!("thing-fortress"),
            Self::Bonus => message!("thing-bonus"),
        }
    }
}

pub fn name_of(thing: &Thing) -> Message {
    match thing {
        Thing::Tank(_) => ArenaTool::Tank.label(),
        Thing::Fortress => ArenaTool::Fortress.label(),
        Thing::Bonus(_) => ArenaTool::Bonus.label(),
    }
}

/// The tool in hand, and what the next tank and the next bonus will be.
#[derive(Clone, Debug)]
pub struct ArenaToolSettings {
    pub tool: ArenaTool,
    crew: Crew,
    bonus: BonusKind,
}

impl Default for ArenaToolSettings {
    fn default() -> Self {
        Self { tool: ArenaTool::default(), crew: Crew::default(), bonus: BonusKind::Armour }
    }
}

impl ArenaToolSettings {
    pub fn thing_for(&self, tool: ArenaTool) -> Option<Thing> {
        match tool {
            ArenaTool::Choose => None,
            ArenaTool::Tank => Some(Thing::Tank(self.crew.clone())),
            ArenaTool::Fortress => Some(Thing::Fortress),
            ArenaTool::Bonus => Some(Thing::Bonus(self.bonus)),
        }
    }

    pub fn remember(&mut self, thing: Thing) {
        match thing {
            Thing::Tank(crew) => self.crew = crew,
            Thing::Bonus(kind) => self.bonus = kind,
            Thing::Fortress => {}
        }
    }
}

/// Which of an arena's objects is chosen, and the edits to it.
#[derive(Default)]
pub struct ArenaSelection {
    chosen: Option<usize>,
}

pub fn objects_of(document: &Document) -> &[Object] {
    document.level().ring().map_or(&[], |setup| &setup.objects)
}

impl ArenaSelection {
    pub fn chosen<'a>(&self, document: &'a Document) -> Option<(usize, &'a Object)> {
        let nth = self.chosen?;
        Some((nth, objects_of(document).get(nth)?))
    }

    pub fn choose(&mut self, nth: Option<usize>) {
        self.chosen = nth;
    }

    pub fn choose_next(&mut self, document: &Document) {
        self.chosen = self.chosen.map_or(0, |nth| nth + 1).checked_rem(objects_of(document).len());
    }

    /// The object nearest to `point`, if that is within `reach`.
    pub fn object_near(objects: &[Object], point: Point, reach: Metres) -> Option<usize> {
        let distances = objects.iter().map(|object| object.at.distance_to(point).0).enumerate();
        distances
            .filter(|&(_, distance)| distance <= reach.0)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(nth, _)| nth)
    }

    /// Gives where it is in the list, unless that is full.
    pub fn add(document: &mut Document, object: Object) -> Option<usize> {
        let nth = Some(objects_of(document).len()).filter(|&count| count < Setup::MOST_OBJECTS)?;
        let label =
            message!("step-paint", tool = message!("step-place"), tile = name_of(&object.thing));
        document.close_step();
        change(document, label, |objects| objects.push(on_the_plan(object)));
        Some(nth)
    }

    /// Changes that follow one another in a drag are one step.
    pub fn replace(document: &mut Document, nth: usize, object: Object) {
        let Some(old) = objects_of(document).get(nth) else { return };
        let label = if old.thing == object.thing {
            message!("step-move")
        } else {
            message!("edit-object", thing = name_of(&object.thing))
        };
        change(document, label, |objects| objects[nth] = on_the_plan(object));
    }

    pub fn move_to(&self, document: &mut Document, at: impl FnOnce(Point) -> Point) {
        if let Some((nth, object)) = self.chosen(document) {
            Self::replace(document, nth, Object { at: at(object.at), ..object.clone() });
        }
    }

    pub fn duplicate(&mut self, document: &mut Document) {
        if let Some((_, object)) = self.chosen(document) {
            self.chosen = Self::add(document, Object { at: object.at + BESIDE, ..object.clone() })
                .or(self.chosen);
        }
    }

    pub fn delete(&mut self, document: &mut Document) {
        if let Some((nth, _)) = self.chosen(document) {
            self.chosen = None;
            document.close_step();
            change(document, message!("delete"), |objects| _ = objects.remove(nth));
        }
    }
}

/// At a place that a file can hold.
fn on_the_plan(object: Object) -> Object {
    let [x, y] = [object.at.x, object.at.y]
        .map(|metres| metres.clamp(*Setup::COORDINATES.start(), *Setup::COORDINATES.end()));
    Object { at: Point { x, y }.rounded(), ..object }
}

fn change(document: &mut Document, label: Message, change: impl FnOnce(&mut Vec<Object>)) {
    document.revise(label, |level| {
        if let Design::Ring(setup) = &mut level.design {
            change(&mut setup.objects);
        }
    });
}
