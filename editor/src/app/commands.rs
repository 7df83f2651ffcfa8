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
        ArenaCommand, BotCommand, Command, EditCommand, FileCommand, KitCommand, Page, ViewCommand,
        all_commands,
    },
    dialogs::{Palette, ResizeForm},
    panels::menu_bar::Standing,
    tab::Tab,
    tools::{ArenaTool, Stamp, Tool},
};

const ZOOM_STEP: f32 = 1.4;

impl EditorApp {
    pub(super) fn standing(&self, command: Command) -> Standing {
        use EditCommand::{Copy, Cut, Delete, Escape, Redo, Turn, Undo};
        if let Some(tab) = self.tabs.campaign() {
            return campaign::standing(tab, command);
        }
        let (easel, kit) = (self.easel(), &self.kit);
        let (has_selection, has_draft) = (easel.selection().is_some(), easel.has_work_under_way());
        let tab = self.tabs.active();
        let available_if = |can| if can { Standing::Available } else { Standing::Unavailable };
        let on_if = |is_on| if is_on { Standing::On } else { Standing::Available };
        match command {
            Command::Edit(Undo) => available_if(has_draft || easel.document.position() > 0),
            Command::Edit(Redo) => available_if(
                !has_draft && easel.document.position() < easel.document.labels().len(),
            ),
            Command::Edit(Cut | Copy | Delete) => available_if(has_selection),
            Command::Edit(Turn(_)) => available_if(has_selection || kit.stamp.is_some()),
            Command::Edit(Escape) => available_if(
                has_draft || has_selection || kit.stamp.is_some() || !tab.game().has_map(),
            ),
            Command::Kit(KitCommand::Tool(tool)) => on_if(kit.tool == tool),
            Command::Kit(KitCommand::Tile(tile)) => on_if(kit.tile == tile),
            Command::Kit(KitCommand::Figure(figure)) => on_if(kit.figure == figure),
            Command::Kit(KitCommand::Symmetry(symmetry)) => on_if(kit.symmetry == symmetry),
            Command::Arena(ArenaCommand::Tool(tool)) => on_if(kit.arena.tool == tool),
            Command::Arena(ArenaCommand::Duplicate | ArenaCommand::Delete) => {
                available_if(tab.stage.chosen(&easel.document).is_some())
            }
            Command::ChangeGame(game) => on_if(easel.game() == game),
            Command::View(ViewCommand::Grid) => on_if(self.canvas.shows_grid),
            Command::View(ViewCommand::Route) => on_if(self.canvas.shows_route),
            Command::View(ViewCommand::Trail) => on_if(self.canvas.shows_trail),
            Command::View(ViewCommand::Meter) => on_if(self.shows_meter),
            Command::Bots(BotCommand::Heat(heat)) => on_if(self.playtest_page.heat == heat),
            Command::Bots(BotCommand::Aim(kind)) => on_if(self.waves_page.aim == Some(kind)),
            Command::Bots(BotCommand::Cancel) => available_if(tab.lab.is_busy()),
            Command::Bots(BotCommand::WatchLastRun) => available_if(tab.last_run.is_some()),
            _ => Standing::Available,
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        self.news = None;
        if self.run_on_campaign(command) {
            return;
        }
        if self.standing(command) == Standing::Unavailable {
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
        let easel = &mut self.tabs.active_mut().easel;
        if easel.is_in_gesture() && !goes_on_with_gesture(command) {
            easel.finish(&mut self.kit);
        }
        let has_discarded = discards_preview(command) && easel.discard_preview();
        let tab = self.tabs.active_mut();
        match command {
            Command::File(command) => self.run_file_command(ctx, command),
            Command::Edit(command) => self.edit(ctx, command),
            Command::Kit(command) => self.change_kit(command),
            Command::View(command) => self.change_view(ctx, command),
            Command::Bots(command) => self.command_bots(ctx, command),
            Command::Arena(command) => self.arrange(command),
            Command::Show(page) => self.page = page,
            Command::Reroll => {
                (self.page, self.kit.dice.seed) = (Page::Randomise, random_seed());
                tab.easel.propose(&self.kit);
            }
            Command::Resize => {
                self.dialog =
                    Some(Dialog::Resize(ResizeForm::new(tab.easel.document.map().size())));
            }
            Command::ChangeGame(game) if game == tab.game() => {}
            Command::ChangeGame(game) => {
                let misfits = tab.easel.change_game(game);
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
                self.start_play_test(Ok(self.easel().shown_level()), Host::Editor);
            }
            Command::PlayFromCursor => {
                self.start_play_test(self.tabs.active().level_from_cursor(), Host::Editor);
            }
            Command::PlayFromWave => {
                self.start_play_test(
                    self.waves_page.level_from_wave(&self.easel().shown_level()),
                    Host::Editor,
                );
            }
            Command::Palette => {
                let game = tab.game();
                let mut commands = all_commands(game);
                commands.retain(|&(_, command)| {
                    command != Command::Palette && self.standing(command) != Standing::Unavailable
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
        let Tab { stage, easel, .. } = self.tabs.active_mut();
        match command {
            ArenaCommand::Tool(tool) => {
                self.kit.arena.tool = tool;
                stage.choose(None);
            }
            ArenaCommand::Next => stage.choose_next(&easel.document),
            ArenaCommand::Duplicate => stage.duplicate(&mut easel.document),
            ArenaCommand::Delete => stage.delete(&mut easel.document),
        }
    }

    fn edit(&mut self, ctx: &Context, command: EditCommand) {
        let easel = &mut self.tabs.active_mut().easel;
        match command {
            EditCommand::Undo | EditCommand::Escape if easel.has_work_under_way() => {
                easel.cancel();
            }
            EditCommand::Undo => easel.go_to(easel.document.position().saturating_sub(1)),
            EditCommand::Redo => easel.go_to(easel.document.position() + 1),
            EditCommand::Escape if !easel.game().has_map() => {
                self.arrange(ArenaCommand::Tool(ArenaTool::Choose));
            }
            EditCommand::Escape if self.kit.stamp.is_some() => self.kit.stamp = None,
            EditCommand::Escape => easel.select(None),
            EditCommand::SelectAll => easel.select_all(),
            EditCommand::Delete => easel.clear_selected(command.label()),
            EditCommand::Copy | EditCommand::Cut => {
                self.copied = easel.copy();
                if let Some(copied) = &self.copied {
                    ctx.copy_text(copied.to_text());
                    self.news = Some(message!("copied", size = copied.size().to_string()));
                }
                if command == EditCommand::Cut {
                    easel.clear_selected(command.label());
                }
            }
            EditCommand::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            EditCommand::Turn(turn) => match &mut self.kit.stamp {
                Some(stamp) => *stamp = stamp.turned(turn),
                None => self.news = easel.turn_selected(turn).err(),
            },
        }
    }

    /// Takes the clipboard's text in hand as a stamp.
    pub(super) fn paste(&mut self, text: &str) {
        let own = self.copied.clone().filter(|copied| copied.to_text() == text);
        if let Some(stamp) =
            self.report(message!("cannot-paste"), own.map_or_else(|| Stamp::from_text(text), Ok))
        {
            let easel = &mut self.tabs.active_mut().easel;
            if easel.is_in_gesture() {
                easel.finish(&mut self.kit);
            }
            // The selection that it was copied from would keep it from going anywhere else.
            easel.select(None);
            self.kit.stamp = Some(stamp);
        }
    }

    fn change_kit(&mut self, command: KitCommand) {
        let (symmetry, kit) = (self.kit.symmetry, &mut self.kit);
        match command {
            KitCommand::Tool(tool) => kit.take_tool(tool),
            KitCommand::Tile(tile) => kit.take_tile(tile),
            KitCommand::Figure(figure) => {
                kit.figure = figure;
                kit.take_tool(Tool::Shape);
            }
            KitCommand::Symmetry(symmetry) => kit.symmetry = symmetry,
            KitCommand::NextSymmetry => {
                kit.symmetry = Symmetry::ALL[(symmetry as usize + 1) % Symmetry::ALL.len()];
            }
            KitCommand::Larger => kit.grow(1),
            KitCommand::Smaller => kit.grow(-1),
        }
        let easel = &mut self.tabs.active_mut().easel;
        if kit.symmetry != symmetry && easel.has_work_under_way() && !easel.is_in_gesture() {
            easel.propose(kit);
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
        _ => matches!(command, Command::Kit(_) | Command::Show(_)),
    }
}
