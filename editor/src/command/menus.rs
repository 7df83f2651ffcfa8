use tanchiki_shared::{Message, games::GameKind, grid::Symmetry, message, towers::TowerKind};

use super::kinds::{
    ArenaCommand, BotCommand, Command, EditCommand, FileCommand, Page, ToolCommand, ViewCommand,
};
use crate::{
    bots::Heat,
    tools::{ArenaTool, Figure, Tool, Turn},
};

#[derive(Clone)]
pub(crate) enum Entry {
    Command(Command),
    Menu(Message, Vec<Self>),
    RecentFiles,
    Separator,
}

/// The menu bar.
pub(crate) fn menus(game: GameKind) -> Vec<Entry> {
    let all = vec![
        menu(message!("menu-file"), &file_groups()),
        menu(message!("menu-edit"), &edit_groups()),
        menu(message!("tools"), &tool_groups(game)),
        menu(message!("menu-view"), &view_groups()),
        menu(
            message!("level"),
            &[
                group(Command::Show, Page::all_of(game)),
                group(|command| command, [Command::Reroll, Command::Resize]),
                vec![menu(message!("change-game"), &[group(Command::ChangeGame, GameKind::ALL)])],
            ],
        ),
        menu(message!("menu-play"), &play_groups(game)),
        menu(message!("menu-help"), &[group(|command| command, [Command::Keys, Command::Palette])]),
    ];
    suited(all, game)
}

/// Without the commands that the game has no use for, nor the menus and lines that this leaves bare.
fn suited(entries: Vec<Entry>, game: GameKind) -> Vec<Entry> {
    let keep = |entry| match entry {
        Entry::Command(command) => command.suits(game).then_some(entry),
        Entry::Menu(title, entries) => {
            let entries = suited(entries, game);
            (!entries.is_empty()).then_some(Entry::Menu(title, entries))
        }
        Entry::RecentFiles | Entry::Separator => Some(entry),
    };
    let kept: Vec<Entry> = entries.into_iter().filter_map(keep).collect();
    let groups =
        kept.split(|entry| matches!(entry, Entry::Separator)).filter(|group| !group.is_empty());
    groups.collect::<Vec<_>>().join(&Entry::Separator)
}

/// Every command, with the title of the menu that it is in.
pub(crate) fn all_commands(game: GameKind) -> Vec<(Message, Command)> {
    fn collect(title: Option<&Message>, entries: Vec<Entry>, all: &mut Vec<(Message, Command)>) {
        for entry in entries {
            match entry {
                Entry::Command(command) => all.extend(title.map(|title| (title.clone(), command))),
                Entry::Menu(title, entries) => collect(Some(&title), entries, all),
                Entry::RecentFiles | Entry::Separator => {}
            }
        }
    }
    let mut all = Vec::new();
    collect(None, menus(game), &mut all);
    all
}

fn menu(title: Message, groups: &[Vec<Entry>]) -> Entry {
    Entry::Menu(title, groups.join(&Entry::Separator))
}

fn group<T>(command: fn(T) -> Command, items: impl IntoIterator<Item = T>) -> Vec<Entry> {
    items.into_iter().map(command).map(Entry::Command).collect()
}

fn file_groups() -> [Vec<Entry>; 4] {
    use FileCommand::{
        Browse, CloseTab, ExportPng, ExportTmx, Import, New, NewCampaign, Open, Quit, Save, SaveAs,
        Settings,
    };
    [
        [group(Command::File, [New, NewCampaign, Open, Browse]), vec![Entry::RecentFiles]].concat(),
        group(Command::File, [Save, SaveAs]),
        group(Command::File, [Import, ExportTmx, ExportPng]),
        group(Command::File, [Settings, CloseTab, Quit]),
    ]
}

fn edit_groups() -> [Vec<Entry>; 4] {
    use EditCommand::{Copy, Cut, Delete, Escape, Paste, Redo, SelectAll, Undo};
    [
        group(Command::Edit, [Undo, Redo]),
        [
            group(Command::Edit, [Cut, Copy, Paste, Delete]),
            group(
                Command::Arena,
                [ArenaCommand::Duplicate, ArenaCommand::Delete, ArenaCommand::Next],
            ),
        ]
        .concat(),
        group(Command::Edit, [SelectAll, Escape]),
        group(Command::Edit, Turn::ALL.map(EditCommand::Turn)),
    ]
}

fn tool_groups(game: GameKind) -> [Vec<Entry>; 3] {
    let symmetries = [
        group(Command::ToolSettings, Symmetry::ALL.map(ToolCommand::Symmetry)),
        group(Command::ToolSettings, [ToolCommand::NextSymmetry]),
    ];
    [
        [
            group(Command::ToolSettings, Tool::ALL.map(ToolCommand::Tool)),
            group(Command::Arena, ArenaTool::ALL.map(ArenaCommand::Tool)),
        ]
        .concat(),
        group(Command::ToolSettings, [ToolCommand::Larger, ToolCommand::Smaller]),
        vec![
            menu(
                message!("tiles"),
                &[group(
                    Command::ToolSettings,
                    game.tiles().iter().copied().map(ToolCommand::Tile),
                )],
            ),
            menu(
                Tool::SHAPE.label(),
                &[group(Command::ToolSettings, Figure::ALL.map(ToolCommand::Figure))],
            ),
            menu(message!("symmetry"), &symmetries),
        ],
    ]
}

fn view_groups() -> [Vec<Entry>; 3] {
    use ViewCommand::{
        Fit, FullScreen, Grid, Meter, NextTab, PreviousTab, Route, Trail, ZoomIn, ZoomOut,
    };
    [
        group(Command::View, [ZoomIn, ZoomOut, Fit]),
        group(Command::View, [Grid, Route, Trail, Meter]),
        group(Command::View, [NextTab, PreviousTab, FullScreen]),
    ]
}

fn play_groups(game: GameKind) -> [Vec<Entry>; 3] {
    let heats = [
        group(Command::Bots, Heat::all_of(game).map(BotCommand::Heat)),
        group(Command::Bots, TowerKind::ALL.map(BotCommand::Aim)),
    ];
    [
        group(
            |command| command,
            [
                Command::Play,
                Command::PlayFromCursor,
                Command::PlayFromWave,
                Command::Bots(BotCommand::WatchLastRun),
            ],
        ),
        group(Command::Bots, [BotCommand::Run, BotCommand::Cancel]),
        vec![menu(message!("heat-map"), &heats)],
    ]
}
