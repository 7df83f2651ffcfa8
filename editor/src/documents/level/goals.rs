//! What a level asks of its players: how many they are, its goals and its par.

use std::ops::RangeInclusive;

use egui::Ui;
use tanchiki_shared::{
    Message, Ticks,
    internal::{
        games::{Design, TileDesign, battlefield::Players, tanchiki::Goals},
        level::Level,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        number_field,
        widgets::{caption, choice},
    },
    tr,
};

use crate::document::History;

const FIRST_TIME: Ticks = Ticks::from_seconds(60.0);

/// Returns whether the designer asks for their own best time as the par.
pub(super) fn show(ui: &mut Ui, history: &mut History<Level>) -> bool {
    let level = history.current();
    let (mut players, mut par) = (level.design.players(), level.par);
    let mut goals = level.tanchiki().map(|setup| setup.goals);
    if level.design.kind().is_for_two() {
        let options = [(Players::One, tr!(ui, "for-one")), (Players::Two, tr!(ui, "for-two"))];
        choice(ui, &tr!(ui, "made-for"), &mut players, options);
    }
    if let Some(Goals { destroy_all, unseen, within }) = &mut goals {
        caption(ui, &tr!(ui, "goals"));
        ui.checkbox(destroy_all, tr!(ui, "destroy-all")).on_hover_text(tr!(ui, "destroy-all-hint"));
        ui.checkbox(unseen, tr!(ui, "unseen")).on_hover_text(tr!(ui, "unseen-hint"));
        ui.horizontal(|ui| time(ui, &message!("time-limit"), within, Goals::TIMES));
    }
    let par_row = |ui: &mut Ui| {
        time(ui, &message!("par"), &mut par, Level::PARS);
        ui.button(tr!(ui, "my-best")).on_hover_text(tr!(ui, "my-best-hint")).clicked()
    };
    let wants_best = ui.horizontal(par_row).inner;

    if par != level.par {
        history.revise(message!("par"), |level| level.par = par);
    } else if players != level.design.players() {
        history.revise(message!("made-for"), |level| {
            level.design.players_mut().into_iter().for_each(|it| *it = players);
        });
    } else if let Some(goals) =
        goals.filter(|&goals| level.tanchiki().is_some_and(|it| it.goals != goals))
    {
        history.revise(message!("goals"), |level| {
            if let Design::Tiles(TileDesign::Tanchiki(setup)) = &mut level.design {
                setup.goals = goals;
            }
        });
    }
    wants_best
}

fn time(ui: &mut Ui, name: &Message, time: &mut Option<Ticks>, range: RangeInclusive<f64>) {
    let (name, mut is_set) = (ui.translate(name), time.is_some());
    if ui.checkbox(&mut is_set, &name).changed() {
        *time = is_set.then_some(FIRST_TIME);
    }
    if let Some(time) = time {
        let (mut seconds, unit) =
            (time.rounded_seconds(), format!(" {}", tr!(ui, "seconds-symbol")));
        let field = number_field(&mut seconds, |it| {
            it.range(range).speed(1).min_decimals(0).max_decimals(2).suffix(unit)
        });
        if ui.add(field).accessible_name(tr!(ui, "in-seconds", field = name)).changed() {
            *time = Ticks::from_seconds(seconds);
        }
    }
}
