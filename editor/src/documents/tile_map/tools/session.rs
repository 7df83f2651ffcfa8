use std::convert::identity;

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{Design, TileDesign, TileGame},
        grid::Size,
        level::Level,
        map::Map,
    },
    message,
};

use super::{
    Anchor, Area, Effect, Press, Stamp, ToolSettings, Turn,
    float::{Float, cleared},
    gesture::{Gesture, Past, Scene},
    resized,
    start::start,
};
use crate::{
    document::History,
    documents::level::{OpenLevel, Scope},
};

/// A tile map being worked on: its selection, and the gesture that is under way.
pub struct EditSession {
    pub level: OpenLevel,
    /// The level's design, as it was at this revision of its history.
    design: TileDesign,
    revision: u64,
    selection: Option<Area>,
    /// The selected cells as they were last moved, and the revision that this made.
    float: Option<(Float, u64)>,
    /// The gesture under way, and the cell that it has come to.
    gesture: Option<(Box<dyn Gesture>, Cell)>,
    /// That gesture's effect so far. It is not yet in the history.
    draft: Option<Effect>,
    past: Past,
}

impl EditSession {
    /// `design` is the level's.
    pub fn new(level: OpenLevel, design: TileDesign) -> Self {
        let revision = level.document.history.revision();
        Self {
            level,
            design,
            revision,
            selection: None,
            float: None,
            gesture: None,
            draft: None,
            past: Past::default(),
        }
    }

    /// Takes in what was done to the level by other means than the tools. Returns whether it is still a tile map.
    pub fn catch_up(&mut self) -> bool {
        if self.revision != self.history().revision() {
            let Design::Tiles(design) = self.level.current().design.clone() else { return false };
            let is_repainted = design.map() != self.map();
            (self.design, self.revision) = (design, self.history().revision());
            if is_repainted {
                self.cancel();
            }
        }
        true
    }

    fn history(&self) -> &History<Level> {
        &self.level.document.history
    }

    pub fn game(&self) -> TileGame {
        self.design.game()
    }

    pub fn map(&self) -> &Map {
        self.design.map()
    }

    /// With any stroke or preview.
    pub fn shown_design(&self) -> &TileDesign {
        match self.level.shown_design() {
            Design::Tiles(design) => design,
            Design::Arena(_) => &self.design,
        }
    }

    pub fn shown_map(&self) -> &Map {
        self.shown_design().map()
    }

    pub fn draft(&self) -> Option<&Effect> {
        self.draft.as_ref()
    }

    /// A selection made before the map changed its size no longer counts.
    pub fn selection(&self) -> Option<&Area> {
        self.selection.as_ref().filter(|selection| selection.size() == self.map().size())
    }

    pub fn select(&mut self, area: Option<Area>) {
        self.float = None;
        self.selection = area.filter(|area| area.values().contains(&true));
    }

    pub fn select_all(&mut self) {
        self.select(Some(Area::filled(self.map().size(), true)));
    }

    /// Undoes or redoes until this many steps are applied. A selection that was moved or turned
    /// would be left around other cells, so it goes.
    pub fn go_to(&mut self, position: usize) {
        self.cancel();
        self.level.preview.discard();
        let size = self.map().size();
        self.level.document.history.go_to(position);
        self.catch_up();
        if self.float.is_some() || self.map().size() != size {
            self.select(None);
        }
    }

    fn float(&self) -> Option<&Float> {
        let (float, revision) = self.float.as_ref()?;
        (*revision == self.history().revision()).then_some(float)
    }

    fn set_design(&mut self, label: Message, design: TileDesign) {
        self.level.document.history.set_design(label, Design::Tiles(design));
        self.catch_up();
    }

    fn set_map(&mut self, label: Message, map: Map) {
        self.set_design(label, self.design.rearranged(map, identity));
    }

    /// For a map whose tiles have `moved`. A named cell that was off the map stays as it is.
    fn rearrange(&mut self, label: Message, map: Map, moved: impl Fn(Cell) -> Cell) {
        let size = self.map().size();
        self.set_design(
            label,
            self.design
                .rearranged(map, |cell| if size.contains(cell) { moved(cell) } else { cell }),
        );
    }

    fn land(&mut self, label: Message, float: Float) {
        let (map, selection) = float.landed();
        self.set_design(label, float.landed_in(&self.design, map));
        self.select(Some(selection));
        self.float = Some((float, self.revision));
    }

