use egui::{Color32, CursorIcon, Key, Painter, StrokeKind, Ui};
use tanchiki_art::Piece;
use tanchiki_shared::{
    Message,
    internal::{
        games::{GameKind, TileGame},
        level::Theme,
        map::{Map, Tile},
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        Board, SpriteBatch, add_terrain, add_tiles,
        theme::{AMBER, EMBER, SKY, palette},
        widgets::banner,
    },
};

use super::{
    Drag,
    input::press_at,
    objects::{self, Plan},
    overlays::Overlays,
};
use crate::documents::{
    Workspace,
    level::{CellTexture, InputSource, Page},
    tile_map::{
        TileMapTab,
        tools::{Area, Effect, Role, ToolSettings},
    },
};

/// How strongly what a click would paint shows over what is there.
pub(super) const HOVER_OPACITY: f32 = 0.65;

/// Layers that have one pixel for each cell.
#[derive(Default)]
pub(crate) struct Textures {
    pub(crate) minimap: CellTexture<Tile>,
    /// The map on a canvas that is zoomed far out.
    overview: CellTexture<Tile>,
    hover_overview: CellTexture<Tile>,
    unreachable: CellTexture<bool>,
    dead_ends: CellTexture<bool>,
    selection: CellTexture<bool>,
    plan: Plan,
}

impl TileMapTab {
    pub(crate) fn show_canvas(
        &mut self,
        ui: &mut Ui,
        workspace: &mut Workspace,
        is_in_front: bool,
    ) {
        let response = workspace.level.canvas.interact(ui, &mut self.session.level, is_in_front);
        // The map may have moved under the pointer.
        if let InputSource::Pointer(point) = workspace.level.canvas.source {
            self.move_pointer(ui, point, workspace);
        }
        let (canvas, tools, session) =
            (&workspace.level.canvas, &workspace.tile_map.tools, &self.session);
        if let Some(text) = self.banner(tools) {
            banner(ui, canvas.rect, ui.translate(&text));
        }
        let pans = matches!(self.drag, Some(Drag::Pan(_)))
            || (response.has_focus() && ui.input(|input| input.key_down(Key::Space)));
        let is_idle = session.draft().is_none()
            && session.level.preview.design().is_none()
            && self.drag.is_none()
            && !pans;
        let aimed = self.aimed_cell(ui, canvas).filter(|_| is_idle);
        let hover = aimed.map(|cell| {
            session.effect_of(press_at(cell, ui.input(|input| input.modifiers)), tools)
        });
        match hover.as_ref().or(session.draft()) {
            _ if !matches!(canvas.source, InputSource::Pointer(_)) => {}
            _ if pans => ui.set_cursor_icon(CursorIcon::Grabbing),
            Some(Effect::Move { .. }) => ui.set_cursor_icon(CursorIcon::Move),
            _ => ui.set_cursor_icon(CursorIcon::Crosshair),
        }
        self.draw(ui, workspace, hover.as_ref());
    }

    /// A note over the canvas whenever a click would not do the usual thing, or the file is in trouble.
    fn banner(&self, tools: &ToolSettings) -> Option<Message> {
        let (level, is_fenced) = (
            &self.session.level,
            self.session.selection().is_some()
                && (!matches!(tools.tool.role, Role::Selects | Role::Chooses)
                    || tools.thing.is_some()),
        );
        (level.glimpse_banner())
            .or_else(|| level.preview.banner())
            .or_else(|| self.waves_job.is_busy().then(|| message!("banner-generating")))
            .or_else(|| self.leading_banner())
            .or_else(|| tools.stamp.as_ref().map(|_| message!("banner-stamp")))
            .or_else(|| level.trouble_banner())
            .or_else(|| is_fenced.then(|| message!("banner-selection")))
    }

    fn leading_banner(&self) -> Option<Message> {
        let chosen = Some(self.session.chosen()).filter(|chosen| chosen.is_leading)?;
        let object = self
            .session
            .shown_design()
            .objects()
            .iter()
            .find(|it| chosen.cells.first() == Some(&it.at))?;
        Some(if object.thing.tank().is_some() {
            message!("banner-patrol")
        } else {
            message!("banner-exit")
        })
    }

