//! The part of `convert` that reads other programs' maps.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use tanchiki_exchange::{
    Format,
    import::{Choice, Drawing, Legend},
};
use tanchiki_platform::{
    files::{entries, file_name, has_extension, in_file, is_file, suffixes, write_level},
    folders::Folders,
};
use tanchiki_shared::{
    Message,
    internal::{games::GameKind, level::Level},
    message,
};

use crate::output::{Status, refuse_to_overwrite, remark, remark_on_problems, warn};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The game of an imported map: tanchiki, flag or towers [default: flag for a Battle City stage, or else tanchiki]
    #[arg(long)]
    pub(super) game: Option<GameKind>,
    /// What an ID, a character, an object's name or a range becomes, such as 12=metal, 1-8=ground or '#=concrete'
    #[arg(long, value_name = "SYMBOL=NAME", allow_hyphen_values = true)]
    tile: Vec<Choice>,
    /// How many of the map's cells go to a side of the level's [default: 2 for a Battle City stage, or else 1]
    #[arg(long, value_name = "N")]
    scale: Option<u32>,
    /// A saved legend, which the other options overrule [default: tanchiki-legend.ron beside the map]
    #[arg(long, value_name = "FILE")]
    legend: Option<PathBuf>,
    /// Save the legend that was used, guesses and all
    #[arg(long, value_name = "FILE")]
    save_legend: Option<PathBuf>,
}

impl Options {
    pub(super) fn has_a_legend(&self) -> bool {
        !self.tile.is_empty()
            || self.scale.is_some()
            || self.legend.is_some()
            || self.save_legend.is_some()
    }

    pub(super) fn import(&self, path: &Path, force: bool) -> Result<Level, Message> {
        self.save_legend.as_deref().map(|file| refuse_to_overwrite(file, force)).transpose()?;
        self.import_drawing(path, &Drawing::read(path)?)
    }

    fn import_drawing(&self, path: &Path, drawing: &Drawing) -> Result<Level, Message> {
        let legend = self.legend_for(path, drawing)?;
        let import = drawing.import(&legend);
        let guesses =
            import.guesses.clone().map(|guesses| message!("choose-others", guesses = guesses));
        guesses.iter().chain(&import.notes).for_each(|note| warn(path, note));
        let is_idle =
            |choice: &&Choice| !drawing.usages().iter().any(|usage| choice.covers(&usage.symbol));
        for choice in self.tile.iter().filter(is_idle) {
            warn(path, &message!("idle-choice", choice = choice.to_string()));
        }
        if let Some(file) = &self.save_legend {
            drawing.spell_out(&import, legend).write(file)?;
        }
        Ok(import.level)
    }

    fn legend_for(&self, path: &Path, drawing: &Drawing) -> Result<Legend, Message> {
        let found =
            Legend::beside(path).filter(|_| self.legend.is_none() && !drawing.is_exported());
        if let Some(file) = &found {
            warn(path, &message!("legend-used", file = file_name(file)));
        }
        let mut legend =
            self.legend.clone().or(found).map_or(Ok(Legend::default()), |it| Legend::read(&it))?;
        let game = self.game.filter(|_| !drawing.is_exported()).map(Legend::game_of).transpose();
        legend.game = game.map_err(|cause| in_file(path, cause))?.or(legend.game);
        legend.scale = self.scale.map(Legend::checked_scale).transpose()?.or(legend.scale);
        legend.choices.extend(self.tile.iter().cloned());
        Ok(legend)
    }

    /// One that fails does not stop the others.
    pub(super) fn import_folder(
        &self,
        input: &Path,
        output: &Path,
        force: bool,
    ) -> Result<Status, Message> {
        if self.save_legend.is_some() {
            return Err(in_file(input, message!("one-legend-at-a-time")));
        }
        let may_be_map = |path: &PathBuf| {
            is_file(path)
                && !file_name(path).starts_with('.')
                && !has_extension(path, &["png", "tsx", "tsj"])
                && !Format::of_existing(path).is_ours()
        };
        let (mut names, mut worst) = (BTreeSet::new(), None);
        for path in entries(input).into_iter().filter(may_be_map) {
            // A folder of maps also holds licences and the like.
            let drawing = Drawing::read(&path);
            if let Err(cause) = &drawing
                && !has_extension(&path, &["tmx", "tmj"])
                && Drawing::is_no_map(&path)
            {
                remark(message!("skipped", cause = cause.clone()));
                continue;
            }
            let stem = path.file_stem().unwrap_or_default().display();
            let name = suffixes()
                .map(|suffix| format!("{stem}{suffix}.ron"))
                .find(|it| names.insert(it.clone()));
            let level_path = output.join(name.unwrap_or_default());
            let imported = refuse_to_overwrite(&level_path, force).and_then(|()| {
                let level = self.import_drawing(&path, &drawing?)?;
                Folders::create(output).and_then(|()| write_level(&level_path, &level))?;
                remark_on_problems(&level_path, &level.problems());
                Ok(Status::Fine)
            });
            worst = worst.max(Some(Status::of(imported)));
        }
        worst.ok_or_else(|| in_file(input, message!("no-maps-in-folder")))
    }
}
