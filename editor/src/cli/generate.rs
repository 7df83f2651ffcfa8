use std::path::PathBuf;

use tanchiki::{play::random_seed, storage::write_level};
use tanchiki_shared::{Level, Message, games::GameKind, message, tanchiki::Recipe};

use super::output::{Status, print, refuse_to_overwrite, remark};

/// Make a level that can be won
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The level's game: tanchiki
    #[arg(long, default_value = "tanchiki")]
    game: GameKind,
    /// The same seed and options always give the same level [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// In cells, each side from 4 to 512 [default: 20x20]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// Write this file instead of printing the level
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite the file if it exists
    #[arg(long)]
    force: bool,
    /// Percent of the cells [default: 15]
    #[arg(long, value_name = "PCT")]
    concrete: Option<f64>,
    /// Percent of the cells [default: 5]
    #[arg(long, value_name = "PCT")]
    metal: Option<f64>,
    /// Percent of the cells [default: 5]
    #[arg(long, value_name = "PCT")]
    grey_bushes: Option<f64>,
    /// A number of cells [default: 2]
    #[arg(long, value_name = "N")]
    green_bushes: Option<u32>,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        let seed = self.seed.unwrap_or_else(random_seed);
        let name = message!("generated-name", seed = seed.to_string()).to_string();
        let level = match self.game {
            GameKind::Tanchiki => Level::from_tanchiki(name, self.recipe().generate(seed)?),
        };
        match &self.output {
            Some(path) => {
                refuse_to_overwrite(path, self.force).and_then(|()| write_level(path, &level))?;
            }
            None => print(level.to_ron()?.trim_end())?,
        }
        if self.seed.is_none() {
            remark(format_args!("seed {seed}"));
        }
        Ok(Status::Fine)
    }

    fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        (recipe.width, recipe.height) = self.size.unwrap_or((recipe.width, recipe.height));
        recipe.concrete = self.concrete.unwrap_or(recipe.concrete);
        recipe.metal = self.metal.unwrap_or(recipe.metal);
        recipe.grey_bushes = self.grey_bushes.unwrap_or(recipe.grey_bushes);
        recipe.green_bushes = self.green_bushes.unwrap_or(recipe.green_bushes);
        recipe
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    sides.ok_or("a size is a width and a height in cells, such as 30x20")
}
