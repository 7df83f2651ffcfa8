//! What can be done to a tile map.

use egui::{Context, Key, ViewportCommand};
use tanchiki::play::Host;
use tanchiki_platform::{job::Job, random_seed};
use tanchiki_shared::{
    internal::{
        games::{TileGame, objects::Signal, towers::TowerKind},
        grid::Symmetry,
        map::Tile,
    },
    message,
};

use super::{FittingWaves, TileMapTab};
use crate::{
    command::{
        CTRL, CTRL_SHIFT, Command, Commands, DIGITS, Offer, PLAIN, SHIFT, ShellCommand, Slot,
    },
    documents::{
        FilePurpose, Request, Workspace,
        level::{LevelCommand, Page, PreviewCommand},
        tile_map::tools::{Figure, Item, Stamp, Tool, ToolSettings, Turn},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TileMapCommand {
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    /// Lets go of one thing: the gesture or preview, else what is in hand, else the selection.
    Escape,
    Turn(Turn),
    Tool(ToolCommand),
    Resize,
    ExportTmx,
    Route,
    /// Shows how well this kind of tower would hit from each cell, or stops showing that.
    Aim(TowerKind),
    GenerateWaves,
    PlayFromCursor,
    PlayFromWave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ToolCommand {
    Tool(Tool),
    Figure(Figure),
    Tile(Tile),
    Object(Item),
    Signal(Signal),
    NextSignal,
    Symmetry(Symmetry),
    NextSymmetry,
    Larger,
    Smaller,
}

impl TileMapTab {
    pub(crate) fn offer(&self, commands: &mut Commands, workspace: &Workspace) {
        use TileMapCommand::{Aim, ExportTmx, PlayFromCursor, PlayFromWave, Resize, Route};
        let (game, settings) = (self.session.game(), &workspace.tile_map);
        self.session.level.offer(commands, &workspace.level, self.has_draft());
        self.offer_edits(commands, &settings.tools);
        offer_tools(commands, &settings.tools, game);
        commands.add(Slot::ExportMap, ExportTmx, message!("export-tmx-command")).key(CTRL, Key::E);
        commands
            .add(Slot::Route, Route, message!("show-route"))
            .key(CTRL_SHIFT, Key::G)
            .on_if(settings.shows_route);
        commands.add(Slot::Remake, Resize, message!("resize-command")).key(CTRL_SHIFT, Key::R);
        if game.most_of(Tile::Base).is_some() {
            commands
                .add(Slot::PlayFrom, PlayFromCursor, message!("play-from-cursor"))
                .key(SHIFT, Key::F5);
        }
        if game == TileGame::Towers {
            commands
                .add(Slot::PlayFrom, PlayFromWave, message!("play-from-wave"))
                .key(SHIFT, Key::F5);
            for kind in TowerKind::ALL {
                commands
                    .add(Slot::Aim, Aim(kind), message!("aim-map-of", kind = kind.label()))
                    .on_if(settings.waves_page.aim == Some(kind));
            }
        }
    }

    fn offer_edits(&self, commands: &mut Commands, tools: &ToolSettings) {
        use TileMapCommand::{Copy, Cut, Delete, Escape, Paste, SelectAll};
        let has_selection =
            self.session.selection().is_some() || !self.session.chosen().cells.is_empty();
        let has_stamp = tools.stamp.is_some();
        let needs_selection = |offer: &mut Offer| {
            _ = offer.available_if(has_selection).or_say(message!("select-first"));
        };
        needs_selection(commands.add(Slot::Clipboard, Cut, message!("cut")).key(CTRL, Key::X));
        needs_selection(commands.add(Slot::Clipboard, Copy, message!("copy")).key(CTRL, Key::C));
        commands.add(Slot::Clipboard, Paste, message!("paste")).key(CTRL, Key::V);
        needs_selection(
            commands
                .add(Slot::Clipboard, Delete, message!("delete"))
                .key(PLAIN, Key::Delete)
                .key(PLAIN, Key::Backspace),
        );
        commands.add(Slot::Selection, SelectAll, message!("select-all")).key(CTRL, Key::A);
        let has_draft = self.has_draft() || self.session.level.preview.is_open();
        commands
            .add(Slot::Selection, Escape, message!("deselect"))
            .key(PLAIN, Key::Escape)
            .key(CTRL_SHIFT, Key::A)
            .available_if(has_draft || has_selection || !tools.is_tool_in_hand());
        for turn in Turn::ALL {
            let (modifiers, key) = match turn {
                Turn::FlipAcross => (PLAIN, Key::X),
                Turn::FlipDown => (PLAIN, Key::Y),
                Turn::Clockwise => (PLAIN, Key::Z),
                Turn::Anticlockwise => (SHIFT, Key::Z),
            };
            commands
                .add(Slot::Turn, TileMapCommand::Turn(turn), turn.label())
                .key(modifiers, key)
                .available_if(has_selection || has_stamp)
                .or_say(message!("select-first"));
        }
    }

    /// Ends the gesture, unless `command` goes on with it or drops it.
    pub(crate) fn make_way_for(&mut self, command: &Command, workspace: &mut Workspace) {
        let leaves_gesture = matches!(
            command,
            Command::Shell(ShellCommand::FullScreen)
                | Command::Level(LevelCommand::Undo | LevelCommand::View(_))
                | Command::TileMap(
                    TileMapCommand::Escape | TileMapCommand::Tool(_) | TileMapCommand::Route
                )
        );
        if !leaves_gesture {
            self.let_go(workspace);
        }
    }

    pub(crate) fn run_on_level(
        &mut self,
        ctx: &Context,
        command: LevelCommand,
        workspace: &mut Workspace,
    ) {
        if command == LevelCommand::Undo && self.has_draft() {
            return self.drop_draft();
        }
        let session = &mut self.session;
        let position = session.level.document.history.position();
        match command {
            LevelCommand::Undo if !session.level.preview.is_open() => {
                session.go_to(position.saturating_sub(1));
            }
            LevelCommand::Redo => session.go_to(position + 1),
            LevelCommand::GoTo(position) => session.go_to(position),
            _ => {
                let scope = session.scope(&workspace.tile_map.tools);
                session.level.run(ctx, command, scope, workspace);
            }
        }
    }

    pub(crate) fn run(
        &mut self,
        ctx: &Context,
        command: TileMapCommand,
        workspace: &mut Workspace,
    ) {
        if command == TileMapCommand::Escape && self.has_draft() {
            return self.drop_draft();
        }
        let (session, Workspace { outbox, level: shared, tile_map: settings, .. }) =
            (&mut self.session, workspace);
        match command {
            TileMapCommand::Escape if session.level.preview.discard() => {}
            TileMapCommand::Escape if session.stop_leading() => {}
            TileMapCommand::Escape if settings.tools.stamp.take().is_some() => {}
            TileMapCommand::Escape if settings.tools.thing.is_some() => {
                settings.tools.take_tool(Tool::CHOOSE);
            }
            TileMapCommand::Escape => session.select(None),
            TileMapCommand::SelectAll => session.select_all(),
            TileMapCommand::Delete => session.clear_selected(message!("delete")),
            TileMapCommand::Copy | TileMapCommand::Cut => {
                settings.copied = session.copy();
                if let Some(copied) = &settings.copied {
                    ctx.copy_text(copied.to_text());
                    outbox.news = Some(message!("copied", size = copied.size().to_string()));
                }
                if command == TileMapCommand::Cut {
                    session.clear_selected(message!("cut"));
                }
            }
            TileMapCommand::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            TileMapCommand::Turn(turn) => match &mut settings.tools.stamp {
                Some(stamp) => *stamp = stamp.turned(turn),
                None => outbox.news = session.turn_selected(turn).err(),
            },
            TileMapCommand::Tool(command) => {
                let symmetry = settings.tools.symmetry;
                session.stop_leading();
                change_tools(&mut settings.tools, command);
                if settings.tools.symmetry != symmetry && session.level.preview.is_open() {
                    let scope = session.scope(&settings.tools);
                    session.level.randomise(PreviewCommand::Show, scope, shared);
                }
            }
            TileMapCommand::Resize => outbox.requests.push(Request::Resize(session.map().size())),
            TileMapCommand::ExportTmx => {
                outbox.requests.push(Request::Pick(FilePurpose::ExportTmx));
            }
            TileMapCommand::Route => settings.shows_route ^= true,
            TileMapCommand::Aim(kind) => {
                let is_shown = (shared.page, settings.waves_page.aim) == (Page::Waves, Some(kind));
                (shared.page, settings.waves_page.aim) = (Page::Waves, (!is_shown).then_some(kind));
            }
            TileMapCommand::GenerateWaves => {
                if let Some(setup) = session.level.current().towers().cloned() {
                    let seed = random_seed();
                    self.waves_revision = session.level.revision();
                    self.waves_job = Job::start(&outbox.wake, FittingWaves(setup, seed));
                }
            }
            TileMapCommand::PlayFromCursor => {
                outbox.requests.push(Request::Play(self.level_from_cursor(), Host::Editor));
            }
            TileMapCommand::PlayFromWave => {
                let level = settings.waves_page.level_from_wave(session.level.shown_level());
                outbox.requests.push(Request::Play(level, Host::Editor));
            }
        }
    }

    /// Takes the clipboard's text in hand as a stamp.
    pub(super) fn paste(&mut self, text: &str, workspace: &mut Workspace) {
        let settings = &mut workspace.tile_map;
        let own = settings.copied.clone().filter(|copied| copied.to_text() == text);
        if let Some(stamp) = workspace
            .outbox
            .report(message!("cannot-paste"), own.map_or_else(|| Stamp::from_text(text), Ok))
        {
            self.take_stamp(stamp, &mut settings.tools);
        }
    }

    pub(super) fn take_stamp(&mut self, stamp: Stamp, tools: &mut ToolSettings) {
        self.session.finish(tools);
        // The selection that it was copied from would keep it from going anywhere else.
        self.session.select(None);
        tools.take_stamp(stamp);
    }
}

fn offer_tools(commands: &mut Commands, tools: &ToolSettings, game: TileGame) {
    let command = TileMapCommand::Tool;
    for tool in Tool::ALL.into_iter().filter(|tool| tool.suits(game)) {
        commands
            .add(Slot::Tools, command(ToolCommand::Tool(tool)), tool.label())
            .key(PLAIN, tool.key)
            .on_if(tools.tool == tool);
    }
    commands
        .add(Slot::BrushSize, command(ToolCommand::Larger), message!("larger-brush"))
        .key(PLAIN, Key::CloseBracket)
        .repeating();
    commands
        .add(Slot::BrushSize, command(ToolCommand::Smaller), message!("smaller-brush"))
        .key(PLAIN, Key::OpenBracket)
        .repeating();
    for (nth, &tile) in game.tiles().iter().enumerate() {
        let offer = commands
            .add(Slot::Tiles, command(ToolCommand::Tile(tile)), tile.label())
            .on_if(tools.tile == tile);
        if let Some(&digit) = DIGITS.get(nth) {
            offer.key(PLAIN, digit);
        }
    }
    offer_objects(commands, tools, game);
    for figure in Figure::ALL {
        commands
            .add(Slot::Figures, command(ToolCommand::Figure(figure)), figure.label())
            .on_if(tools.figure == figure);
    }
    for symmetry in Symmetry::ALL {
        let label = match symmetry {
            Symmetry::Off => message!("symmetry-off"),
            Symmetry::LeftRight => message!("symmetry-left-right"),
            Symmetry::TopBottom => message!("symmetry-top-bottom"),
            Symmetry::Both => message!("symmetry-both"),
            Symmetry::HalfTurn => message!("symmetry-half-turn"),
        };
        commands
            .add(Slot::Symmetries, command(ToolCommand::Symmetry(symmetry)), label)
            .on_if(tools.symmetry == symmetry);
    }
    commands
        .add(Slot::NextSymmetry, command(ToolCommand::NextSymmetry), message!("next-symmetry"))
        .key(PLAIN, Key::M);
}

fn offer_objects(commands: &mut Commands, tools: &ToolSettings, game: TileGame) {
    let (command, in_hand) = (TileMapCommand::Tool, tools.thing.as_ref().map(Item::of));
    for item in Item::all_of(game) {
        let offer = commands.add(Slot::Objects, command(ToolCommand::Object(item)), item.label());
        if let Some(key) = item.key() {
            offer.key(PLAIN, key);
        }
        offer.on_if(in_hand == Some(item));
    }
    if Tool::CHOOSE.suits(game) {
        for signal in Signal::ALL {
            commands
                .add(Slot::Signals, command(ToolCommand::Signal(signal)), signal.label())
                .on_if(tools.signal == signal);
        }
        commands
            .add(Slot::Signals, command(ToolCommand::NextSignal), message!("next-signal"))
            .key(PLAIN, Key::N);
    }
}

fn change_tools(tools: &mut ToolSettings, command: ToolCommand) {
    match command {
        ToolCommand::Tool(tool) => tools.take_tool(tool),
        ToolCommand::Tile(tile) => tools.take_tile(tile),
        ToolCommand::Figure(figure) => {
            tools.figure = figure;
            tools.take_tool(Tool::SHAPE);
        }
        ToolCommand::Object(item) => tools.take_thing(item.thing(tools.signal)),
        ToolCommand::Signal(signal) => tools.take_signal(signal),
        ToolCommand::NextSignal => {
            tools.take_signal(Signal::ALL[(tools.signal as usize + 1) % Signal::ALL.len()]);
        }
        ToolCommand::Symmetry(symmetry) => tools.symmetry = symmetry,
        ToolCommand::NextSymmetry => {
            tools.symmetry = Symmetry::ALL[(tools.symmetry as usize + 1) % Symmetry::ALL.len()];
        }
        ToolCommand::Larger => tools.grow(1),
        ToolCommand::Smaller => tools.grow(-1),
    }
}
