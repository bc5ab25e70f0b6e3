//! Painting figures on a canvas.

use descent_lab::boundary;
use descent_lab::canvas::{context, paint};
use descent_lab::plot::{Figure, Look, Mark};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

/// One plot's canvas. A backdrop that comes twice running is kept as pixels, and copied from then on.
#[derive(Default)]
pub struct Screen {
    look: Option<(JsValue, Look)>,
    backdrop: Vec<Mark>,
    pixels: Option<HtmlCanvasElement>,
}

impl Screen {
    /// The look to draw with. It is read only if it is another object than the last, as it must be for a canvas of a new size.
    pub fn look(&mut self, look: JsValue) -> &Look {
        if self.look.take_if(|(known, _)| *known != look).is_some() {
            self.backdrop.clear();
        }
        &self.look.get_or_insert_with(|| (look.clone(), boundary::look(&look))).1
    }

    pub fn show(&mut self, mut figure: Figure, canvas: &HtmlCanvasElement) -> Option<()> {
        let (split, all) = (figure.backdrop, figure.marks.len());
        if self.backdrop != figure.marks[..split] {
            paint(&figure, 0..all, canvas);
            figure.marks.truncate(split);
            // A canvas holds its memory until it is collected, unless it is emptied.
            self.pixels.take().inspect(|pixels| pixels.set_width(0));
            self.backdrop = figure.marks;
            return Some(());
        }
        if let Some(pixels) = &self.pixels {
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
