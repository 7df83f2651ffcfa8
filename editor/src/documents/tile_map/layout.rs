//! A tile map's panels.

use egui::{Layout, Sides, Ui, vec2};
use tanchiki_shared::{
    Problem,
    internal::games::{Design, TileGame},
};
use tanchiki_ui::{look::widgets::caption, tr};

use super::{TileMapCommand, TileMapTab, amounts, toolbox};
use crate::{
    command::{Command, Commands},
    documents::{
        Workspace,
        level::{
            MINIMAP, Page, canvas_panel, history_list, overview_panel, pages_panel, toolbox_panel,
        },
    },
    widgets::status_panel,
};

impl TileMapTab {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        commands: &Commands,
        workspace: &mut Workspace,
        is_in_front: bool,
    ) -> Option<Command> {
        let game = self.session.game();
        status_panel(ui).show(ui, |ui| self.show_status(ui, workspace));
        let tool = toolbox_panel(ui, |ui| {
            let tool = toolbox::show(ui, commands, &mut workspace.tile_map.tools, game);
            self.show_stamps(ui, workspace);
            tool
        });
        let command = pages_panel(ui, game.kind(), workspace.level.page)
            .show(ui, |ui| self.show_pages(ui, workspace))
            .inner;
        if let Some(Problem { cell: Some(cell), object, .. }) = self.session.level.show_problems(ui)
        {
            if let Some(nth) = object {
                self.session.choose_nth(nth);
            }
            self.point_at(ui, &mut workspace.level.canvas, cell);
        }
        self.session.level.end_stale_glimpse();
        canvas_panel(ui).show(ui, |ui| self.show_canvas(ui, workspace, is_in_front));
        tool.or(command)
    }

    fn show_pages(&mut self, ui: &mut Ui, workspace: &mut Workspace) -> Option<Command> {
        let (page, canvas) = (workspace.level.page, &workspace.level.canvas);
        let is_inspecting = self.show_inspector(ui);
        let overview = |ui: &mut Ui| {
            ui.allocate_ui_with_layout(
                vec2(MINIMAP, ui.available_height()),
                Layout::default(),
                |ui| {
                    caption(ui, &tr!(ui, "minimap"));
                    self.show_minimap(ui, canvas);
                },
            );
            history_list::show(ui, &mut self.session.level)
        };
        let step = (!is_inspecting).then(|| overview_panel(ui, page, overview)).flatten();
        let (game, size, settings) =
            (self.session.game(), self.session.map().size(), &mut workspace.tile_map);
        let cells = self
            .session
            .selection()
            .map_or(size.area(), |area| area.cells_where(|inside| inside).count());
        let (mut edited, is_generating) = (None, self.waves_job.is_busy());
        let command =
            self.session.level.show_page(ui, &mut workspace.level, |ui, level, shared, height| {
                match shared.page {
                    Page::Level => {
                        let size =
                            |ui: &mut Ui| ui.label(tr!(ui, "level-size", size = size.to_string()));
                        let resize = Sides::new()
                            .show(ui, size, |ui| ui.button(tr!(ui, "resize-command")))
                            .1;
                        resize.clicked().then(|| TileMapCommand::Resize.into())
                    }
                    Page::Randomise => {
                        if game == TileGame::Tanchiki {
                            amounts::layout(ui, &mut shared.generator.layout);
                        }
                        amounts::show(
                            ui,
                            game,
                            cells,
                            settings.tools.symmetry,
                            &mut shared.generator.mixes[game],
                        );
                        None
                    }
                    Page::Waves => {
                        let Design::Tiles(design) = level.shown_design() else { return None };
                        // A preview's waves can be seen but not edited, and nor can those that are about to be replaced.
                        if level.preview.is_open() || is_generating {
                            ui.disable();
                        }
                        let bots = (&level.playtest_state, shared.playtest_page.skill);
                        let command;
                        (edited, command) = settings.waves_page.show(ui, design, bots, height);
                        command.map(Command::from)
                    }
                    Page::Rules | Page::Playtest | Page::Tune => None,
                }
            });
        if let Some((label, waves)) = edited {
            self.set_waves(label, waves);
        }
        step.or(command)
    }
}
