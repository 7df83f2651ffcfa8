//! The field, and the card or the banner over it.

use std::mem;

use egui::{Align2, Color32, Rect, Ui};
use tanchiki_shared::{
    Outcome, Ticks,
    internal::{game::Game, playtest::Playtestable},
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        Screen,
        widgets::{banner, banner_at},
    },
    reader::ScreenReader,
    speech::Narrator,
    storage::{Profile, Star},
    touch::Touch,
    tr,
};

use super::{ControlScheme, LevelInfo, Session};
use crate::play::{
    cards::{self, Choice, Ending, Opening},
    figures::clock,
    host::Host,
    keyboard::{hold_keyboard, key_help},
    phase::{Phase, SECONDS_BEFORE_RESULT},
    view::{FrameInfo, View},
};

impl<V: View> Session<V> {
    pub(super) fn field(
        &mut self,
        ui: &mut Ui,
        frame: FrameInfo,
        profile: &Profile,
        narrator: &Narrator,
        is_in_menu: bool,
    ) -> Option<Choice> {
        let rect = ui.max_rect();
        self.view.draw_field(ui, rect, frame, self.race.ghost.as_ref().map(|ghost| &ghost.world));
        let is_still = match self.phase {
            Phase::Paused { .. } => true,
            Phase::Over { seconds, .. } => seconds > 4.0 * SECONDS_BEFORE_RESULT,
            Phase::Ready { .. } | Phase::Running => false,
        };
        if !is_still {
            ui.request_repaint_after(self.timer.wait(ui.input(|input| input.time)));
        }
        if self.save_form.is_some() {
            self.menu = None;
            return None;
        }
        V::Scheme::show_cards(self, ui, rect, profile, narrator, is_in_menu)
    }

    pub(super) fn drawn_card(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        profile: &Profile,
        opening: Opening,
        is_in_menu: bool,
    ) -> Option<Choice> {
        let keys = key_help::<V>(profile.settings(), self.options.people());
        let prompt = self.info.host.is_lesson().then(|| self.view.prompt(ui, &keys)).flatten();
        let dim = || ui.painter().rect_filled(rect, 0, Color32::from_black_alpha(110));
        if let Some(asked) = self.question {
            dim();
            return cards::question(ui, rect, asked);
        }
        let was_ready_card_read = mem::replace(
            &mut self.is_ready_card_read,
            self.phase == Phase::Ready { shows_card: true },
        );
        let choice = match self.phase {
            Phase::Paused { .. } if is_in_menu => None,
            Phase::Paused { shows_card: true } => {
                dim();
                return cards::paused(ui, rect, &self.exits(), &keys);
            }
            Phase::Over { seconds, is_record } if seconds >= SECONDS_BEFORE_RESULT => {
                dim();
                let ending = self.ending(is_record, profile);
                return cards::ended(
                    ui,
                    rect,
                    &self.exits(),
                    &ending,
                    seconds - SECONDS_BEFORE_RESULT,
                );
            }
            Phase::Ready { shows_card: true } => {
                let (title, text) = self.introduction(ui);
                let (shown, listed) = match (self.info.host.is_lesson(), opening, prompt) {
                    (false, ..) => (text.clone(), &keys),
                    (true, Opening::Driving { .. }, Some(prompt)) => {
                        (format!("{text}\n\n{prompt}"), &Vec::new())
                    }
                    (true, ..) => (text.clone(), &Vec::new()),
                };
                let choice =
                    cards::ready(ui, rect, (&title, &shown), listed, (opening, self.exits().race));
                // Nothing on it takes the focus, since the keys are the game's.
                if !was_ready_card_read {
                    ScreenReader::announce(
                        ui,
                        cards::ready_in_words(ui, (title, text), &keys, opening),
                    );
                }
                choice
            }
            Phase::Ready { shows_card: false } => {
                self.banner(ui, rect, prompt.unwrap_or_else(|| tr!(ui, "press-to-start")));
                None
            }
            Phase::Running if self.view.is_at_dead_end() => cards::dead_end(ui, rect),
            Phase::Paused { shows_card: false } | Phase::Running => {
                let paused = (self.phase != Phase::Running).then(|| {
                    if Touch::is_in_use(ui) {
                        tr!(ui, "paused-to-build-by-touch")
                    } else {
                        tr!(ui, "paused-to-build")
                    }
                });
                let now = self.view.world().time();
                let ghost = self.race.ghost.as_ref().filter(|ghost| ghost.has_just_won(now));
                let beaten = ghost.map(|_| tr!(ui, "ghost-has-won"));
                let lines = self.view.news(ui).or(paused).or(beaten).into_iter().chain(prompt);
                if let Some(text) = lines.reduce(|news, prompt| format!("{news}\n{prompt}")) {
                    self.banner(ui, rect.shrink(8.0), text);
                }
                None
            }
            Phase::Over { .. } => None,
        };
        if !is_in_menu {
            hold_keyboard(ui, rect);
        }
        choice
    }

