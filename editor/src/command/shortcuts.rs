use egui::{Event, Key, KeyboardShortcut, Modifiers};

use super::{Commands, Offer, Slot};

pub(crate) const PLAIN: Modifiers = Modifiers::NONE;
pub(crate) const SHIFT: Modifiers = Modifiers::SHIFT;
pub(crate) const CTRL: Modifiers = Modifiers::COMMAND;
pub(crate) const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// The keys of the palette's first ten tiles.
pub(crate) const DIGITS: [Key; 10] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num0,
];

/// What stands in for a shortcut in a page, since a browser keeps some for itself.
pub(super) fn in_browser(shortcut: KeyboardShortcut) -> Option<KeyboardShortcut> {
    let KeyboardShortcut { modifiers, logical_key: key } = shortcut;
    let (modifiers, key) = match key {
        Key::F11 => return None,
        Key::Tab => (Modifiers::ALT, if modifiers.shift { Key::PageUp } else { Key::PageDown }),
        // Firefox opens a private window.
        Key::P if modifiers == CTRL_SHIFT => (CTRL, Key::K),
        Key::W | Key::T | Key::N if modifiers == CTRL => (Modifiers::ALT, key),
        _ if modifiers == CTRL && DIGITS[..9].contains(&key) => (Modifiers::ALT, key),
        _ => (modifiers, key),
    };
    Some(KeyboardShortcut::new(modifiers, key))
}

impl Commands {
    pub(crate) fn shortcuts(&self) -> impl Iterator<Item = KeyboardShortcut> {
        self.0.iter().flat_map(|offer| offer.shortcuts.iter().copied())
    }

    /// The command that an event asks for. A text field that `is_typed_in` keeps the keys it uses.
    pub(crate) fn for_event(&self, event: &Event, is_typed_in: bool) -> Option<&Offer> {
        let offer = match *event {
            Event::Copy => self.bound_to(CTRL, Key::C),
            Event::Cut => self.bound_to(CTRL, Key::X),
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                // Many layouts type these with Option or AltGr.
                let modifiers = if is_bracket(key) && modifiers.alt { PLAIN } else { modifiers };
                // A key goes by what it types, and egui gives its place if that is not Latin. On some
                // layouts the digits need Shift, so their places count too.
                let digit = physical_key.filter(|key| DIGITS.contains(key));
                let offer =
                    self.bound_to(modifiers, key).or_else(|| self.bound_to(modifiers, digit?));
                offer.filter(|offer| !repeat || offer.repeats)
            }
            _ => None,
        };
        offer.filter(|offer| !(is_typed_in && offer.gives_way_to_typing()))
    }

    fn bound_to(&self, modifiers: Modifiers, key: Key) -> Option<&Offer> {
        let is_it = |known: &KeyboardShortcut| {
            known.logical_key == key && modifiers.matches_exact(known.modifiers)
        };
        self.0.iter().find(|offer| offer.shortcuts.iter().any(is_it))
    }
}

impl Offer {
    /// Its shortcut as it is written on this system, or nothing.
    pub(crate) fn keys(&self, ctx: &egui::Context) -> String {
        let Some(&KeyboardShortcut { modifiers, logical_key: key }) = self.shortcuts.first() else {
            return String::new();
        };
        let held = egui::ModifierNames::NAMES.format(&modifiers, ctx.os().is_mac());
        let name = if is_bracket(key) { key.symbol_or_name() } else { key.name() };
        if held.is_empty() { name.to_owned() } else { format!("{held}+{name}") }
    }

    fn gives_way_to_typing(&self) -> bool {
        use Slot::{BrushSize, Clipboard, History, NextSymmetry, Selection, Tiles, Tools, Turn};
        matches!(
            self.slot,
            History | Clipboard | Selection | Turn | Tools | BrushSize | Tiles | NextSymmetry
        )
    }
}

fn is_bracket(key: Key) -> bool {
    matches!(key, Key::OpenBracket | Key::CloseBracket)
}

#[cfg(test)]
mod tests {
    use tanchiki_platform::folders::Folders;
    use tanchiki_shared::internal::{games::GameKind, grid::Size, level::Level, map::Tile};
    use tanchiki_ui::storage::Profile;

