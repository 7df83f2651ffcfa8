use egui::{Event, Key, KeyboardShortcut, Modifiers};
use tanchiki_shared::games::GameKind;

use super::kinds::{
    ArenaCommand, BotCommand, Command, EditCommand, FileCommand, Page, ToolCommand, ViewCommand,
};
use crate::tools::{ArenaTool, Tool, Turn};

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// The keys of the palette's first ten tiles.
const DIGITS: [Key; 10] = [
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

/// A command's first row is the shortcut that menus show.
const SHORTCUTS: &[(Modifiers, Key, Command)] = {
    use Command::{Arena, Edit, File, ToolSettings, View};
    &[
        (CTRL, Key::N, File(FileCommand::New)),
        (CTRL, Key::O, File(FileCommand::Open)),
        (CTRL_SHIFT, Key::O, File(FileCommand::Browse)),
        (CTRL, Key::S, File(FileCommand::Save)),
        (CTRL_SHIFT, Key::S, File(FileCommand::SaveAs)),
        (CTRL, Key::I, File(FileCommand::Import)),
        (CTRL, Key::E, File(FileCommand::ExportTmx)),
        (CTRL_SHIFT, Key::E, File(FileCommand::ExportPng)),
        (CTRL, Key::W, File(FileCommand::CloseTab)),
        (CTRL, Key::Q, File(FileCommand::Quit)),
        (CTRL, Key::Z, Edit(EditCommand::Undo)),
        (CTRL_SHIFT, Key::Z, Edit(EditCommand::Redo)),
        (CTRL, Key::Y, Edit(EditCommand::Redo)),
        (CTRL, Key::X, Edit(EditCommand::Cut)),
        (CTRL, Key::C, Edit(EditCommand::Copy)),
        (CTRL, Key::V, Edit(EditCommand::Paste)),
        (PLAIN, Key::Delete, Edit(EditCommand::Delete)),
        (PLAIN, Key::Backspace, Edit(EditCommand::Delete)),
        (CTRL, Key::A, Edit(EditCommand::SelectAll)),
        (PLAIN, Key::Escape, Edit(EditCommand::Escape)),
        (CTRL_SHIFT, Key::A, Edit(EditCommand::Escape)),
        (PLAIN, Key::X, Edit(EditCommand::Turn(Turn::FlipAcross))),
        (PLAIN, Key::Y, Edit(EditCommand::Turn(Turn::FlipDown))),
        (PLAIN, Key::Z, Edit(EditCommand::Turn(Turn::Clockwise))),
        (SHIFT, Key::Z, Edit(EditCommand::Turn(Turn::Anticlockwise))),
        (PLAIN, Key::M, ToolSettings(ToolCommand::NextSymmetry)),
        (PLAIN, Key::CloseBracket, ToolSettings(ToolCommand::Larger)),
        (PLAIN, Key::OpenBracket, ToolSettings(ToolCommand::Smaller)),
        (CTRL, Key::Plus, View(ViewCommand::ZoomIn)),
        (CTRL_SHIFT, Key::Plus, View(ViewCommand::ZoomIn)),
        (CTRL, Key::Equals, View(ViewCommand::ZoomIn)),
        (CTRL, Key::Minus, View(ViewCommand::ZoomOut)),
        (CTRL, Key::Num0, View(ViewCommand::Fit)),
        (CTRL, Key::G, View(ViewCommand::Grid)),
        (CTRL_SHIFT, Key::G, View(ViewCommand::Route)),
        (CTRL, Key::T, View(ViewCommand::Trail)),
        (PLAIN, Key::F11, View(ViewCommand::FullScreen)),
        (Modifiers::CTRL, Key::Tab, View(ViewCommand::NextTab)),
        (Modifiers::CTRL.plus(SHIFT), Key::Tab, View(ViewCommand::PreviousTab)),
        (CTRL, Key::Num1, Command::Show(Page::Level)),
        (CTRL, Key::Num2, Command::Show(Page::Rules)),
        (CTRL, Key::Num3, Command::Show(Page::Randomise)),
        (CTRL, Key::Num4, Command::Show(Page::Playtest)),
        (CTRL, Key::Num5, Command::Show(Page::Waves)),
        (PLAIN, Key::V, Arena(ArenaCommand::Tool(ArenaTool::Choose))),
        (PLAIN, Key::T, Arena(ArenaCommand::Tool(ArenaTool::Tank))),
        (PLAIN, Key::F, Arena(ArenaCommand::Tool(ArenaTool::Fortress))),
        (PLAIN, Key::B, Arena(ArenaCommand::Tool(ArenaTool::Bonus))),
        (PLAIN, Key::N, Arena(ArenaCommand::Next)),
        (PLAIN, Key::Delete, Arena(ArenaCommand::Delete)),
        (PLAIN, Key::Backspace, Arena(ArenaCommand::Delete)),
        (CTRL, Key::D, Arena(ArenaCommand::Duplicate)),
        (CTRL, Key::R, Command::Reroll),
        (CTRL_SHIFT, Key::R, Command::Resize),
        (PLAIN, Key::F5, Command::Play),
        (SHIFT, Key::F5, Command::PlayFromCursor),
        (SHIFT, Key::F5, Command::PlayFromWave),
        (PLAIN, Key::F6, Command::Bots(BotCommand::Run)),
        (SHIFT, Key::F6, Command::Bots(BotCommand::Cancel)),
        (PLAIN, Key::F7, Command::Bots(BotCommand::WatchLastRun)),
        (CTRL_SHIFT, Key::P, Command::Palette),
        (PLAIN, Key::F1, Command::Keys),
    ]
};

fn shortcuts(game: GameKind) -> impl Iterator<Item = (KeyboardShortcut, Command)> {
    let tiles = DIGITS
        .into_iter()
        .zip(game.tiles())
        .map(|(key, &tile)| (PLAIN, key, Command::ToolSettings(ToolCommand::Tile(tile))));
    SHORTCUTS
        .iter()
        .copied()
        .chain(
            Tool::ALL.map(|tool| (PLAIN, tool.key, Command::ToolSettings(ToolCommand::Tool(tool)))),
        )
        .filter(move |(.., command)| command.suits(game))
        .chain(tiles)
        .map(|(modifiers, key, command)| (KeyboardShortcut::new(modifiers, key), command))
}

impl Command {
    /// The command that an event asks for. A text field that `is_typed_in` keeps the keys it uses.
    pub(crate) fn of_event(event: &Event, game: GameKind, is_typed_in: bool) -> Option<Self> {
        let (_, command) = match *event {
            Event::Copy if !is_typed_in && game.has_map() => {
                return Some(Self::Edit(EditCommand::Copy));
            }
            Event::Cut if !is_typed_in && game.has_map() => {
                return Some(Self::Edit(EditCommand::Cut));
            }
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                // Many layouts type these with Option or AltGr.
                let is_bracket = matches!(key, Key::OpenBracket | Key::CloseBracket);
                let modifiers = if is_bracket && modifiers.alt { PLAIN } else { modifiers };
                let bound = |key| {
                    shortcuts(game).find(|(known, _)| {
                        known.logical_key == key && modifiers.matches_exact(known.modifiers)
                    })
                };
                // A key goes by what it types, and egui gives its place if that is not Latin. On some
                // layouts the digits need Shift, so their places count too.
                let by_place = || physical_key.filter(|key| DIGITS.contains(key)).and_then(bound);
                bound(key).or_else(by_place).filter(|(_, command)| !repeat || command.repeats())?
            }
            _ => return None,
        };
        let is_for_text = matches!(command, Self::Edit(_) | Self::ToolSettings(_) | Self::Arena(_));
        (!(is_typed_in && is_for_text)).then_some(command)
    }

    /// Whether holding its key goes on doing it.
    fn repeats(self) -> bool {
        matches!(
            self,
            Self::Edit(EditCommand::Undo | EditCommand::Redo)
                | Self::ToolSettings(ToolCommand::Larger | ToolCommand::Smaller)
                | Self::View(ViewCommand::ZoomIn | ViewCommand::ZoomOut)
        )
    }

    /// Its shortcut as it is written on this system, or nothing.
    pub(crate) fn keys(self, ctx: &egui::Context, game: GameKind) -> String {
        let shortcut = shortcuts(game).find(|&(_, command)| command == self);
        shortcut.map_or_else(
            String::new,
            |(KeyboardShortcut { modifiers, logical_key: key }, _)| {
                let is_sign = matches!(key, Key::OpenBracket | Key::CloseBracket);
                let held = egui::ModifierNames::NAMES.format(&modifiers, ctx.os().is_mac());
                let name = if is_sign { key.symbol_or_name() } else { key.name() };
                if held.is_empty() { name.to_owned() } else { format!("{held}+{name}") }
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::map::Tile;

    use super::*;

    fn press(modifiers: Modifiers, key: Key, place: Key, is_typed_in: bool) -> Option<Command> {
        let event =
            Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers };
        Command::of_event(&event, GameKind::Tanchiki, is_typed_in)
    }

    #[test]
    fn every_shortcut_gives_its_own_command_and_only_with_just_its_modifiers() {
        for (KeyboardShortcut { modifiers, logical_key: key }, command) in
            shortcuts(GameKind::Tanchiki)
        {
            assert_eq!(press(modifiers, key, key, false), Some(command));
            let is_bracket = matches!(key, Key::OpenBracket | Key::CloseBracket);
            assert!(is_bracket || press(modifiers | Modifiers::ALT, key, key, false).is_none());
        }
    }

    #[test]
    fn on_a_french_keyboard_letters_go_by_name_and_digits_by_place() {
        assert_eq!(press(CTRL, Key::Z, Key::W, false), Some(Command::Edit(EditCommand::Undo)));
        assert_eq!(
            press(PLAIN, Key::Quote, Key::Num4, false),
            Some(Command::ToolSettings(ToolCommand::Tile(Tile::GreenBush)))
        );
        assert_eq!(
            press(CTRL, Key::Minus, Key::Num6, false),
            Some(Command::View(ViewCommand::ZoomOut))
        );
    }

    #[test]
    fn a_text_field_keeps_its_keys_but_saving_and_playing_still_work() {
        for (modifiers, key) in
            [(PLAIN, Key::B), (PLAIN, Key::Num1), (PLAIN, Key::Backspace), (CTRL, Key::A)]
        {
            assert_eq!(press(modifiers, key, key, true), None);
        }
        assert_eq!(press(CTRL, Key::S, Key::S, true), Some(Command::File(FileCommand::Save)));
        assert_eq!(press(PLAIN, Key::F5, Key::F5, true), Some(Command::Play));
    }

    #[test]
    fn on_a_german_keyboard_the_brackets_are_not_the_digits_under_them() {
        for held in [PLAIN, Modifiers::ALT] {
            assert_eq!(
                press(held, Key::CloseBracket, Key::Num9, false),
                Some(Command::ToolSettings(ToolCommand::Larger))
            );
            assert_eq!(
                press(held, Key::OpenBracket, Key::Num8, false),
                Some(Command::ToolSettings(ToolCommand::Smaller))
            );
        }
    }
}
