use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::Serialize;
use tanchiki_shared::{
    Message, Severity,
    internal::{
        games::{Route, Survey},
        level::Level,
        map::Tile,
    },
};

use crate::{
    levels::{self, Origin, OriginFields},
    output::{Status, print, print_json, remark_on_problems},
};

/// List what is wrong with levels
#[derive(clap::Args)]
pub struct Arguments {
    /// Levels and campaigns, as files, packs, pages, codes or links
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn execute(&self) -> Status {
        levels::for_each(&self.files, |origin, level| self.check(origin, level))
    }

    fn check(&self, origin: Origin<'_>, level: &Level) -> Result<Status, Message> {
        let path = origin.path;
        let survey = level.design.survey();
        let is_playable = survey.is_playable();
        if self.json {
            print_json(&Report::new(origin, level, &survey))?;
        } else {
            remark_on_problems(path, &survey.problems);
            print(summary(path, level, &survey, is_playable))?;
        }
        Ok(if is_playable { Status::Fine } else { Status::Unmet })
    }
}

fn summary(path: &Path, level: &Level, survey: &Survey, is_playable: bool) -> String {
    let verdict = if is_playable { "playable" } else { "not playable" };
    if let Some(setup) = level.ring() {
        return format!(
            "{}: {verdict}; ring, level {}, enemies {}",
            path.display(),
            setup.number,
            survey.enemies
        );
    }
    let (game, size) = (level.design.kind().name(), level.design.extent());
    let route = survey.route_summary();
    format!("{}: {verdict}; {game}, {size}, enemies {}, {route}", path.display(), survey.enemies)
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    origin: OriginFields<'a>,
    name: &'a str,
    game: &'static str,
    enemies: u32,
    problems: Vec<ProblemReport<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(flatten)]
    grid: Option<GridReport>,
}

#[derive(Serialize)]
struct GridReport {
    width: i32,
    height: i32,
    map: Vec<String>,
    tiles: BTreeMap<&'static str, u32>,
    route: Option<usize>,
}

#[derive(Serialize)]
struct ProblemReport<'a> {
    severity: Severity,
    code: &'a str,
    message: String,
    cell: Option<[i32; 2]>,
}

impl<'a> Report<'a> {
    fn new(origin: Origin<'a>, level: &'a Level, survey: &'a Survey) -> Self {
        let problems = survey.problems.iter().map(|problem| ProblemReport {
            severity: problem.severity,
            code: problem.code(),
            message: problem.message.to_string(),
            cell: problem.cell.map(|cell| [cell.column, cell.row]),
        });
        Self {
            origin: origin.fields(),
            name: &level.name,
            game: level.design.kind().name(),
            enemies: survey.enemies,
            problems: problems.collect(),
            level: level.ring().map(|setup| setup.number),
            grid: level.map().map(|map| GridReport {
                width: map.size().width,
                height: map.size().height,
                map: map.to_rows(),
                tiles: Tile::ALL.map(|tile| (tile.name(), survey.census.of(tile))).into(),
                route: survey.route.as_ref().filter(|route| route.is_open()).map(Route::steps),
            }),
        }
    }
}
