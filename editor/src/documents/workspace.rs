use tanchiki_platform::job::Wake;
use tanchiki_shared::internal::games::GameKind;
use tanchiki_ui::storage::{KeptGames, KeptStamps, Profile, Stored};

use super::Outbox;
use crate::documents::{
    arena::ArenaToolSettings, level::LevelSettings, recorded::Archive, tile_map::TileMapSettings,
};

/// What stays as it is when another tab is shown.
pub(crate) struct Workspace {
    pub(crate) outbox: Outbox,
    pub(crate) archive: Archive,
    /// The designer's own.
    pub(crate) games: KeptGames,
    pub(crate) stamps: Stored<KeptStamps>,
    pub(crate) level: LevelSettings,
    pub(crate) tile_map: TileMapSettings,
    pub(crate) arena: ArenaToolSettings,
}

impl Workspace {
    /// `seed` is the first that Randomise has.
    pub(crate) fn new(seed: u64, wake: Wake, profile: &Profile) -> Self {
        let (stamps, trouble) = Stored::open(profile.folders.data.join("stamps.ron"));
        let mut outbox = Outbox::new(wake);
        outbox.notices.push_troubles(trouble);
        Self {
            outbox,
            games: profile.games.clone(),
            stamps,
            archive: Archive::default(),
            level: LevelSettings::new(seed),
            tile_map: TileMapSettings::default(),
            arena: ArenaToolSettings::default(),
        }
    }

    /// Puts away whatever `game` has no use for.
    pub(crate) fn suit(&mut self, game: GameKind) {
        self.level.suit(game);
        if let Some(game) = game.tile_game() {
            self.tile_map.tools.suit(game);
        }
    }
}
