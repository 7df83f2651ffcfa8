use egui::{Key, KeyboardShortcut, Modifiers};
use tanchiki_platform::IS_BROWSER;
use tanchiki_shared::{Message, message};

use super::{CTRL, CTRL_SHIFT, Command, Slot, shortcuts::in_browser};

/// A command as it stands at the moment.
#[derive(Clone)]
pub(crate) struct Offer {
    pub(crate) command: Command,
    pub(crate) label: Message,
    pub(crate) is_available: bool,
    /// Whether it is a switch that is on, or the choice that is made.
    pub(crate) is_on: bool,
    /// What to say if its key is pressed while it is not available.
    pub(crate) refusal: Option<Message>,
    pub(super) slot: Slot,
    /// Menus show the first.
    pub(super) shortcuts: Vec<KeyboardShortcut>,
    pub(super) repeats: bool,
}

impl Offer {
    pub(crate) fn key(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        let shortcut = KeyboardShortcut::new(modifiers, key);
        self.shortcuts.extend(if IS_BROWSER { in_browser(shortcut) } else { Some(shortcut) });
        self
    }

    /// Holding its key goes on doing it.
    pub(crate) fn repeating(&mut self) -> &mut Self {
        self.repeats = true;
        self
    }

    pub(crate) fn on_if(&mut self, is_on: bool) -> &mut Self {
        self.is_on = is_on;
        self
    }

    pub(crate) fn available_if(&mut self, is_available: bool) -> &mut Self {
        self.is_available = is_available;
        self
    }

    pub(crate) fn or_say(&mut self, refusal: Message) -> &mut Self {
        self.refusal = Some(refusal);
        self
    }
}

/// The commands that the menus have now.
#[derive(Default)]
pub(crate) struct Commands(pub(super) Vec<Offer>);

impl Commands {
    pub(crate) fn add(
        &mut self,
        slot: Slot,
        command: impl Into<Command>,
        label: Message,
    ) -> &mut Offer {
        self.0.push_mut(Offer {
            command: command.into(),
            label,
            is_available: true,
            is_on: false,
            refusal: None,
            slot,
            shortcuts: Vec::new(),
            repeats: false,
        })
    }

    /// Undo and Redo, which every kind of document has. Each comes with whether it is available.
    pub(crate) fn add_history<C: Into<Command>>(&mut self, undo: (C, bool), redo: (C, bool)) {
        self.add(Slot::History, undo.0, message!("undo"))
            .key(CTRL, Key::Z)
            .repeating()
            .available_if(undo.1);
        self.add(Slot::History, redo.0, message!("redo"))
            .key(CTRL_SHIFT, Key::Z)
            .key(CTRL, Key::Y)
            .repeating()
            .available_if(redo.1);
    }

    pub(crate) fn find(&self, command: impl Into<Command>) -> Option<&Offer> {
        let command = command.into();
        self.0.iter().find(|offer| offer.command == command)
    }

    pub(crate) fn in_slot(&self, slot: Slot) -> impl Iterator<Item = &Offer> {
        self.0.iter().filter(move |offer| offer.slot == slot)
    }
}
