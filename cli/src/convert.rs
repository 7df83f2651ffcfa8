use std::path::PathBuf;

use tanchiki_exchange::{
    Format, battle_city, png,
    tmx::{self, Choices, TiledMap},
};
use tanchiki_platform::files::{in_file, read_level, write_bytes, write_level};
use tanchiki_shared::{
    Message,
    internal::{games::GameKind, level::Level, map::Tile, text::unknown_word},
    message,
};

use crate::output::{Status, refuse_to_overwrite, remark, remark_on_problems};

/// Convert between .ron and .tmx (Tiled), import a Battle City stage, or draw a .png
#[derive(clap::Args)]
pub struct Arguments {
    /// A .ron or .tmx file, or a Battle City stage with .txt or no extension
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .ron, .tmx or .png file
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Overwrite OUT if it exists, and the tileset beside a .tmx
    #[arg(long)]
    force: bool,
    /// Pixels to a cell in a .png [default: 40]
    #[arg(long, value_name = "PX")]
    cell: Option<u32>,
    /// The game of a .tmx that does not name its own: tanchiki, flag or towers [default: tanchiki]
    #[arg(long)]
    game: Option<GameKind>,
    /// What a tile of a .tmx becomes, by its global ID, such as 12=metal
    #[arg(long, value_name = "ID=NAME", value_parser = parse_choice)]
    tile: Vec<(u32, Tile)>,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        let output = &self.output;
        let format = Format::of(output);
        let write: &dyn Fn(&Level) -> Result<(), Message> = match format {
            Some(Format::Ron) => &|level| write_level(output, level),
            Some(Format::Tmx) => &|level| tmx::export(level, output, self.force),
            Some(Format::Png) => &|level| {
                let picture =
                    png::encode(&level.design, self.cell.unwrap_or(png::USUAL_CELL_PIXELS));
                write_bytes(output, &picture.map_err(|cause| in_file(output, cause))?)
            },
            Some(Format::BattleCity) | None => {
                return Err(in_file(output, message!("unknown-output-format")));
            }
        };
        refuse_to_overwrite(output, self.force)?;
        let source = Format::of_existing(&self.input);
        let level = self.read(source)?;
        self.remark_on_unused_options(source, &level);
        write(&level)?;
        // The conversion has worked even if the level cannot be played yet.
        if format == Some(Format::Ron) {
            remark_on_problems(output, &level.problems());
        }
        Ok(Status::Fine)
    }

    fn remark_on_unused_options(&self, source: Option<Format>, level: &Level) {
        let (game, target) = (level.design.kind(), Format::of(&self.output));
        let unused = [
            (
                self.game.is_some_and(|asked| asked != game),
                message!("unused-game", game = game.name()),
            ),
            (!self.tile.is_empty() && source != Some(Format::Tmx), message!("unused-tile")),
            (self.cell.is_some() && target != Some(Format::Png), message!("unused-cell")),
        ];
        for (_, warning) in unused.into_iter().filter(|&(is_unused, _)| is_unused) {
            self.warn(&warning);
        }
    }

    fn warn(&self, warning: &Message) {
        remark(format_args!("{}: warning: {warning}", self.input.display()));
    }

    fn read(&self, format: Option<Format>) -> Result<Level, Message> {
        match format {
            Some(Format::Ron) => read_level(&self.input),
            Some(Format::Tmx) => {
                let (map, choices) = (
                    TiledMap::read(&self.input, self.game.unwrap_or_default())?,
                    self.tile.iter().copied().collect::<Choices>(),
                );
                for warning in map.warnings(&choices) {
                    self.warn(&warning);
                }
                Ok(map.level(&choices))
            }
            Some(Format::BattleCity) => battle_city::read(&self.input),
            Some(Format::Png) | None => Err(in_file(&self.input, message!("unknown-input-format"))),
        }
    }
}

fn parse_choice(text: &str) -> Result<(u32, Tile), Message> {
    let choice =
        text.split_once('=').and_then(|(id, name)| Some((id.trim().parse().ok()?, name.trim())));
    let (id, name) = choice.ok_or_else(|| message!("tile-choice-form"))?;
    let tile = Tile::ALL.into_iter().find(|tile| tile.name().eq_ignore_ascii_case(name));
    Ok((id, tile.ok_or_else(|| unknown_word(name, &Tile::ALL.map(Tile::name)))?))
}