    fn scene<'a>(&'a self, tool_settings: &'a ToolSettings) -> Scene<'a> {
        Scene {
            map: self.map(),
            design: &self.design,
            float: self.float(),
            selection: self.selection(),
            tool_settings,
            past: self.past,
        }
    }

    fn set_draft(&mut self, draft: Option<Effect>) -> Option<Effect> {
        let stroke = match &draft {
            Some(Effect::Paint { map, .. }) => Some(self.design.rearranged(map.clone(), identity)),
            Some(Effect::Move { map, float, .. }) => {
                Some(float.landed_in(&self.design, map.clone()))
            }
            Some(Effect::Select(_) | Effect::Pick(_)) | None => None,
        };
        self.level.set_stroke(stroke.map(Design::Tiles));
        std::mem::replace(&mut self.draft, draft)
    }
}

/// Gestures.
impl EditSession {
    /// What a click would do.
    pub fn effect_of(&self, press: Press, tool_settings: &ToolSettings) -> Effect {
        let scene = self.scene(tool_settings);
        start(press, &scene).effect(press.cell, &scene)
    }

    pub fn press(&mut self, press: Press, tool_settings: &mut ToolSettings) {
        self.finish(tool_settings);
        self.apply_preview();
        let scene = self.scene(tool_settings);
        let gesture = start(press, &scene);
        self.set_draft(Some(gesture.effect(press.cell, &scene)));
        self.gesture = Some((gesture, press.cell));
    }

    pub fn drag_to(&mut self, cell: Cell, tool_settings: &ToolSettings) {
        if let Some((mut gesture, _)) = self.gesture.take_if(|(_, end)| *end != cell) {
            let scene = self.scene(tool_settings);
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

    /// Makes the gesture's effect real, as one step.
    pub fn finish(&mut self, tool_settings: &mut ToolSettings) {
        let end = self.gesture.take().map(|(_, end)| end);
        match self.set_draft(None) {
            Some(Effect::Paint { label, map, .. }) => {
                self.past = Past { strokes: self.past.strokes + 1, last_end: end };
                self.set_map(label, map);
            }
            Some(Effect::Move { float, .. }) => self.land(message!("step-move"), float),
            Some(Effect::Select(area)) => self.select(Some(area)),
            Some(Effect::Pick(Some(tile))) => tool_settings.take_tile(tile),
            Some(Effect::Pick(None)) | None => {}
        }
    }

    /// Drops the gesture.
    pub fn cancel(&mut self) {
        self.gesture = None;
        self.set_draft(None);
    }
}

/// Commands.
impl EditSession {
    pub(crate) fn apply_preview(&mut self) {
        self.level.preview.apply(&mut self.level.document.history);
        self.catch_up();
    }

    /// What Randomise is to work on.
    pub(crate) fn scope(&self, tool_settings: &ToolSettings) -> Scope {
        Scope { area: self.selection().cloned(), symmetry: tool_settings.symmetry }
    }

    pub fn copy(&self) -> Option<Stamp> {
        Stamp::lift(self.shown_map(), self.selection()?).map(|(stamp, _)| stamp)
    }

    pub fn clear_selected(&mut self, label: Message) {
        if let Some(selection) = self.selection() {
            self.set_map(label, cleared(self.map(), selection));
        }
    }

    /// Flips or rotates the selected cells about their middle. If that is all, the map itself turns.
    pub fn turn_selected(&mut self, turn: Turn) -> Result<(), Message> {
        let Some(selection) = self.selection() else { return Ok(()) };
        if selection.values().contains(&false) {
            let float = self.float().cloned().or_else(|| Float::lift(&self.design, selection));
            let turned = float.and_then(|float| float.turned(turn));
            self.land(turn.label(), turned.ok_or_else(|| message!("turn-does-not-fit"))?);
        } else {
            let size = self.map().size();
            self.rearrange(turn.label(), turn.of(self.map()), |cell| turn.of_cell(cell, size));
            self.select_all();
        }
        Ok(())
    }

    pub fn resize(&mut self, size: Size, anchor: Anchor) {
        let shift = anchor.shift(self.map().size(), size);
        self.rearrange(message!("resize"), resized(self.map(), size, anchor), |cell| cell + shift);
        self.select(None);
    }
}