    fn draw(&mut self, ui: &Ui, workspace: &mut Workspace, hover: Option<&Effect>) {
        let (level, settings, shared) =
            (&self.session.level, &workspace.tile_map, &mut workspace.level);
        let (board, map, survey) =
            (shared.canvas.board(ui, level), self.session.shown_map(), level.survey());
        let painter = ui.painter_at(shared.canvas.rect);
        painter.rect_stroke(board.rect(), 0, (2.0, palette(ui).line), StrokeKind::Outside);
        self.textures.terrain(
            &painter,
            &board,
            (level.game(), level.current().theme),
            map,
            hover.and_then(Effect::sheet).map(|sheet| &sheet.map),
        );

        let overlays = Overlays { painter: &painter, board };
        if let Some(reachable) = survey
            .reachable
            .as_ref()
            .filter(|reachable| settings.shows_route && reachable.size() == map.size())
        {
            let mut cut_off = reachable.clone();
            cut_off.merge(map, |is_reached, tile| !is_reached & !tile.is_permanent());
            self.textures.unreachable.paint(
                &painter,
                &cut_off,
                board.rect(),
                Color32::from_rgba_unmultiplied(40, 0, 20, 130),
            );
        }
        if let Some(dead_ends) =
            survey.dead_ends.as_ref().filter(|it| settings.shows_route && it.size() == map.size())
        {
            self.textures.dead_ends.paint(
                &painter,
                dead_ends,
                board.rect(),
                EMBER.gamma_multiply(0.3),
            );
            overlays.outline(dead_ends, EMBER.gamma_multiply(0.7));
        }
        let hit_map = self.hit_map_job.hit_map().filter(|_| shared.page == Page::Waves);
        let heat = hit_map.map(|hit_map| (&hit_map.heat, false)).or(level.heat_map(shared));
        if shared.canvas.heat_map(&painter, &board, heat)
            && board.shows_sprites()
            && self.session.game() != TileGame::Towers
        {
            // The heat lies under bases, goals and tanks.
            let is_landmark = |tile: Tile| !tile.is_vacant() && !tile.stops_tanks();
            let mut batch = SpriteBatch::new(painter.ctx(), board.cell);
            add_tiles(&mut batch, &board, painter.clip_rect(), (level.game(), map), is_landmark);
            batch.paint(&painter);
        }
        if shared.canvas.shows_grid {
            overlays.grid();
        }
        overlays.axes(settings.tools.symmetry);
        for route in
            survey.route.iter().chain(&survey.other_routes).filter(|_| settings.shows_route)
        {
            overlays.route(route, map);
        }
        let aimed = self.aimed_cell(ui, &shared.canvas);
        self.textures.plan.paint(&painter, &board, &self.session, hover, aimed);
        if settings.shows_route {
            objects::steps(&painter, &board, &survey.steps);
        }
        overlays.landmarks(map, survey);
        shared.canvas.trail(&painter, &board, level, shared.page);
        if shared.page == Page::Waves {
            if let Some(hit_map) = hit_map {
                overlays.hit_counts(&hit_map.hits);
            }
            overlays.entry_names(map);
        }
        if let Some(selection) =
            self.session.draft().and_then(Effect::selection).or(self.session.selection())
        {
            self.textures.selection.paint(
                &painter,
                selection,
                board.rect(),
                SKY.gamma_multiply(if board.shows_sprites() { 0.18 } else { 0.4 }),
            );
            overlays.outline(selection, SKY);
        }
        let outlined: Option<(&Area, Color32)> = match hover.or(self.session.draft()) {
            Some(Effect::Paint { footprint, .. }) => Some((footprint, AMBER)),
            Some(Effect::Choose { frame, .. }) => Some((frame, AMBER.gamma_multiply(0.6))),
            Some(Effect::Select(area)) if hover.is_some() => Some((area, SKY.gamma_multiply(0.6))),
            _ => None,
        };
        if let Some((area, colour)) = outlined {
            overlays.outline(area, colour);
        }
        let needs_cursor = shared.canvas.has_keyboard_cursor()
            || matches!(hover, Some(Effect::Pick(Some(_)) | Effect::PickObject(_)));
        if let Some(cell) = aimed.filter(|_| needs_cursor) {
            overlays.cursor(cell);
        }
    }
}

impl Textures {
    /// The map, and faintly over it what a click would make of it.
    fn terrain(
        &mut self,
        painter: &Painter,
        board: &Board,
        (game, theme): (GameKind, Theme),
        map: &Map,
        hovered: Option<&Map>,
    ) {
        let faint = Color32::WHITE.gamma_multiply(HOVER_OPACITY);
        if !board.shows_sprites() {
            self.overview.paint(painter, map, board.rect(), Color32::WHITE);
            if let Some(hovered) = hovered {
                self.hover_overview.paint(painter, hovered, board.rect(), faint);
            }
            return;
        }
        let mut batch = SpriteBatch::in_theme(painter.ctx(), theme, board.cell);
        add_terrain(&mut batch, board, painter.clip_rect(), game, map);
        if let Some(hovered) = hovered {
            for cell in
                board.cells_in(painter.clip_rect()).filter(|&cell| hovered[cell] != map[cell])
            {
                for (sprite, facing) in Piece::of(game, hovered, cell).layers() {
                    batch.add_turned(sprite, board.cell_rect(cell), facing, faint);
                }
            }
        }
        batch.paint(painter);
    }
}