    pub(super) fn introduction(&self, ui: &Ui) -> (String, String) {
        let LevelInfo { title, author, description, goal, .. } = &self.info;
        let text = if description.is_empty() { ui.translate(goal) } else { description.clone() };
        let text = if self.race.ghost.is_some() { tr!(ui, "race-text") } else { text };
        let par = self.info.par.map(|par| message!("par-is", time = clock(par)));
        let asked = self.view.goals().into_iter().chain(par).map(|goal| ui.translate(&goal));
        let text = [text].into_iter().chain(asked).collect::<Vec<_>>().join("\n");
        match self.view.round() {
            1 if author.is_empty() => (title.clone(), text),
            1 => (
                title.clone(),
                format!("{}\n{text}", tr!(ui, "by-author", author = author.as_str())),
            ),
            round => (tr!(ui, "round-number", round = round), tr!(ui, "round-text")),
        }
    }

    /// In a tank game it hides as little of the field as it can, and never the player's tank.
    fn banner(&self, ui: &Ui, rect: Rect, text: String) {
        let world = self.view.world();
        let Some(place) = world.player_place().filter(|_| V::GAME.is_for_two()) else {
            return banner(ui, rect, text);
        };
        if 3.0 * place.y < world.extent().height as f32 {
            return banner_at(ui, rect, Align2::CENTER_BOTTOM, text);
        }
        // There is room above the thumbs' pads, so it can have fewer lines.
        let room = if Screen::is_small(ui) { ui.content_rect() } else { rect };
        banner(ui, Rect::from_x_y_ranges(room.x_range(), rect.y_range()), text);
    }

    /// Only a win by the level's own rules, and by the player's own hand, has any.
    pub(super) fn stars(&self) -> Vec<Star> {
        let world = self.view.world();
        let counts =
            world.outcome() == Outcome::Won && self.result().is_some() && !self.is_taken_over;
        let is_earned = |star: &Star| match star {
            Star::Won => true,
            Star::Unharmed => self.recorder.hits() == 0,
            // By the clock that is shown, which has whole seconds.
            Star::Quick => {
                self.info.par.is_some_and(|par| world.time() < par + Ticks(Ticks::PER_SECOND))
            }
        };
        Star::ALL
            .into_iter()
            .filter(|star| counts && self.info.host != Host::Career && is_earned(star))
            .collect()
    }

    pub(super) fn ending(&self, is_record: bool, profile: &Profile) -> Ending {
        let won = self.view.world().outcome() == Outcome::Won;
        let leave = (Choice::Leave, self.info.host.way_out());
        let ending = match &self.info.host {
            Host::Campaign { ending, .. } if won => ending.clone(),
            _ => None,
        };
        let next_round =
            self.view.next_round().map(|_| (Choice::NextRound, message!("next-round")));
        let next = match self.info.host {
            _ if !won => Vec::new(),
            _ if ending.is_some() => vec![leave],
            Host::Campaign { has_next: true, .. } | Host::CampaignEditor { has_next: true } => {
                vec![(Choice::NextLevel, message!("next-level"))]
            }
            Host::Campaign { .. } | Host::CampaignEditor { .. } => vec![leave],
            // The next round has other walls, and a designer came to see their own.
            Host::Editor => [leave].into_iter().chain(next_round).collect(),

            _ => Vec::from_iter(next_round),
        };
        let ghost = self.race.ghost.as_ref();
        let ghosts_time =
            ghost.map(|ghost| (message!("ghosts-time"), clock(ghost.recording.length())));
        let leaks = ghost.filter(|_| !V::GAME.is_driven()).map(|it| it.recording.hits().len());
        let ghosts_leaks = leaks.map(|leaks| (message!("ghosts-leaks"), leaks.to_string()));
        let earned = self.stars();
        Ending {
            won,
            verdict: ending.or(self.view.verdict()),
            next,
            is_record,
            tally: self.view.tally(),
            stars: Star::on_offer(self.info.par.is_some())
                .iter()
                .filter(|_| !earned.is_empty())
                .map(|star| (*star, earned.contains(star)))
                .collect(),
            record: self.record_name().and_then(|name| profile.record(&name)),
            figures: self
                .view
                .figures()
                .into_iter()
                .chain(self.info.par.map(|par| (message!("par"), clock(par))))
                .chain(ghosts_time)
                .chain(ghosts_leaks)
                .collect(),
        }
    }
}
