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
        if !self.pixels.as_ref().is_some_and(same_size) {
            let pixels = canvas.clone_node().ok()?.unchecked_into();
            paint(&figure, 0..split, &pixels);
            self.pixels = Some(pixels);
        }
        let context = context(canvas)?;
        context.reset_transform().ok()?;
        context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
        context.draw_image_with_html_canvas_element(self.pixels.as_ref()?, 0.0, 0.0).ok()?;
        paint(&figure, split..all, canvas)
    }
}
