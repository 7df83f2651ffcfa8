use std::path::PathBuf;

use tanchiki_platform::{files::write_level, random_seed};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Constraints, Design, GameKind, Mix, TileGame, battlefield::Layout, ring},
        level::Level,
        map::{Map, Tile, USUAL_SIZE, level_size},
        text::typed_number,
        tuning::Tuner,
        units::Percent,
    },
    message,
};

use crate::{
    output::{Status, print, refuse_as_level_file, remark},
    tune::{self, parse_win_rate},
};

/// Make a random level
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// The level's game: tanchiki, flag, towers or ring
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
    /// How the walls lie in tanchiki: scatter, rooms, caves or maze [default: scatter]
    #[arg(long)]
    layout: Option<Layout>,
    /// Percent of the cells [default: 15 in tanchiki, else 0]
    #[arg(long, value_name = "PCT", value_parser = parse_percent)]
    concrete: Option<f64>,
    /// Percent of the cells [default: 5 in tanchiki, else 0]
    #[arg(long, value_name = "PCT", value_parser = parse_percent)]
    metal: Option<f64>,
    /// Percent of the cells [default: 5 in tanchiki, 3 in towers, else 0]
    #[arg(long, value_name = "PCT", value_parser = parse_percent)]
    grey_bushes: Option<f64>,
    /// A number of cells [default: 2 in tanchiki, else 0]
    #[arg(long, value_name = "N")]
    green_bushes: Option<u32>,
    /// The number of a level of the Ring, from 1 to 170 [default: 1]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Tune the rules so that the regular bot wins this percent of its games, within 10 points
    #[arg(long, value_name = "PCT", value_parser = parse_win_rate)]
    win_rate: Option<Percent>,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        let seed = self.seed.unwrap_or_else(random_seed);
        let name = message!("generated-name", seed = seed.to_string()).to_string();
        let size = self.size.map_or(Ok(USUAL_SIZE), |(width, height)| level_size(width, height))?;
        // Aiming can take a while, so a file that cannot be written is refused before it.
        self.output.as_deref().map(|path| refuse_as_level_file(path, self.force)).transpose()?;
        self.refuse_foreign_options()?;
        let design = match self.game.tile_game() {
            Some(game) => {
                let constraints = Constraints {
                    layout: self.layout.unwrap_or_default(),
                    ..Constraints::default()
                };
                let blank = game.with_map(Map::filled(size, Tile::Ground));
                Design::Tiles(blank.randomised(&self.mix(game), constraints, seed)?)
            }
            None => Design::Arena(ring::Setup::numbered(self.level.unwrap_or(1))?.laid_out(seed)),
        };
        let (design, status) = match self.win_rate {
            Some(target) => aim(target, seed, &design)?,
            None => (design, Status::Fine),
        };
        let level = Level::new(name, design);
        match &self.output {
            Some(path) => write_level(path, &level)?,
            None => level.to_ron()?.lines().try_for_each(print)?,
        }
        if self.seed.is_none() {
            remark(format_args!("seed {seed}"));
        }
        Ok(status)
    }

    fn refuse_foreign_options(&self) -> Result<(), Message> {
        let amounts =
            [self.concrete, self.metal, self.grey_bushes, self.green_bushes.map(f64::from)];
        let shapes_a_map = self.size.is_some() || amounts.iter().any(Option::is_some);
        match self.game.tile_game() {
            _ if self.layout.is_some() && self.game != GameKind::Tanchiki => {
                Err(message!("layout-is-tanchikis"))
            }
            Some(_) if self.level.is_some() => Err(message!("level-is-the-rings")),
            None if shapes_a_map => Err(message!("arena-has-no-tiles")),
            _ => Ok(()),
        }
    }

    fn mix(&self, game: TileGame) -> Mix {
        let mut mix = game.usual_mix();
        for (tile, amount) in [
            (Tile::Concrete, self.concrete),
            (Tile::Metal, self.metal),
            (Tile::GreyBush, self.grey_bushes),
            (Tile::GreenBush, self.green_bushes.map(f64::from)),
        ] {
            mix[tile] = amount.unwrap_or(mix[tile]);
        }
        mix
    }
}

fn aim(target: Percent, seed: u64, design: &Design) -> Result<(Design, Status), Message> {
    let advice = tune::advise(&Tuner { seed, ..Tuner::of_rules(target) }, design)?;
    advice.plan.iter().for_each(|step| remark(&step.change.description));
    remark(advice.verdict());
    Ok((advice.applied_to(design), tune::status_of(&advice)))
}

pub(super) fn parse_percent(text: &str) -> Result<f64, &'static str> {
    typed_number(text).ok_or("a percentage is a number, such as 12.5")
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    sides.ok_or("a size is a width and a height in cells, such as 30x20")
}
