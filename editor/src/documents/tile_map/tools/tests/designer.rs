use tanchiki_shared::{
    Cell,
    internal::{
        games::{Design, TileDesign, TileGame},
        level::Level,
        map::Map,
    },
};

use crate::{
    document::Document,
    documents::{
        level::{GeneratorRequest, GeneratorSettings, OpenLevel},
        tile_map::tools::{EditSession, Press, Tool, ToolSettings},
    },
};

/// An edit session and its tools, driven by a made-up pointer.
pub(super) struct Designer {
    pub(super) session: EditSession,
    pub(super) tool_settings: ToolSettings,
}

pub(super) fn designer<const ROWS: usize>(rows: [&str; ROWS]) -> Designer {
    Designer::new(Map::from_rows(&rows).unwrap())
}

pub(super) const SHIFT: Press = Press { shift: true, ..PLAIN };
pub(super) const CTRL: Press = Press { ctrl: true, ..PLAIN };
pub(super) const PLAIN: Press =
    Press { cell: Cell::new(0, 0), is_right_button: false, shift: false, ctrl: false, alt: false };

impl Designer {
    pub(super) fn new(map: Map) -> Self {
        Self::of(TileGame::Tanchiki.with_map(map))
    }

    pub(super) fn of(design: TileDesign) -> Self {
        let level = OpenLevel::new(Document::new(Level::new(
            "Study".to_owned(),
            Design::Tiles(design.clone()),
        )));
        Self { session: EditSession::new(level, design), tool_settings: ToolSettings::default() }
    }

    pub(super) fn preview(&mut self, settings: &GeneratorSettings) {
        let request = GeneratorRequest {
            settings: *settings,
            scope: self.session.scope(&self.tool_settings),
        };
        let level = &mut self.session.level;
        level.preview.ask(request, &mut level.document.history);
    }

    pub(super) fn with(&mut self, tool: Tool) -> &mut Self {
        self.tool_settings.take_tool(tool);
        self
    }

    /// Presses at the first place and passes the others, without letting go.
    pub(super) fn hold(&mut self, press: Press, places: &[(i32, i32)]) -> &mut Self {
        let cells: Vec<Cell> = places.iter().map(|&(column, row)| Cell::new(column, row)).collect();
        self.session.press(Press { cell: cells[0], ..press }, &mut self.tool_settings);
        for cell in cells {
            self.session.drag_to(cell, &self.tool_settings);
        }
        self
    }

    pub(super) fn drag_with(&mut self, press: Press, places: &[(i32, i32)]) -> &mut Self {
        self.hold(press, places);
        self.session.finish(&mut self.tool_settings);
        self
    }

    pub(super) fn drag(&mut self, places: &[(i32, i32)]) -> &mut Self {
        self.drag_with(PLAIN, places)
    }

    pub(super) fn rows(&self) -> Vec<String> {
        self.session.map().to_rows()
    }

    /// The selection as rows, with `x` for a selected cell.
    pub(super) fn selected(&self) -> Vec<String> {
        let rows = self
            .session
            .selection()
            .into_iter()
            .flat_map(tanchiki_shared::internal::grid::Grid::rows);
        rows.map(|row| row.iter().map(|&selected| if selected { 'x' } else { '.' }).collect())
            .collect()
    }
}
