use std::{borrow::Cow, collections::BTreeSet, convert::identity};

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{Design, TileDesign, TileGame, objects::Object},
        grid::Size,
        level::Level,
        map::{Map, Tile},
    },
    message,
};

use super::{
    Anchor, Area, Chosen, Effect, Press, Sheet, Stamp, Tool, ToolSettings, Turn,
    chosen::objects_in,
    float::Float,
    gesture::{Gesture, Past, Scene},
    resized,
    sheet::within_reach,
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
    chosen: Chosen,
    /// The selected cells as they were last moved, and the revision that this made.
    float: Option<(Float, u64)>,
    /// The gesture under way, with the cell where it began and the one that it has come to.
    gesture: Option<(Box<dyn Gesture>, [Cell; 2])>,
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
            chosen: Chosen::default(),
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
            let is_repainted =
                design.map() != self.map() || design.objects() != self.design.objects();
            (self.design, self.revision) = (design, self.history().revision());
            if is_repainted {
                let (map, objects) = (self.design.map(), self.design.objects());
                let taken: BTreeSet<Cell> = objects.iter().map(|object| object.at).collect();
                self.chosen.cells.retain(|cell| {
                    taken.contains(cell) || map.get(*cell).is_some_and(Tile::is_tank)
                });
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
        (self.float, self.chosen) = (None, Chosen::default());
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
        self.chosen.is_leading &= self.inspected().iter().any(|it| !it.thing.cells().is_empty());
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

    fn set_sheet(&mut self, label: Message, sheet: Sheet) {
        self.set_design(label, sheet.into_design(&self.design, identity));
    }

    /// For a map whose tiles have `moved`. An entry that was off the map stays as it is, and objects that come to be
    /// off it go.
    fn rearrange(&mut self, label: Message, map: Map, moved: impl Fn(Cell) -> Cell) {
        let size = self.map().size();
        let objects = self.design.objects().iter().map(|object| within_reach(object.moved(&moved)));
        let sheet =
            Sheet { objects: objects.filter(|it| map.size().contains(it.at)).collect(), map };
        let moved = |cell| if size.contains(cell) { moved(cell) } else { cell };
        self.set_design(label, sheet.into_design(&self.design, moved));
    }

    fn land(&mut self, label: Message, float: Float) {
        let (sheet, selection) = float.landed();
        self.set_design(label, float.landed_in(&self.design, sheet));
        self.select(Some(selection));
        self.float = Some((float, self.revision));
    }

    fn scene<'a>(&'a self, start: Cell, tool_settings: &'a ToolSettings) -> Scene<'a> {
        Scene {
            map: self.map(),
            design: &self.design,
            chosen: &self.chosen,
            start,
            float: self.float(),
            selection: self.selection(),
            tool_settings,
            past: self.past,
        }
    }

    fn set_draft(&mut self, draft: Option<Effect>) -> Option<Effect> {
        let stroke = match &draft {
            Some(Effect::Paint { sheet, .. }) => {
                Some(sheet.clone().into_design(&self.design, identity))
            }
            Some(Effect::Move { sheet, float, .. }) => {
                Some(float.landed_in(&self.design, sheet.clone()))
            }
            _ => None,
        };
        self.level.set_stroke(stroke.map(Design::Tiles));
        std::mem::replace(&mut self.draft, draft)
    }
}

/// Gestures.
impl EditSession {
    /// What a click would do.
    pub fn effect_of(&self, press: Press, tool_settings: &ToolSettings) -> Effect {
        let scene = self.scene(press.cell, tool_settings);
        start(press, &scene).effect(press.cell, &scene)
    }

    pub fn press(&mut self, press: Press, tool_settings: &mut ToolSettings) {
        self.finish(tool_settings);
        self.apply_preview();
        let scene = self.scene(press.cell, tool_settings);
        let gesture = start(press, &scene);
        self.set_draft(Some(gesture.effect(press.cell, &scene)));
        self.gesture = Some((gesture, [press.cell; 2]));
    }

    pub fn drag_to(&mut self, cell: Cell, tool_settings: &ToolSettings) {
        if let Some((mut gesture, [start, _])) = self.gesture.take_if(|(_, [_, end])| *end != cell)
        {
            let scene = self.scene(start, tool_settings);
            gesture.pass(cell, &scene);
            self.set_draft(Some(gesture.effect(cell, &scene)));
            self.gesture = Some((gesture, [start, cell]));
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
        let end = self.gesture.take().map(|(_, [_, end])| end);
        match self.set_draft(None) {
            Some(Effect::Paint { label, sheet, chosen, .. }) => {
                self.past = Past { strokes: self.past.strokes + 1, last_end: end };
                self.set_sheet(label, sheet);
                self.chosen = chosen;
            }
            Some(Effect::Move { float, .. }) => self.land(message!("step-move"), float),
            Some(Effect::Select(area)) => self.select(Some(area)),
            Some(Effect::Choose { chosen, .. }) => {
                self.select(None);
                self.chosen = chosen;
            }
            Some(Effect::PickObject(thing)) => tool_settings.take_thing(thing),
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
        let (design, area) = (self.shown_design(), self.inspected_area()?);
        let (stamp, _) = Stamp::lift(design.map(), design.objects(), &area)?;
        Some(if self.chosen.cells.is_empty() { stamp } else { stamp.without_floor() })
    }

    /// Of chosen objects, it leaves the tiles.
    pub fn clear_selected(&mut self, label: Message) {
        let Some(area) = self.inspected_area().map(Cow::into_owned) else { return };
        let mut sheet = Sheet::of(&self.design).cleared(&area);
        if !std::mem::take(&mut self.chosen).cells.is_empty() {
            sheet.map.merge(self.map(), |new, old| if old.is_tank() { new } else { old });
        }
        self.set_sheet(label, sheet);
    }

    /// Flips or rotates the selected cells about their middle. If that is all, the map itself turns.
    /// Chosen tanks turn on the spot.
    pub fn turn_selected(&mut self, turn: Turn) -> Result<(), Message> {
        let Some(selection) = self.selection().filter(|_| self.chosen.cells.is_empty()) else {
            self.edit_inspected(turn.label(), |objects| {
                for tank in objects.iter_mut().filter(|object| object.thing.tank().is_some()) {
                    *tank = within_reach(
                        tank.moved(|cell| tank.at + turn.of_cell(cell - tank.at, Size::new(1, 1))),
                    );
                }
            });
            self.level.document.history.close_step();
            return Ok(());
        };
        if selection.values().contains(&false) {
            let float = self.float().cloned().or_else(|| Float::lift(&self.design, selection));
            let turned = float.and_then(|float| float.turned(turn));
            self.land(turn.label(), turned.ok_or_else(|| message!("turn-does-not-fit"))?);
        } else {
            let size = self.map().size();
            let map = turn.of(self.map()).map(|tile| turn.of_tile(tile));
            self.rearrange(turn.label(), map, |cell| turn.of_cell(cell, size));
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

/// Objects.
impl EditSession {
    /// With any gesture.
    pub fn chosen(&self) -> &Chosen {
        self.draft().and_then(Effect::chosen).unwrap_or(&self.chosen)
    }

    pub fn choose(&mut self, cells: Vec<Cell>) {
        self.select(None);
        self.chosen = Chosen::of(cells);
    }

    /// Has the next clicks say where the object in `cell` leads or patrols.
    pub fn lead_from(&mut self, cell: Cell) {
        self.choose(vec![cell]);
        self.chosen.is_leading = true;
    }

    /// Returns whether it was leading.
    pub fn stop_leading(&mut self) -> bool {
        let was_leading = std::mem::take(&mut self.chosen.is_leading);
        if was_leading {
            let mut sheet = Sheet::of(&self.design);
            sheet.drop_unfinished(&self.chosen.cells);
            self.set_sheet(message!("step-lead"), sheet);
        }
        was_leading
    }

    /// The chosen cells, or else the selection.
    fn inspected_area(&self) -> Option<Cow<'_, Area>> {
        if self.chosen.cells.is_empty() {
            return self.selection().map(Cow::Borrowed);
        }
        let mut area = Area::filled(self.map().size(), false);
        area.fill_cells(self.chosen.cells.iter().copied(), true);
        Some(Cow::Owned(area))
    }

    /// The objects that are chosen or selected.
    pub fn inspected(&self) -> Vec<Object> {
        let area = self.inspected_area().filter(|_| Tool::CHOOSE.suits(self.game()));
        area.map_or_else(Vec::new, |area| objects_in(&self.design, &area))
    }

    /// Changes with one label that follow one another, as in typing, are one step.
    pub fn edit_inspected(&mut self, label: Message, edit: impl FnOnce(&mut Vec<Object>)) {
        let (before, mut sheet) = (self.inspected(), Sheet::of(&self.design));
        let mut edited = before.clone();
        edit(&mut edited);
        sheet.replace(&before, edited);
        let design = Design::Tiles(sheet.into_design(&self.design, identity));
        self.level.document.history.revise(label, |level| level.design = design);
        self.catch_up();
    }

    /// Chooses the object that a problem is about. One that is off the map could not be got at, so it is moved to the rim.
    pub fn choose_nth(&mut self, nth: usize) {
        let mut sheet = Sheet::of(&self.design);
        let Some(object) = sheet.objects.get_mut(nth) else { return };
        let at = self.map().size().clamp(object.at);
        let offset = at - object.at;
        *object = within_reach(object.moved(|cell| cell + offset));
        self.set_sheet(message!("step-move"), sheet);
        self.choose(vec![at]);
    }
}
