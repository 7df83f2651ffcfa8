//! What the commands do, and when they can.

use egui::{Context, ViewportCommand};
use tanchiki::play::Host;
use tanchiki_platform::random_seed;
use tanchiki_shared::{grid::Symmetry, message};
use tanchiki_ui::{look::Camera, window::toggle_full_screen};

use super::{
    campaign,
    state::{Dialog, EditorApp},
};
use crate::{
    command::{
        ArenaCommand, BotCommand, Command, EditCommand, FileCommand, Page, ToolCommand,
        ViewCommand, all_commands,
    },
    dialogs::{Palette, ResizeForm},
    panels::menu_bar::CommandState,
    tab::Tab,
    tools::{ArenaTool, Stamp, Tool},
};

const ZOOM_STEP: f32 = 1.4;

impl EditorApp {
    pub(super) fn state(&self, command: Command) -> CommandState {
        use EditCommand::{Copy, Cut, Delete, Escape, Redo, Turn, Undo};
        if let Some(tab) = self.tabs.campaign() {
            return campaign::state(tab, command);
        }
        let (session, tool_settings) = (self.session(), &self.tool_settings);
        let (has_selection, has_draft) =
            (session.selection().is_some(), session.has_work_under_way());
        let tab = self.tabs.active();
        let available_if =
            |can| if can { CommandState::Available } else { CommandState::Unavailable };
        let on_if = |is_on| if is_on { CommandState::On } else { CommandState::Available };
        match command {
            Command::Edit(Undo) => available_if(has_draft || session.document.position() > 0),
            Command::Edit(Redo) => available_if(
                !has_draft && session.document.position() < session.document.labels().len(),
            ),
            Command::Edit(Cut | Copy | Delete) => available_if(has_selection),
            Command::Edit(Turn(_)) => available_if(has_selection || tool_settings.stamp.is_some()),
            Command::Edit(Escape) => available_if(
                has_draft
                    || has_selection
                    || tool_settings.stamp.is_some()
                    || !tab.game().has_map(),
            ),
            Command::ToolSettings(ToolCommand::Tool(tool)) => on_if(tool_settings.tool == tool),
            Command::ToolSettings(ToolCommand::Tile(tile)) => on_if(tool_settings.tile == tile),
            Command::ToolSettings(ToolCommand::Figure(figure)) => {
                on_if(tool_settings.figure == figure)
            }
            Command::ToolSettings(ToolCommand::Symmetry(symmetry)) => {
                on_if(tool_settings.symmetry == symmetry)
            }
            Command::Arena(ArenaCommand::Tool(tool)) => on_if(tool_settings.arena.tool == tool),
            Command::Arena(ArenaCommand::Duplicate | ArenaCommand::Delete) => {
                available_if(tab.arena_selection.chosen(&session.document).is_some())
            }
            Command::ChangeGame(game) => on_if(session.game() == game),
            Command::View(ViewCommand::Grid) => on_if(self.canvas.shows_grid),
            Command::View(ViewCommand::Route) => on_if(self.canvas.shows_route),
            Command::View(ViewCommand::Trail) => on_if(self.canvas.shows_trail),
            Command::View(ViewCommand::Meter) => on_if(self.shows_meter),
            Command::Bots(BotCommand::Heat(heat)) => on_if(self.playtest_page.heat == heat),
            Command::Bots(BotCommand::Aim(kind)) => on_if(self.waves_page.aim == Some(kind)),
            Command::Bots(BotCommand::Cancel) => available_if(tab.playtest_state.is_busy()),
            Command::Bots(BotCommand::WatchLastRun) => available_if(tab.last_run.is_some()),
            _ => CommandState::Available,
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        self.news = None;
        if self.run_on_campaign(command) {
            return;
        }
        if self.state(command) == CommandState::Unavailable {
            self.news = match command {
                Command::Bots(BotCommand::WatchLastRun) => Some(message!("no-last-run")),
                Command::Bots(_)
                | Command::Edit(EditCommand::Undo | EditCommand::Redo | EditCommand::Escape) => {
                    None
                }
                Command::Arena(_) => Some(message!("choose-first")),
                _ => Some(message!("select-first")),
            };
            return;
        }
        let session = &mut self.tabs.active_mut().session;
        if session.is_in_gesture() && !goes_on_with_gesture(command) {
            session.finish(&mut self.tool_settings);
        }
        let has_discarded = discards_preview(command) && session.discard_preview();
        let tab = self.tabs.active_mut();
        match command {
            Command::File(command) => self.run_file_command(ctx, command),
            Command::Edit(command) => self.edit(ctx, command),
            Command::ToolSettings(command) => self.change_kit(command),
            Command::View(command) => self.change_view(ctx, command),
            Command::Bots(command) => self.command_bots(ctx, command),
            Command::Arena(command) => self.arrange(command),
            Command::Show(page) => self.page = page,
            Command::Reroll => {
                (self.page, self.tool_settings.generator.seed) = (Page::Randomise, random_seed());
                tab.session.propose(&self.tool_settings);
            }
            Command::Resize => {
                self.dialog =
                    Some(Dialog::Resize(ResizeForm::new(tab.session.document.map().size())));
            }
            Command::ChangeGame(game) if game == tab.game() => {}
            Command::ChangeGame(game) => {
                let misfits = tab.session.change_game(game);
                let list = misfits
                    .into_iter()
                    .reduce(|list, next| message!("and-next", list = list, next = next));
                if let Some(list) = list {
                    self.notices.push(
                        message!("misfits-title", game = game.label()),
                        message!("misfits-text", list = list),
                    );
                }
            }
            Command::Play => {
                self.start_play_test(Ok(self.session().shown_level()), Host::Editor);
            }
            Command::PlayFromCursor => {
                self.start_play_test(self.tabs.active().level_from_cursor(), Host::Editor);
            }
            Command::PlayFromWave => {
                self.start_play_test(
                    self.waves_page.level_from_wave(&self.session().shown_level()),
                    Host::Editor,
                );
            }
            Command::Palette => {
                let game = tab.game();
                let mut commands = all_commands(game);
                commands.retain(|&(_, command)| {
                    command != Command::Palette && self.state(command) != CommandState::Unavailable
                });
                self.dialog = Some(Dialog::Palette(Palette::new(game, commands)));
            }
            Command::Keys => self.dialog = Some(Dialog::Keys),
        }
        if has_discarded {
            let done = self.news.take().unwrap_or_else(|| message!("verbatim", text = ""));
            self.news = Some(message!("preview-discarded", done = done));
        }
    }

    fn arrange(&mut self, command: ArenaCommand) {
        let Tab { arena_selection, session, .. } = self.tabs.active_mut();
        match command {
            ArenaCommand::Tool(tool) => {
                self.tool_settings.arena.tool = tool;
                arena_selection.choose(None);
            }
            ArenaCommand::Next => arena_selection.choose_next(&session.document),
            ArenaCommand::Duplicate => arena_selection.duplicate(&mut session.document),
            ArenaCommand::Delete => arena_selection.delete(&mut session.document),
        }
    }

    fn edit(&mut self, ctx: &Context, command: EditCommand) {
        let session = &mut self.tabs.active_mut().session;
        match command {
            EditCommand::Undo | EditCommand::Escape if session.has_work_under_way() => {
                session.cancel();
            }
            EditCommand::Undo => session.go_to(session.document.position().saturating_sub(1)),
            EditCommand::Redo => session.go_to(session.document.position() + 1),
            EditCommand::Escape if !session.game().has_map() => {
                self.arrange(ArenaCommand::Tool(ArenaTool::Choose));
            }
            EditCommand::Escape if self.tool_settings.stamp.is_some() => {
                self.tool_settings.stamp = None;
            }
            EditCommand::Escape => session.select(None),
            EditCommand::SelectAll => session.select_all(),
            EditCommand::Delete => session.clear_selected(command.label()),
            EditCommand::Copy | EditCommand::Cut => {
                self.copied = session.copy();
                if let Some(copied) = &self.copied {
                    ctx.copy_text(copied.to_text());
                    self.news = Some(message!("copied", size = copied.size().to_string()));
                }
                if command == EditCommand::Cut {
                    session.clear_selected(command.label());
                }
            }
            EditCommand::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            EditCommand::Turn(turn) => match &mut self.tool_settings.stamp {
                Some(stamp) => *stamp = stamp.turned(turn),
                None => self.news = session.turn_selected(turn).err(),
            },
        }
    }

    /// Takes the clipboard's text in hand as a stamp.
    pub(super) fn paste(&mut self, text: &str) {
        let own = self.copied.clone().filter(|copied| copied.to_text() == text);
        if let Some(stamp) =
            self.report(message!("cannot-paste"), own.map_or_else(|| Stamp::from_text(text), Ok))
        {
            let session = &mut self.tabs.active_mut().session;
            if session.is_in_gesture() {
                session.finish(&mut self.tool_settings);
            }
            // The selection that it was copied from would keep it from going anywhere else.
            session.select(None);
            self.tool_settings.stamp = Some(stamp);
        }
    }

    fn change_kit(&mut self, command: ToolCommand) {
        let (symmetry, tool_settings) = (self.tool_settings.symmetry, &mut self.tool_settings);
        match command {
            ToolCommand::Tool(tool) => tool_settings.take_tool(tool),
            ToolCommand::Tile(tile) => tool_settings.take_tile(tile),
            ToolCommand::Figure(figure) => {
                tool_settings.figure = figure;
                tool_settings.take_tool(Tool::SHAPE);
            }
            ToolCommand::Symmetry(symmetry) => tool_settings.symmetry = symmetry,
            ToolCommand::NextSymmetry => {
                tool_settings.symmetry =
                    Symmetry::ALL[(symmetry as usize + 1) % Symmetry::ALL.len()];
            }
            ToolCommand::Larger => tool_settings.grow(1),
            ToolCommand::Smaller => tool_settings.grow(-1),
        }
        let session = &mut self.tabs.active_mut().session;
        if tool_settings.symmetry != symmetry
            && session.has_work_under_way()
            && !session.is_in_gesture()
        {
            session.propose(tool_settings);
        }
    }

    fn change_view(&mut self, ctx: &Context, command: ViewCommand) {
        let (active, count) = (self.tabs.shown_index(), self.tabs.count());
        match command {
            ViewCommand::ZoomIn => self.canvas.zoom(ctx, self.tabs.active_mut(), ZOOM_STEP),
            ViewCommand::ZoomOut => self.canvas.zoom(ctx, self.tabs.active_mut(), 1.0 / ZOOM_STEP),
            ViewCommand::Fit => self.tabs.active_mut().camera = Camera::default(),
            ViewCommand::Grid => self.canvas.shows_grid ^= true,
            ViewCommand::Route => self.canvas.shows_route ^= true,
            ViewCommand::Trail => self.canvas.shows_trail ^= true,
            ViewCommand::Meter => self.shows_meter ^= true,
            ViewCommand::FullScreen => toggle_full_screen(ctx),
            ViewCommand::NextTab => self.tabs.activate(active + 1),
            ViewCommand::PreviousTab => self.tabs.activate(active + count - 1),
        }
    }
}

/// Whether it changes or writes the level, which the designer must then see as it is.
fn discards_preview(command: Command) -> bool {
    use EditCommand::{Cut, Delete, Turn};
    use FileCommand::{ExportPng, ExportTmx, Save, SaveAs};
    matches!(
        command,
        Command::File(Save | SaveAs | ExportTmx | ExportPng)
            | Command::Edit(Cut | Delete | Turn(_))
            | Command::Arena(ArenaCommand::Duplicate | ArenaCommand::Delete)
            | Command::Resize
    )
}

/// Whether a drag is left for it to go on with or to drop.
fn goes_on_with_gesture(command: Command) -> bool {
    match command {
        Command::View(command) => {
            !matches!(command, ViewCommand::NextTab | ViewCommand::PreviousTab)
        }
        Command::Edit(command) => matches!(command, EditCommand::Undo | EditCommand::Escape),
        _ => matches!(command, Command::ToolSettings(_) | Command::Show(_)),
    }
}