    use super::*;
    use crate::{
        command::{Command, ShellCommand},
        document::Document,
        documents::{
            Tab, Workspace,
            level::LevelCommand,
            tile_map::{TileMapCommand, ToolCommand},
        },
    };

    fn commands(game: GameKind) -> Commands {
        let level = Level::new(String::new(), game.blank(Size::new(20, 20)).unwrap());
        let mut commands = ShellCommand::list();
        let home = tempfile::tempdir().unwrap();
        let profile = Profile::open(Folders::under(home.path()));
        let workspace = Workspace::new(1, std::sync::Arc::new(|| {}), &profile);
        Tab::of_level(Document::new(level)).offer(&mut commands, &workspace);
        commands
    }

    fn press(modifiers: Modifiers, key: Key, place: Key, is_typed_in: bool) -> Option<Command> {
        let event =
            Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers };
        commands(GameKind::Tanchiki)
            .for_event(&event, is_typed_in)
            .map(|offer| offer.command.clone())
    }

    #[test]
    fn every_shortcut_gives_its_own_command_and_only_with_just_its_modifiers() {
        for commands in GameKind::ALL.map(commands) {
            let bound =
                |modifiers, key| commands.bound_to(modifiers, key).map(|offer| &offer.command);
            for offer in &commands.0 {
                for &KeyboardShortcut { modifiers, logical_key: key } in &offer.shortcuts {
                    assert_eq!(bound(modifiers, key), Some(&offer.command));
                    assert_eq!(bound(modifiers | Modifiers::ALT, key), None);
                }
            }
        }
    }

    #[test]
    fn every_command_is_in_a_menu() {
        for commands in GameKind::ALL.map(commands) {
            assert_eq!(commands.with_menu_titles().len(), commands.0.len());
        }
    }

    #[test]
    fn on_a_french_keyboard_letters_go_by_name_and_digits_by_place() {
        assert_eq!(press(CTRL, Key::Z, Key::W, false), Some(LevelCommand::Undo.into()));
        assert_eq!(
            press(PLAIN, Key::Quote, Key::Num4, false),
            Some(TileMapCommand::Tool(ToolCommand::Tile(Tile::GreenBush)).into())
        );
        assert_eq!(
            press(CTRL, Key::Minus, Key::Num6, false),
            press(CTRL, Key::Minus, Key::Minus, false)
        );
    }

    #[test]
    fn a_text_field_keeps_its_keys_but_saving_and_playing_still_work() {
        for (modifiers, key) in
            [(PLAIN, Key::B), (PLAIN, Key::Num1), (PLAIN, Key::Backspace), (CTRL, Key::A)]
        {
            assert_eq!(press(modifiers, key, key, true), None);
        }
        assert_eq!(press(CTRL, Key::S, Key::S, true), Some(ShellCommand::Save.into()));
        assert_eq!(press(PLAIN, Key::F5, Key::F5, true), Some(LevelCommand::Play.into()));
    }

    #[test]
    fn on_a_german_keyboard_the_brackets_are_not_the_digits_under_them() {
        for held in [PLAIN, Modifiers::ALT] {
            assert_eq!(
                press(held, Key::CloseBracket, Key::Num9, false),
                Some(TileMapCommand::Tool(ToolCommand::Larger).into())
            );
            assert_eq!(
                press(held, Key::OpenBracket, Key::Num8, false),
                Some(TileMapCommand::Tool(ToolCommand::Smaller).into())
            );
        }
    }

    #[test]
    fn a_page_has_other_keys_for_those_that_a_browser_keeps() {
        let kept = [Key::W, Key::T, Key::N, Key::Tab].into_iter().chain(DIGITS.into_iter().take(9));
        let others = kept.map(|key| in_browser(KeyboardShortcut::new(CTRL, key)).unwrap());
        let others: Vec<_> =
            others.filter(|it| it.modifiers == Modifiers::ALT).map(|it| it.logical_key).collect();
        assert_eq!(std::collections::BTreeSet::from_iter(others).len(), 13);
        let save = KeyboardShortcut::new(CTRL, Key::S);
        assert_eq!(in_browser(save), Some(save));
    }
}
