//! Recorded games that the game was given: their list, and one of them being watched.

use std::{mem, ops::ControlFlow, time::Duration};

use egui::{
    Button, CentralPanel, Context, Frame, Key, Label, Panel, ProgressBar, RichText, ScrollArea,
    Sides, Ui, vec2,
};
use tanchiki_platform::job::Job;
use tanchiki_shared::{
    Message,
    internal::{
        games::Replay,
        level::Level,
        runs::{Run, Verdict},
        text::{excerpt, one_line},
    },
};
use tanchiki_ui::{
    dialogs::{Answer, form},
    language::Translate,
    look::{
        Board, Screen, Thumbnail,
        theme::palette,
        widgets::{focus_by_default, large_button},
    },
    sound::Speaker,
    storage::Profile,
    tr, wake_of,
    window::{is_covered, struck},
};

use crate::{
    play::{Host, PlayScreen, Trail},
    recorded::{CheckedRuns, GamesImport, result_label, standing_label, title_of},
};

const ROW_HEIGHT: f32 = 34.0;
const PICTURE: f32 = 640.0;

/// A dialog that lasts until the games are checked.
pub(crate) fn wait_for(
    ctx: &Context,
    import: &mut GamesImport,
) -> Answer<Result<CheckedRuns, Message>> {
    if let Some(result) = import.take_result() {
        return Answer::Given(result);
    }
    let (checked, all) = import.progress().unwrap_or((0, 1));
    ctx.request_repaint_after(Duration::from_millis(250));
    let bar = |ui: &mut Ui| _ = ui.add(ProgressBar::new(checked as f32 / all as f32));
    match form::<()>(ctx, &tr!(ctx, "checking-games"), 420.0, &[(tr!(ctx, "cancel"), None)], bar) {
        Answer::Pending => Answer::Pending,
        _ => Answer::Cancelled,
    }
}

pub(crate) struct GamesScreen {
    games: CheckedRuns,
    /// For each game, the place of its level and its own place there.
    places: Vec<(usize, usize)>,
    chosen: usize,
    focused: usize,
    /// With the place of its level.
    thumbnail: Option<(usize, Thumbnail)>,
    replaying: Job<Result<Replay, Message>>,
    watching: Option<PlayScreen>,
}

impl GamesScreen {
    /// A game that is alone is shown at once.
    pub(crate) fn new(ctx: &Context, games: CheckedRuns) -> Self {
        let logs = games.runs.levels.iter().enumerate();
        let places = logs.flat_map(|(nth, log)| (0..log.games.len()).map(move |game| (nth, game)));
        let (places, replaying) = (places.collect::<Vec<_>>(), Job::default());
        let mut screen = Self {
            games,
            places,
            chosen: 0,
            focused: 0,
            thumbnail: None,
            replaying,
            watching: None,
        };
        if screen.places.len() == 1 {
            screen.watch_chosen(ctx);
        }
        screen
    }

    pub(crate) fn playing(&self) -> Option<&PlayScreen> {
        self.watching.as_ref()
    }

    pub(crate) fn is_working(&self) -> bool {
        self.replaying.is_busy()
    }

    fn game(&self, nth: usize) -> (&Level, &Run, &Verdict) {
        let (level, game) = self.places[nth];
        let log = &self.games.runs.levels[level];
        (&log.level, &log.games[game], &self.games.verdicts[nth])
    }

    fn watch_chosen(&mut self, ctx: &Context) {
        if let (level, run, Ok(())) = self.game(self.chosen) {
            let (design, run) = (level.design.clone(), run.clone());
            self.replaying = Job::local(&wake_of(ctx), move |cancel| run.replay(&design, &cancel));
        }
    }

