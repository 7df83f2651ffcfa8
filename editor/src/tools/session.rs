use tanchiki_shared::{
    Cell, Level, Message,
    aim::Aimed,
    games::{Design, GameKind},
    map::Map,
    message,
    units::Percent,
};

use super::{
    area::Area,
    float::{Float, cleared},
    gesture::{Effect, Gesture, Past, Press, Scene},
    request::{Aim, GeneratorRequest},
    stamp::{Stamp, Turn},
    start::start,
    tool_settings::ToolSettings,
};
use crate::document::Document;

/// A document being worked on: its selection, and the change that is under way.
pub struct EditSession {
    pub document: Document,
    selection: Option<Area>,
    /// The selected cells as they were last moved, and the revision of the document that this made.
    float: Option<(Float, u64)>,
    /// The gesture under way, and the cell that it has come to.
    gesture: Option<(Box<dyn Gesture>, Cell)>,
    /// A gesture's effect so far, or a preview of Randomise. It is not yet in the document.
    draft: Option<Effect>,
    /// That preview as a whole, if it has new waves or objects.
    draft_cast: Option<Design>,
    drafts: u64,
    past: Past,
    refusal: Option<Message>,
    aim: Option<Aim>,
}

impl EditSession {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            selection: None,
            float: None,
            refusal: None,
            aim: None,
            gesture: None,
            draft: None,
            draft_cast: None,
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
        if let Some(map) = self.draft().and_then(Effect::map) {
            level.design.set_map(map.clone());
        }
        if let Some(Effect::Move { float, .. }) = self.draft() {
            level.design.set_named_cells(&float.named_cells());
        }
        if let Some(cast) = &self.draft_cast {
            level.design.take_cast_from(cast);
        }
        if let Some(aimed) = self.aimed() {
            aimed.impose_rules_on(&mut level.design);
        }
        level
    }

    /// The designer's own work: it has a stroke that is under way, but never a preview.
    pub fn own_level(&self) -> Level {
        if self.is_in_gesture() { self.shown_level() } else { self.document.level().clone() }
    }

    /// Whether a gesture is under way that changes the map.
    pub fn is_painting(&self) -> bool {
        self.is_in_gesture() && self.draft().and_then(Effect::map).is_some()
    }

    /// A selection made before the map changed its size no longer counts.
    pub fn selection(&self) -> Option<&Area> {
        self.selection.as_ref().filter(|selection| selection.size() == self.document.map().size())
    }

    pub fn select(&mut self, area: Option<Area>) {
        self.float = None;
        self.selection = area.filter(|area| area.values().contains(&true));
    }

    pub fn select_all(&mut self) {
        self.select(Some(Area::filled(self.document.map().size(), true)));
    }

    pub fn game(&self) -> GameKind {
        self.document.level().design.kind()
    }

    /// Undoes or redoes until this many steps are applied. A selection that was moved or turned
    /// would be left around other cells, so it goes.
    pub fn go_to(&mut self, position: usize) {
        self.cancel();
        let size = self.document.map().size();
        self.document.go_to(position);
        if self.float.is_some() || self.document.map().size() != size {
            self.select(None);
        }
    }

    fn float(&self) -> Option<&Float> {
        let (float, revision) = self.float.as_ref()?;
        (*revision == self.document.revision()).then_some(float)
    }

    fn land(&mut self, label: Message, float: Float) {
        let (map, selection) = float.landed();
        self.document.rearrange(label, map, &float.named_cells());
        self.select(Some(selection));
        self.float = Some((float, self.document.revision()));
    }

    fn scene<'a>(&'a self, tool_settings: &'a ToolSettings) -> Scene<'a> {
        Scene {
            map: self.document.map(),
            design: &self.document.level().design,
            float: self.float(),
            selection: self.selection(),
            tool_settings,
            past: self.past,
        }
    }

    fn set_draft(&mut self, draft: Option<Effect>) -> Option<Effect> {
        (self.drafts, self.refusal, self.aim) = (self.drafts + 1, None, None);
        self.draft_cast = None;
        std::mem::replace(&mut self.draft, draft)
    }
}

/// Gestures.
impl EditSession {
    /// What a click would do.
    pub fn preview(&self, press: Press, tool_settings: &ToolSettings) -> Effect {
        let scene = self.scene(tool_settings);
        start(press, &scene).effect(press.cell, &scene)
    }

