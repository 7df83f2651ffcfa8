//! The level as the legend stands, made in the background.

use egui::{
    Color32, ColorImage, Context, Image, Rect, Role, Sense, TextureHandle, TextureOptions, Ui, Vec2,
};
use serde::{Deserialize, Serialize};
use tanchiki_exchange::import::{Drawing, Import, Legend};
use tanchiki_platform::job::{Job, Link, Task, Wake};
use tanchiki_shared::{Message, Problem, internal::grid::Size};
use tanchiki_ui::{
    look::{Thumbnail, theme::AMBER, widgets::describe},
    tr,
};

pub(super) const SIDE: f32 = 280.0;

#[derive(Default)]
pub(super) struct Preview {
    job: Job<(Import, Vec<Problem>)>,
    /// The last that was made. It stays while the next is.
    pub(super) made: Option<(Import, Vec<Problem>)>,
    pub(super) failure: Option<Message>,
    picture: Option<Thumbnail>,
    /// The usage under the pointer, and what dims the cells of all others.
    veil: Option<(usize, TextureHandle)>,
}

impl Preview {
    pub(super) fn renew(&mut self, drawing: &Drawing, legend: &Legend, wake: &Wake) {
        self.job = Job::start(wake, Importing(drawing.clone(), legend.clone()));
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    pub(super) fn follow(&mut self) {
        if let Some(result) = self.job.take_result() {
            (self.failure, self.picture) = (result.as_ref().err().cloned(), None);
            self.made = result.ok();
        }
    }

    pub(super) fn point_at(&mut self, ctx: &Context, drawing: &Drawing, place: Option<usize>) {
        let veil = |place| {
            let (cells, Size { width, height }) = (drawing.cells_of(place), drawing.size());
            let shade = |&is_it: &bool| {
                if is_it { AMBER.gamma_multiply(0.5) } else { Color32::from_black_alpha(170) }
            };
            let picture = ColorImage::new(
                [width as usize, height as usize],
                cells.values().iter().map(shade).collect(),
            );
            (place, ctx.load_texture("veil", picture, TextureOptions::NEAREST))
        };
        if place != self.veil.as_ref().map(|&(place, _)| place) {
            self.veil = place.map(veil);
            ctx.request_repaint();
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, source: Size) {
        let (frame, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
        describe(&response, Role::Image, &tr!(ui, "import-preview"));
        let Some((import, _)) = &self.made else { return };
        let design = &import.level.design;
        self.picture.get_or_insert_with(|| Thumbnail::of(ui, &import.level, SIDE)).paint(ui, frame);
        if let Some((_, veil)) = &self.veil {
            let sides = |size: Size| Vec2::new(size.width as f32, size.height as f32);
            let cell = SIDE / sides(design.extent()).max_elem();
            let corner = frame.center() - sides(design.extent()) * cell / 2.0;
            Image::new(veil).paint_at(
                ui,
                Rect::from_min_size(corner, sides(source) * cell / import.scale as f32),
            );
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Importing(Drawing, Legend);

impl Task for Importing {
    type Output = (Import, Vec<Problem>);
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        let import = self.0.import(&self.1);
        let problems = import.level.problems();
        (import, problems)
    }
}
