use tanchiki_shared::{Cell, Level, Message, map::Map};

use super::edit::Edit;

struct Step {
    label: Message,
    edit: Edit,
}

/// A level and every change that was made to it. There is no other way to change it.
pub struct Document {
    level: Level,
    /// What closing would go back to. A level that exists nowhere else has none.
    saved: Option<Level>,
    steps: Vec<Step>,
    /// How many of the steps are applied. The rest can be redone.
    position: usize,
    /// Whether the last step is a field's that is still being typed in or dragged.
    is_step_open: bool,
    revision: u64,
}

impl Document {
    /// A level that can be had again, so that closing it unchanged loses nothing.
    pub fn new(level: Level) -> Self {
        Self { saved: Some(level.clone()), ..Self::unsaved(level) }
    }

    pub fn unsaved(level: Level) -> Self {
        Self {
            level,
            saved: None,
            steps: Vec::new(),
            position: 0,
            is_step_open: false,
            revision: 0,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn map(&self) -> &Map {
        self.level.design.map()
    }

    /// Grows whenever the level or its saved state changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn saved(&self) -> Option<&Level> {
        self.saved.as_ref()
    }

    pub fn is_changed(&self) -> bool {
        self.saved() != Some(&self.level)
    }

    /// Notes what the level's file now holds.
    pub fn set_saved(&mut self, saved: Level) {
        self.saved = Some(saved);
        self.revision += 1;
        self.close_step();
    }

    pub fn set_map(&mut self, label: Message, map: Map) {
        if let Some(edit) = Edit::to_map(&self.level, map) {
            self.record(label, edit);
        }
    }

    /// For a map whose tiles have moved. The cells that the level names become `named`.
    pub fn rearrange(&mut self, label: Message, map: Map, named: &[Cell]) {
        if named == self.level.design.named_cells() {
            return self.set_map(label, map);
        }
        let mut level = self.level.clone();
        level.design.set_map(map);
        level.design.set_named_cells(named);
        self.set_level(label, level);
    }

    /// The cells that the level names, with those that are on the map `moved`.
    pub fn named_cells(&self, moved: impl Fn(Cell) -> Cell) -> Vec<Cell> {
        let named = self.level.design.named_cells().into_iter();
        named
            .map(|cell| if self.map().size().contains(cell) { moved(cell) } else { cell })
            .collect()
    }

    pub fn set_level(&mut self, label: Message, level: Level) {
        if level != self.level {
            self.record(label, Edit::Level(Box::new(level)));
        }
    }

    /// Changes a field. Changes with one label are one step, until [`Self::close_step`].
    pub fn revise(&mut self, label: Message, change: impl FnOnce(&mut Level)) {
        let mut level = self.level.clone();
        change(&mut level);
        if self.is_step_open && self.steps.last().is_some_and(|step| step.label == label) {
            self.undo();
            self.steps.pop();
        }
        let before = self.position;
        self.set_level(label, level);
        self.is_step_open = self.position > before;
    }

    pub fn close_step(&mut self) {
        self.is_step_open = false;
    }

    /// Every step's label, the oldest first.
    pub fn labels(&self) -> impl ExactSizeIterator<Item = &Message> {
        self.steps.iter().map(|step| &step.label)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn undo(&mut self) {
        self.go_to(self.position.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.position + 1);
    }

    /// Undoes or redoes until this many steps are applied.
    pub fn go_to(&mut self, position: usize) {
        let (from, to) = (self.position, position.min(self.steps.len()));
        for index in (to..from).rev().chain(from..to) {
            self.steps[index].edit.apply(&mut self.level);
        }
        self.position = to;
        self.revision += 1;
        self.close_step();
    }

    fn record(&mut self, label: Message, edit: Edit) {
        self.steps.truncate(self.position);
        self.steps.push(Step { label, edit });
        self.redo();
    }
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::{message, tanchiki::Setup};

    use super::*;

    fn document() -> Document {
        Document::new(Level::from_tanchiki("a", Setup::generate(20, 20, 1).unwrap()))
    }

    fn type_name(document: &mut Document, name: &str) {
        document.revise(message!("level-name"), |level| level.name = name.to_owned());
    }

    #[test]
    fn typing_into_a_field_is_one_step_until_the_field_is_left() {
        let mut document = document();
        type_name(&mut document, "ab");
        type_name(&mut document, "abc");
        document.close_step();
        type_name(&mut document, "abcd");
        assert_eq!(document.labels().len(), 2);
        document.undo();
        assert_eq!(document.level().name, "abc");
        document.undo();
        assert!(!document.is_changed());
    }

    #[test]
    fn an_edit_that_changes_nothing_is_dropped_and_keeps_redo() {
        let mut document = document();
        type_name(&mut document, "ab");
        type_name(&mut document, "a");
        assert_eq!(document.labels().len(), 0);

        type_name(&mut document, "b");
        document.undo();
        document.set_map(message!("tool-brush"), document.map().clone());
        document.redo();
        assert_eq!(document.level().name, "b");
    }

    #[test]
    fn undoing_past_a_save_makes_the_level_changed() {
        let mut document = document();
        type_name(&mut document, "b");
        document.set_saved(document.level().clone());
        assert!(!document.is_changed());
        document.undo();
        assert!(document.is_changed());
    }
}