    /// Breaks when the player leaves for the menu.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Result<ControlFlow<()>, Message> {
        if let Some(replay) = self.replaying.take_result() {
            let title = ui.translate(&title_of(self.game(self.chosen).1, &self.games.runs.player));
            self.watching = Some(PlayScreen::watch(
                replay??,
                (title, self.game(self.chosen).0.theme, Host::Viewer),
                None,
                profile.settings(),
            )?);
        }
        let Some(screen) = &mut self.watching else { return Ok(self.show_page(ui)) };
        if screen.show(ui, profile, speaker)?.is_break() {
            self.watching = None;
            ui.request_repaint();
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show_page(&mut self, ui: &mut Ui) -> ControlFlow<()> {
        let frame = Frame::new().fill(palette(ui).backdrop).inner_margin(10);
        let title = |ui: &mut Ui| {
            ui.add(Label::new(RichText::new(tr!(ui, "recorded-games")).size(24.0)).truncate())
        };
        let header = |ui: &mut Ui| {
            Sides::new()
                .shrink_left()
                .show(ui, title, |ui| large_button(ui, tr!(ui, "menu")).clicked())
                .1
        };
        let leaves = Panel::top("games-title").frame(frame).show(ui, header).inner;
        let list = match Screen::of(ui) {
            Screen::Upright => {
                Panel::bottom("games-below").exact_size(0.45 * ui.available_height())
            }
            _ => Panel::left("games").exact_size((0.5 * ui.available_width()).min(520.0)),
        };
        list.resizable(false).frame(frame).show(ui, |ui| self.list(ui));
        CentralPanel::default().frame(frame).show(ui, |ui| self.picture(ui));
        if leaves || (!is_covered(ui) && struck(ui, Key::Escape)) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 3.0;
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, self.places.len(), |ui, rows| {
            // The arrow keys can only reach a row that is laid out.
            for nth in rows.start..(rows.end + 1).min(self.places.len()) {
                let button = Button::selectable(
                    nth == self.chosen,
                    (self.row_text(ui, nth), egui::Atom::grow()),
                );
                let size = vec2(ui.available_width(), ROW_HEIGHT);
                let row = ui.push_id(nth, |ui| ui.add(button.min_size(size).truncate())).inner;
                if nth == self.chosen {
                    focus_by_default(&row);
                }
                let is_newly_focused =
                    row.has_focus() && mem::replace(&mut self.focused, nth) != nth;
                if is_newly_focused {
                    ui.scroll_to_rect(row.rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
                }
                let is_pointed_at = row.hovered() && ui.input(|input| input.pointer.is_moving());
                if row.clicked() || is_newly_focused || is_pointed_at {
                    self.chosen = nth;
                }
                if row.clicked() {
                    self.watch_chosen(ui);
                }
            }
        });
    }

    fn row_text(&self, ui: &Ui, nth: usize) -> String {
        let (level, run, verdict) = self.game(nth);
        let standing = verdict.is_ok().then(|| run.standing(&level.design));
        let words = [
            Some(title_of(run, &self.games.runs.player)),
            Some(result_label(&run.result)),
            standing_label(standing),
        ];
        let name = (self.games.runs.levels.len() > 1).then(|| excerpt(&one_line(&level.name)));
        let words = words.iter().flatten().map(|word| ui.translate(word));
        name.into_iter().chain(words).collect::<Vec<_>>().join(" · ")
    }

    /// The chosen game's level, with the way that is stored.
    fn picture(&mut self, ui: &mut Ui) {
        let place = self.places[self.chosen].0;
        if self.thumbnail.as_ref().is_none_or(|(shown, _)| *shown != place) {
            self.thumbnail = Some((place, Thumbnail::of(ui, self.game(self.chosen).0, PICTURE)));
        }
        let (level, run, verdict) = self.game(self.chosen);
        ui.add(Label::new(RichText::new(excerpt(&one_line(&level.name))).size(19.0)).truncate());
        if let Err(cause) = verdict {
            ui.colored_label(
                palette(ui).bad,
                tr!(ui, "not-verified-because", cause = cause.clone()),
            );
        }
        let board = Board::fitted(
            level.design.extent(),
            ui.available_rect_before_wrap(),
            ui.pixels_per_point(),
        );
        // A later round has other walls.
        if let Some((_, thumbnail)) =
            self.thumbnail.as_ref().filter(|_| run.options.round.is_none())
        {
            thumbnail.paint(ui, board.rect());
        }
        Trail::of_result(&run.result, level.design.kind()).paint(ui.painter(), &board);
    }
}
