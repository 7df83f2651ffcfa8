use tanchiki_shared::{Cell, Level, Message, games::tanchiki::Constraints, map::Map, message};

use super::{
    area::Area,
    gesture::{Effect, Gesture, Press, Scene},
    kit::Kit,
    shift::{cleared, relocate},
    stamp::{Stamp, Turn},
    start::{Past, start},
};
use crate::document::Document;

/// A document being worked on: its selection, and the change that is under way.
pub struct Easel {
    pub document: Document,
    selection: Option<Area>,
    /// The gesture under way, and the cell that it has come to.
    gesture: Option<(Box<dyn Gesture>, Cell)>,
    /// A gesture's effect so far, or a preview of Randomise. It is not yet in the document.
    draft: Option<Effect>,
    drafts: u64,
    past: Past,
}

impl Easel {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            selection: None,
            gesture: None,
            draft: None,
            drafts: 0,
            past: Past::default(),
        }
    }

    /// Grows whenever [`Self::shown_level`] may have changed.
    pub fn revision(&self) -> u64 {
        self.document.revision() + self.drafts
    }

    pub fn draft(&self) -> Option<&Effect> {
        self.draft.as_ref()
    }

    /// The map with the draft in it.
    pub fn shown_map(&self) -> &Map {
        self.draft().and_then(Effect::map).unwrap_or(self.document.map())
    }

    pub fn shown_level(&self) -> Level {
        let mut level = self.document.level().clone();
        level.design.map_mut().clone_from(self.shown_map());
        level
    }

    /// A selection made before the map changed its size no longer counts.
    pub fn selection(&self) -> Option<&Area> {
        self.selection.as_ref().filter(|selection| selection.size() == self.document.map().size())
    }

    pub fn select(&mut self, area: Option<Area>) {
        self.selection = area.filter(|area| area.values().contains(&true));
    }

    pub fn select_all(&mut self) {
        self.select(Some(Area::filled(self.document.map().size(), true)));
    }

    fn scene<'a>(&'a self, kit: &'a Kit) -> Scene<'a> {
        Scene {
            map: self.document.map(),
            game: self.document.level().design.kind(),
            selection: self.selection(),
            kit,
        }
    }

    fn set_draft(&mut self, draft: Option<Effect>) -> Option<Effect> {
        self.drafts += 1;
        std::mem::replace(&mut self.draft, draft)
    }
}

/// Gestures.
impl Easel {
    /// What a click would do.
    pub fn preview(&self, press: Press, kit: &Kit) -> Effect {
        let scene = self.scene(kit);
        start(press, &scene, self.past).effect(press.cell, &scene)
    }

    pub fn press(&mut self, press: Press, kit: &mut Kit) {
        self.finish(kit);
        let scene = self.scene(kit);
        let gesture = start(press, &scene, self.past);
        self.set_draft(Some(gesture.effect(press.cell, &scene)));
        self.gesture = Some((gesture, press.cell));
    }

    pub fn drag_to(&mut self, cell: Cell, kit: &Kit) {
        if let Some((mut gesture, _)) = self.gesture.take_if(|(_, end)| *end != cell) {
            let scene = self.scene(kit);
            gesture.pass(cell, &scene);
            self.set_draft(Some(gesture.effect(cell, &scene)));
            self.gesture = Some((gesture, cell));
        }
    }

    pub fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn awaits_other_end(&self) -> bool {
        self.gesture.as_ref().is_some_and(|(gesture, _)| gesture.has_two_ends())
    }

    /// Makes the draft real, as one step.
    pub fn finish(&mut self, kit: &mut Kit) {
        let end = self.gesture.take().map(|(_, end)| end);
        match self.set_draft(None) {
            Some(Effect::Paint { label, map, .. }) => {
                self.past = Past { strokes: self.past.strokes + 1, last_end: end };
                self.document.set_map(label, map);
            }
            Some(Effect::Move { map, selection }) => {
                self.document.set_map(message!("step-move"), map);
                self.select(Some(selection));
            }
            Some(Effect::Select(area)) => self.select(Some(area)),
            Some(Effect::Pick(Some(tile))) => kit.take_tile(tile),
            Some(Effect::Pick(None)) | None => {}
        }
    }

    /// Drops the draft.
    pub fn cancel(&mut self) {
        self.gesture = None;
        self.set_draft(None);
    }
}

/// Commands.
impl Easel {
    /// Shows what the kit's dice make of the map, as a draft.
    pub fn propose(&mut self, kit: &Kit) -> Result<(), Message> {
        self.cancel();
        let constraints = Constraints {
            area: self.selection(),
            symmetry: kit.symmetry,
            keep_placed: kit.dice.keeps_placed,
        };
        let map = kit.dice.recipe.randomise(self.document.map(), constraints, kit.dice.seed)?;
        let footprint = Area::filled(map.size(), false);
        self.set_draft(Some(Effect::Paint { label: message!("randomise"), map, footprint }));
        Ok(())
    }

    pub fn is_proposing(&self) -> bool {
        self.draft.is_some() && self.gesture.is_none()
    }

    pub fn copy(&self) -> Option<Stamp> {
        Stamp::lift(self.document.map(), self.selection()?).map(|(stamp, _)| stamp)
    }

    pub fn clear_selected(&mut self, label: Message) {
        if let Some(selection) = self.selection() {
            self.document.set_map(label, cleared(self.document.map(), selection));
        }
    }

    /// Flips or rotates the selected cells about their middle. If that is all, the map itself turns.
    pub fn turn_selected(&mut self, turn: Turn) -> Result<(), Message> {
        let map = self.document.map();
        let Some((selection, (stamp, corner))) =
            self.selection().and_then(|area| Some((area, Stamp::lift(map, area)?)))
        else {
            return Ok(());
        };
        let turned = stamp.turned(turn);
        let (map, selection) = if !selection.values().contains(&false) {
            (turn.of(map), turn.of(selection))
        } else if map.size().contains(turned.size().last_cell()) {
            let shrinkage = stamp.size().last_cell() - turned.size().last_cell();
            relocate(
                map,
                selection,
                &turned,
                corner + Cell::new(shrinkage.column / 2, shrinkage.row / 2),
            )
        } else {
            return Err(message!("turn-does-not-fit"));
        };
        self.document.set_map(turn.label(), map);
        self.select(Some(selection));
        Ok(())
    }
}
