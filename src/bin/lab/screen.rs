//! Painting figures on a canvas.

use descent_lab::canvas::{context, paint};
use descent_lab::plot::{Figure, Look, Mark};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

/// One plot's canvas. A backdrop that comes twice running is kept as pixels, and copied from then on.
#[derive(Default)]
pub struct Screen {
    backdrop: Option<(Look, Vec<Mark>)>,
    pixels: Option<HtmlCanvasElement>,
}

impl Screen {
    pub fn show(&mut self, mut figure: Figure, canvas: &HtmlCanvasElement) -> Option<()> {
        let (split, all) = (figure.backdrop, figure.marks.len());
        let repeated = self
            .backdrop
            .as_ref()
            .is_some_and(|(look, marks)| *look == figure.look && *marks == figure.marks[..split]);
        if !repeated {
            paint(&figure, 0..all, canvas);
            figure.marks.truncate(split);
            // A canvas holds its memory until it is collected, unless it is emptied.
            self.pixels.take().inspect(|pixels| pixels.set_width(0));
            self.backdrop = Some((figure.look, figure.marks));
            return Some(());
        }
        let same_size = |pixels: &HtmlCanvasElement| {
            (pixels.width(), pixels.height()) == (canvas.width(), canvas.height())
        };
        if let Some(pixels) = self.pixels.as_ref().filter(|pixels| same_size(pixels)) {
            copy(pixels, canvas)?;
        } else {
            // Painted in the page, since a canvas outside it sets its text a little differently.
            paint(&figure, 0..split, canvas);
            copy(canvas, self.pixels.insert(canvas.clone_node().ok()?.unchecked_into()))?;
        }
        paint(&figure, split..all, canvas)
    }
}

fn copy(from: &HtmlCanvasElement, to: &HtmlCanvasElement) -> Option<()> {
    let context = context(to)?;
    context.reset_transform().ok()?;
    context.clear_rect(0.0, 0.0, to.width().into(), to.height().into());
    context.draw_image_with_html_canvas_element(from, 0.0, 0.0).ok()
}
