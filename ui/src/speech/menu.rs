use std::mem;

use egui::{Button, Event, Key, Label, RichText, ScrollArea, Sense, Ui, vec2};

use super::{
    narrator::{Narrator, sentences},
    queue::Importance,
};
use crate::{tr, window::is_covered};

const ROW_HEIGHT: f32 = 34.0;

/// What the player has done to a menu's item, by its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEvent {
    Chosen(usize),
    /// By 1 for Right, and -1 for Left.
    Adjusted(usize, i32),
    MovedTo(usize),
    Back,
}

/// A list that says its title when it opens, and then each item and its place.
#[derive(Default)]
pub struct SpokenMenu {
    at: usize,
    /// The item as it was last said.
    said: Option<String>,
    /// Says the item even if it has not changed.
    is_due: bool,
    is_summary: bool,
    /// Until one has, any key that repeats has been held since the game.
    has_key_gone_down: bool,
}

impl SpokenMenu {
    pub fn at(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    /// One that no key has opened, so that it lets the news be told first.
    pub fn summary() -> Self {
        Self { is_summary: true, ..Self::default() }
    }

    /// Which item the player is on.
    pub fn place(&self) -> usize {
        self.at
    }

    pub fn move_to(&mut self, place: usize) {
        (self.at, self.is_due) = (place, true);
    }

    /// `text` goes under the title. `room` is the most height that all of it may take.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        narrator: &Narrator,
        [title, text]: [&str; 2],
        items: &[String],
        room: f32,
    ) -> Option<MenuEvent> {
        self.at = self.at.min(items.len().saturating_sub(1));
        let is_new = self.said.is_none();
        let is_moved = self.speak(ui, narrator, [title, text], items);
        let top = ui.add(Label::new(RichText::new(title).heading()).truncate()).rect.top();
        if !text.is_empty() {
            ScrollArea::vertical()
                .id_salt("text")
                .max_height(room / 2.0)
                .show(ui, |ui| ui.label(text));
        }
        ui.add_space(6.0);
        let room = room - (ui.cursor().top() - top);
        let list = ScrollArea::vertical().id_salt(title).max_height(room).min_scrolled_height(room);
        let clicked = list.show(ui, |ui| self.items(ui, items, is_moved)).inner;
        // The key that opened the menu is not for it.
        let event =
            clicked.or_else(|| (!is_new).then(|| self.read_keys(ui, items.len())).flatten());
        if event.is_some() || is_moved {
            ui.request_repaint();
        }
        event
    }

    /// Returns whether there was anything new to say.
    fn speak(
        &mut self,
        ui: &Ui,
        narrator: &Narrator,
        opening: [&str; 2],
        items: &[String],
    ) -> bool {
        let item = items.get(self.at).cloned().unwrap_or_default();
        let item = tr!(ui, "menu-item", item = item, place = self.at + 1, count = items.len());
        let before = self.said.replace(item.clone());
        let is_new = mem::take(&mut self.is_due) || before.as_ref() != Some(&item);
        if is_new {
            let (importance, told) = match (before, self.is_summary) {
                (None, true) => (Importance::Summary, 2),
                (None, false) => (Importance::Answer, 2),
                // The key may have come before the result could be heard.
                (Some(_), _) => (Importance::Answer, usize::from(mem::take(&mut self.is_summary))),
            };
            let opening = opening.into_iter().take(told).map(str::to_owned);
            narrator.say_in_menu(importance, sentences(opening.chain([item])));
        }
        is_new
    }

    fn items(&mut self, ui: &mut Ui, items: &[String], reveals: bool) -> Option<MenuEvent> {
        let mut event = None;
        ui.spacing_mut().item_spacing.y = 3.0;
        for (nth, item) in items.iter().enumerate() {
            // It takes no focus, since the narrator says it by whichever voice was chosen.
            let button = Button::new((item, egui::Atom::grow()))
                .selected(nth == self.at)
                .sense(Sense::CLICK)
                .truncate();
            let row = ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
            if reveals && nth == self.at {
                row.scroll_to_me(None);
            }
            if row.clicked() || row.secondary_clicked() {
                self.at = nth;
                event = Some(if row.clicked() {
                    MenuEvent::Chosen(nth)
                } else {
                    MenuEvent::Adjusted(nth, -1)
                });
            }
        }
        event
    }

    /// Several moves in one frame all count.
    fn read_keys(&mut self, ui: &Ui, count: usize) -> Option<MenuEvent> {
        if is_covered(ui) {
            return None;
        }
        let (last, mut moved) = (count.saturating_sub(1), None);
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, .. } = event else { continue };
            self.has_key_gone_down |= !repeat;
            self.at = match key {
                _ if !self.has_key_gone_down => continue,
                // The player is still steering.
                Key::ArrowLeft | Key::ArrowRight if self.is_summary => continue,
                Key::ArrowUp => self.at.checked_sub(1).unwrap_or(last),
                Key::ArrowDown | Key::Tab => (self.at + 1) % (last + 1),
                Key::Home => 0,
                Key::End => last,
                Key::ArrowLeft | Key::ArrowRight => {
                    self.is_due = true;
                    return Some(MenuEvent::Adjusted(
                        self.at,
                        if key == Key::ArrowRight { 1 } else { -1 },
                    ));
                }
                Key::Enter if !repeat => return Some(MenuEvent::Chosen(self.at)),
                Key::Escape if !repeat => return Some(MenuEvent::Back),
                _ => continue,
            };
            (self.is_due, moved) = (true, Some(MenuEvent::MovedTo(self.at)));
        }
        moved
    }
}
