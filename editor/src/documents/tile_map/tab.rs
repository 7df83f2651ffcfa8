use serde::{Deserialize, Serialize};
use tanchiki_platform::job::{Job, Link, Task};
use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{
            Design, TileDesign,
            towers::{Setup, Wave},
        },
        grid::Size,
        level::Level,
        map::Tile,
    },
    message,
};
use tanchiki_ui::look::Camera;

use super::{HitMap, hit_map_job::HitMapJob};
use crate::documents::{
    Workspace,
    level::{OpenLevel, Page},
    tile_map::{
        canvas::{Drag, Textures},
        tools::{Anchor, EditSession, Stamp, ToolSettings},
        waves::{Waves, WavesPage},
    },
};

/// What all tile maps' tabs share.
pub(crate) struct TileMapSettings {
    pub(crate) tools: ToolSettings,
    /// What was last copied. Unlike the clipboard's text, it has the selection's shape.
    pub(super) copied: Option<Stamp>,
    /// What has been typed for the next stamp that is kept.
    pub(super) stamp_name: String,
    pub(super) waves_page: WavesPage,
    pub(super) shows_route: bool,
}

impl Default for TileMapSettings {
    fn default() -> Self {
        Self {
            tools: ToolSettings::default(),
            copied: None,
            stamp_name: String::new(),
            waves_page: WavesPage::default(),
            shows_route: true,
        }
    }
}

pub struct TileMapTab {
    pub session: EditSession,
    pub(crate) hit_map_job: HitMapJob,
    /// New waves, which bots must play to fit them to the map.
    pub(super) waves_job: Job<Vec<Wave>>,
    /// The level's revision that they are for. Any edit drops them.
    pub(super) waves_revision: u64,
    /// Where the pointer or the arrow keys last were on the map.
    pub(super) cursor: Cell,
    pub(super) drag: Option<Drag>,
    pub(super) textures: Textures,
}

impl TileMapTab {
    pub(crate) fn new(level: OpenLevel, design: TileDesign) -> Self {
        let last = design.map().size().last_cell();
        Self {
            session: EditSession::new(level, design),
            hit_map_job: HitMapJob::default(),
            waves_job: Job::default(),
            waves_revision: 0,
            cursor: Cell::new(last.column / 2, last.row / 2),
            drag: None,
            textures: Textures::default(),
        }
    }

    /// While it is shown.
    pub fn hit_map(&self) -> Option<&HitMap> {
        self.hit_map_job.hit_map()
    }

    /// Whether there is a gesture, or waves on their way, for Undo or Esc to drop.
    pub(super) fn has_draft(&self) -> bool {
        self.session.is_in_gesture() || self.waves_job.is_busy()
    }

    pub(super) fn drop_draft(&mut self) {
        self.session.cancel();
        self.waves_job = Job::default();
    }

    pub(crate) fn is_working(&self) -> bool {
        let level = &self.session.level;
        self.waves_job.is_busy() || level.preview.is_being_generated() || level.is_being_checked()
    }

    pub(crate) fn follow_jobs(&mut self, workspace: &mut Workspace, is_shown: bool) {
        if self.waves_revision != self.session.level.revision() {
            self.waves_job = Job::default();
        }
        if let Some(waves) =
            self.waves_job.take_result().and_then(|result| workspace.outbox.mention(result))
        {
            self.session.level.document.history.close_step();
            self.set_waves(message!("generate-waves"), Waves::Towers(waves));
        }
        self.session.level.follow_jobs(workspace, is_shown);
        let aim = workspace
            .tile_map
            .waves_page
            .aim
            .filter(|_| is_shown && workspace.level.page == Page::Waves);
        let followed = self.hit_map_job.follow(&self.session.level, aim, &workspace.outbox.wake);
        workspace.outbox.mention(followed);
    }

    pub(super) fn set_waves(&mut self, label: Message, waves: Waves) {
        self.session.level.document.history.revise(label, |level| {
            match (&mut level.design, waves) {
                (Design::Tiles(TileDesign::Towers(setup)), Waves::Towers(waves)) => {
                    setup.waves = waves;
                }
                (Design::Tiles(TileDesign::Flag(setup)), Waves::Flag(waves)) => setup.waves = waves,
                _ => {}
            }
        });
    }

    pub(crate) fn resize(&mut self, size: Size, anchor: Anchor) {
        self.session.resize(size, anchor);
        self.session.level.camera = Camera::default();
    }

    /// A copy of the level whose only base is at the cursor.
    pub(super) fn level_from_cursor(&self) -> Result<Level, Message> {
        let (mut level, map) = (self.session.level.shown_level(), self.session.shown_map());
        let cell = map.size().clamp(self.cursor);
        let object = level.design.objects().iter().find(|object| object.at == cell);
        let tile = Some(map[cell]).filter(|&tile| !tile.is_vacant() && tile != Tile::Base);
        if let Some(obstacle) = object.map(|it| it.thing.label()).or(tile.map(Tile::label)) {
            return Err(message!("cannot-start-on", tile = obstacle, cell = cell.to_string()));
        }
        let mut map = map.map(|tile| if tile == Tile::Base { Tile::Ground } else { tile });
        map[cell] = Tile::Base;
        level.design = Design::Tiles(self.session.shown_design().rearranged(map, |cell| cell));
        Ok(level)
    }
}

/// New waves for a level, from a seed.
#[derive(Serialize, Deserialize)]
pub(crate) struct FittingWaves(pub(super) Setup, pub(super) u64);

impl Task for FittingWaves {
    type Output = Vec<Wave>;
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        self.0.with_generated_waves(self.1).waves
    }
}
