use std::path::PathBuf;

use tanchiki_exchange::{Format, Parcel, Source, pack, page::Page, png, tmx};
use tanchiki_platform::{
    files::{holds, in_file, is_folder, write_bytes, write_level},
    folders::Folders,
};
use tanchiki_shared::{Message, internal::level::Contents, message};

use crate::{
    import,
    output::{Status, refuse_to_overwrite, remark_on_problems, warn},
    share::may_share,
};

/// Make or unpack a page (.html) or a pack (.zip), import other programs' maps, export to Tiled (.tmx), or draw a .png
#[derive(clap::Args)]
pub struct Arguments {
    /// A .ron, .html or .zip file, a code, a link, a Tiled map, a text grid, or a folder of maps
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .ron, .html, .zip, .tmx or .png file, or a folder for a folder's levels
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
    #[command(flatten)]
    import: import::Options,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        let output = &self.output;
        if is_folder(&self.input) {
            return self.import.import_folder(&self.input, output, self.force);
        }
        let target =
            Format::of(output).ok_or_else(|| in_file(output, message!("unknown-output-format")))?;
        refuse_to_overwrite(output, self.force)?;
        let (source, format) = (Source::named(&self.input), Format::of_existing(&self.input));
        let parcel = if format.is_ours() {
            source.open()?
        } else {
            Parcel::Level(self.import.import(&self.input, self.force)?)
        };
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
            (Format::Ron, _) if format == Format::Pack => self.unpack(&parcel)?,
            (Format::Ron, Parcel::Campaign(..)) => self.unpack(&parcel)?,
            (_, Parcel::Campaign(..)) => {
                return Err(in_file(source.path(), Contents::not_a_level()));
            }
            (Format::Tmx, Parcel::Level(level)) => tmx::export(level, output, self.force)?,
            (Format::Png, Parcel::Level(level)) => {
                let cell = self.cell.unwrap_or(png::USUAL_CELL_PIXELS);
                let picture = png::encode(&level.design, level.theme, cell);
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

    fn remark_on_unused_options(&self, source: Format, parcel: &Parcel) {
        let target = Format::of(&self.output);
        let game = match parcel {
            Parcel::Level(level) => Some(level.design.kind()),
            Parcel::Campaign(..) => None,
        };
        let unused = [
            (
                self.import.game.zip(game).is_some_and(|(asked, own)| asked != own),
                message!("unused-game", game = game.unwrap_or_default().name()),
            ),
            (self.import.has_a_legend() && source.is_ours(), message!("unused-legend")),
            (self.cell.is_some() && target != Some(Format::Png), message!("unused-cell")),
            (self.player.is_some() && target != Some(Format::Page), message!("unused-player")),
        ];
        for (_, warning) in unused.into_iter().filter(|&(is_unused, _)| is_unused) {
            warn(&self.input, &warning);
        }
    }
}