    pub fn press(&mut self, press: Press, tool_settings: &mut ToolSettings) {
        self.finish(tool_settings);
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

    /// Makes the draft real, as one step.
    pub fn finish(&mut self, tool_settings: &mut ToolSettings) {
        if self.aimed().is_some() || self.draft_cast.is_some() {
            self.document.set_level(message!("randomise"), self.shown_level());
            return self.cancel();
        }
        let end = self.gesture.take().map(|(_, end)| end);
        match self.set_draft(None) {
            Some(Effect::Paint { label, map, .. }) => {
                self.past = Past { strokes: self.past.strokes + 1, last_end: end };
                self.document.set_map(label, map);
            }
            Some(Effect::Move { float, .. }) => self.land(message!("step-move"), float),
            Some(Effect::Select(area)) => self.select(Some(area)),
            Some(Effect::Pick(Some(tile))) => tool_settings.take_tile(tile),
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
impl EditSession {
    /// Shows what the generator makes of the map, as a draft. One that aims at a win rate must wait
    /// for [`Self::propose_aimed`].
    pub fn propose(&mut self, tool_settings: &ToolSettings) {
        self.cancel();
        let request = GeneratorRequest::new(tool_settings, self.game(), self.selection());
        if tool_settings.generator.aims {
            self.aim = Some(Aim::Wanted(request, tool_settings.generator.win_rate));
            return;
        }
        match request.design(&self.document.level().design, request.seed) {
            Ok(design) => self.propose_design(&design),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// Whether there is anything for [`Self::cancel`] to drop: a draft, or the search for one.
    pub(crate) fn has_work_under_way(&self) -> bool {
        self.draft.is_some() || self.wanted_aim().is_some()
    }

    pub(crate) fn wanted_aim(&self) -> Option<(&GeneratorRequest, Percent)> {
        match &self.aim {
            Some(Aim::Wanted(request, target)) => Some((request, *target)),
            Some(Aim::Found(_)) | None => None,
        }
    }

    pub(crate) fn propose_aimed(&mut self, result: Result<Aimed, Message>) {
        self.cancel();
        match result {
            Ok(aimed) => {
                self.propose_design(&aimed.design);
                self.aim = Some(Aim::Found(aimed));
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// What the draft was aimed at, and how near it came.
    pub fn aimed(&self) -> Option<&Aimed> {
        match &self.aim {
            Some(Aim::Found(aimed)) => Some(aimed),
            Some(Aim::Wanted(..)) | None => None,
        }
    }

    fn propose_design(&mut self, design: &Design) {
        let map = design.map();
        let (label, footprint) = (message!("randomise"), Area::filled(map.size(), false));
        self.set_draft(Some(Effect::Paint { label, map: map.clone(), footprint }));
        let is_new =
            !design.kind().has_map() || design.waves() != self.document.level().design.waves();
        self.draft_cast = is_new.then(|| design.clone());
    }

    /// Why the last proposal could not be made.
    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    /// Gives the level to another game, and says what no longer fits.
    pub fn change_game(&mut self, game: GameKind) -> Vec<Message> {
        self.cancel();
        let mut level = self.document.level().clone();
        let misfits;
        (level.design, misfits) = level.design.for_game(game);
        self.document.set_level(message!("step-game", game = game.label()), level);
        misfits
    }

    /// Drops a preview of Randomise, or the search for one. Returns whether there was either.
    pub fn discard_preview(&mut self) -> bool {
        let has_one = self.has_work_under_way() && !self.is_in_gesture();
        if has_one {
            self.cancel();
        }
        has_one
    }

    pub fn is_proposing(&self) -> bool {
        self.draft.is_some() && self.gesture.is_none()
    }

    pub fn copy(&self) -> Option<Stamp> {
        Stamp::lift(self.shown_map(), self.selection()?).map(|(stamp, _)| stamp)
    }

    pub fn clear_selected(&mut self, label: Message) {
        if let Some(selection) = self.selection() {
            self.document.set_map(label, cleared(self.document.map(), selection));
        }
    }

    /// Flips or rotates the selected cells about their middle. If that is all, the map itself turns.
    pub fn turn_selected(&mut self, turn: Turn) -> Result<(), Message> {
        let (map, Some(selection)) = (self.document.map(), self.selection()) else { return Ok(()) };
        if selection.values().contains(&false) {
            let float = self
                .float()
                .cloned()
                .or_else(|| Float::lift(&self.document.level().design, selection));
            let turned = float.and_then(|float| float.turned(turn));
            self.land(turn.label(), turned.ok_or_else(|| message!("turn-does-not-fit"))?);
        } else {
            let named = self.document.named_cells(|cell| turn.of_cell(cell, map.size()));
            self.document.rearrange(turn.label(), turn.of(map), &named);
            self.select_all();
        }
        Ok(())
    }
}
