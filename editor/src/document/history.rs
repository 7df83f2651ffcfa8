use tanchiki_shared::Message;

use super::Content;

struct Step<T: Content> {
    label: Message,
    /// What it has changed, with its values.
    detail: Option<Message>,
    /// No other step of this history has it, nor ever will.
    id: u64,
    edit: T::Edit,
}

/// A value and every change that was made to it. There is no other way to change it.
pub struct History<T: Content> {
    current: T,
    steps: Vec<Step<T>>,
    /// How many of the steps are applied. The rest can be redone.
    position: usize,
    /// Whether the last step is a field's that is still being typed in or dragged.
    is_step_open: bool,
    revision: u64,
}

impl<T: Content> History<T> {
    pub fn new(current: T) -> Self {
        Self { current, steps: Vec::new(), position: 0, is_step_open: false, revision: 0 }
    }

    pub fn current(&self) -> &T {
        &self.current
    }

    /// Grows whenever the value may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes a step, unless that would change nothing.
    pub fn set(&mut self, label: Message, new: T) {
        if new != self.current {
            self.steps.truncate(self.position);
            let (detail, id) = (self.current.detail_of(&new), self.revision + 1);
            self.steps.push(Step { label, detail, id, edit: self.current.edit_to(new) });
            self.redo();
        }
    }

    /// Changes a field. Changes with one label are one step, until [`Self::close_step`].
    pub fn revise(&mut self, label: Message, change: impl FnOnce(&mut T)) {
        let mut new = self.current.clone();
        change(&mut new);
        if self.is_step_open && self.steps.last().is_some_and(|step| step.label == label) {
            self.undo();
            self.steps.pop();
        }
        let before = self.position;
        self.set(label, new);
        self.is_step_open = self.position > before;
    }

    pub fn close_step(&mut self) {
        self.is_step_open = false;
    }

    /// Every step's label, the oldest first.
    pub fn labels(&self) -> impl ExactSizeIterator<Item = &Message> {
        self.steps.iter().map(|step| &step.label)
    }

    /// What the step that leads to `position` has changed.
    pub fn detail(&self, position: usize) -> Option<&Message> {
        self.steps.get(position.checked_sub(1)?)?.detail.as_ref()
    }

    /// Names the value at `position` for as long as the history lasts.
    pub fn id_at(&self, position: usize) -> u64 {
        position.checked_sub(1).and_then(|step| self.steps.get(step)).map_or(0, |step| step.id)
    }

    /// The value as it is with this many steps applied. Nothing changes.
    pub fn peek(&mut self, position: usize) -> T {
        let present = self.position;
        self.wind_to(position);
        let value = self.current.clone();
        self.wind_to(present);
        value
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn can_undo(&self) -> bool {
        self.position > 0
    }

    pub fn can_redo(&self) -> bool {
        self.position < self.steps.len()
    }

    pub fn undo(&mut self) {
        self.go_to(self.position.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.position + 1);
    }

    /// Undoes or redoes until this many steps are applied.
    pub fn go_to(&mut self, position: usize) {
        self.wind_to(position);
        self.revision += 1;
        self.close_step();
    }

    fn wind_to(&mut self, position: usize) {
        let (from, to) = (self.position, position.min(self.steps.len()));
        for index in (to..from).rev().chain(from..to) {
            self.current.apply(&mut self.steps[index].edit);
        }
        self.position = to;
    }
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::{
        internal::{games::tanchiki::Setup, level::Level},
        message,
    };

    use super::*;

    fn history() -> History<Level> {
        History::new(Level::from_tanchiki("a", Setup::generate(20, 20, 1).unwrap()))
    }

    fn type_name(history: &mut History<Level>, name: &str) {
        history.revise(message!("level-name"), |level| level.name = name.to_owned());
    }

    #[test]
    fn typing_into_a_field_is_one_step_until_the_field_is_left() {
        let mut history = history();
        type_name(&mut history, "ab");
        type_name(&mut history, "abc");
        history.close_step();
        type_name(&mut history, "abcd");
        assert_eq!(history.labels().len(), 2);
        history.undo();
        assert_eq!(history.current().name, "abc");
        history.undo();
        assert_eq!(history.current().name, "a");
    }

    #[test]
    fn an_edit_that_changes_nothing_is_dropped_and_keeps_redo() {
        let mut history = history();
        type_name(&mut history, "ab");
        type_name(&mut history, "a");
        assert_eq!(history.labels().len(), 0);

        type_name(&mut history, "b");
        history.undo();
        history.set(message!("tool-brush"), history.current().clone());
        history.redo();
        assert_eq!(history.current().name, "b");
    }
}
