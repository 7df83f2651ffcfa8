use std::path::PathBuf;

use tanchiki_exchange::{
    Format, Parcel, Source, battle_city, pack,
    page::Page,
    png,
    tmx::{self, Choices, TiledMap},
};
use tanchiki_platform::{
    files::{holds, in_file, write_bytes, write_level},
    folders::Folders,
};
use tanchiki_shared::{
    Message,
    internal::{games::GameKind, level::Contents, map::Tile, text::unknown_word},
    message,
};

use crate::{
    output::{Status, refuse_to_overwrite, remark, remark_on_problems},
    share::may_share,
};

/// Make or unpack a page (.html) or a pack (.zip), convert Tiled maps (.tmx), import a Battle City stage, or draw a .png
#[derive(clap::Args)]
pub struct Arguments {
    /// A .ron, .html, .zip or .tmx file, a code, a link, or a Battle City stage with .txt or no extension
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .ron, .html, .zip, .tmx or .png file
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Overwrite OUT if it exists, a campaign's levels, and the tileset beside a .tmx
    #[arg(long)]
    force: bool,
    /// The game's page to make an .html from [default: the one that is installed]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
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
        let target = Format::of(output).filter(|&format| format != Format::BattleCity);
        let target = target.ok_or_else(|| in_file(output, message!("unknown-output-format")))?;
        refuse_to_overwrite(output, self.force)?;
        let (source, format) = (Source::named(&self.input), Format::of_existing(&self.input));
        let parcel = self.read(&source, format)?;
        self.remark_on_unused_options(format, &parcel);
        match (target, &parcel) {
            (Format::Pack | Format::Page, _) if !may_share(&parcel, source.path())? => {
                return Ok(Status::Unmet);
            }
            (Format::Pack, _) => write_bytes(output, &pack::write(&parcel)?)?,
            (Format::Page, _) => {
                let player = self.player.as_deref().map_or_else(Page::installed, Page::open)?;
                write_bytes(output, player.playing(&parcel)?.as_bytes())?;
            }
            (Format::Ron, _) if format == Some(Format::Pack) => self.unpack(&parcel)?,
            (Format::Ron, Parcel::Campaign(..)) => self.unpack(&parcel)?,
            (_, Parcel::Campaign(..)) => {
                return Err(in_file(source.path(), Contents::not_a_level()));
            }
            (Format::Tmx, Parcel::Level(level)) => tmx::export(level, output, self.force)?,
            (Format::Png, Parcel::Level(level)) => {
                let cell = self.cell.unwrap_or(png::USUAL_CELL_PIXELS);
                let picture = png::encode(&level.design, cell);
                write_bytes(output, &picture.map_err(|cause| in_file(output, cause))?)?;
            }
            (_, Parcel::Level(level)) => {
                write_level(output, level)?;
                // The conversion has worked even if the level cannot be played yet.
                remark_on_problems(output, &level.problems());
            }
        }
        Ok(Status::Fine)
    }

    /// Nothing is written unless all may be.
    fn unpack(&self, parcel: &Parcel) -> Result<(), Message> {
        let mut files = parcel.files(&self.output)?;
        files.retain(|(path, bytes)| !holds(path, bytes));
        files.iter().try_for_each(|(path, _)| refuse_to_overwrite(path, self.force))?;
        files.iter().try_for_each(|(path, bytes)| Folders::write(path, bytes))
    }

    fn remark_on_unused_options(&self, source: Option<Format>, parcel: &Parcel) {
        let target = Format::of(&self.output);
        let game = match parcel {
            Parcel::Level(level) => Some(level.design.kind()),
            Parcel::Campaign(..) => None,
        };
        let unused = [
            (
                self.game.zip(game).is_some_and(|(asked, own)| asked != own),
                message!("unused-game", game = game.unwrap_or_default().name()),
            ),
            (!self.tile.is_empty() && source != Some(Format::Tmx), message!("unused-tile")),
            (self.cell.is_some() && target != Some(Format::Png), message!("unused-cell")),
            (self.player.is_some() && target != Some(Format::Page), message!("unused-player")),
        ];
        for (_, warning) in unused.into_iter().filter(|&(is_unused, _)| is_unused) {
            self.warn(&warning);
        }
    }

    fn warn(&self, warning: &Message) {
        remark(format_args!("{}: warning: {warning}", self.input.display()));
    }

    fn read(&self, source: &Source, format: Option<Format>) -> Result<Parcel, Message> {
        match format {
            Some(Format::Ron | Format::Pack | Format::Page | Format::Code) => source.open(),
            Some(Format::Tmx) => {
                let (map, choices) = (
                    TiledMap::read(&self.input, self.game.unwrap_or_default())?,
                    self.tile.iter().copied().collect::<Choices>(),
                );
                for warning in map.warnings(&choices) {
                    self.warn(&warning);
                }
                Ok(Parcel::Level(map.level(&choices)))
            }
            Some(Format::BattleCity) => battle_city::read(&self.input).map(Parcel::Level),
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
