//! Painting figures on a canvas.

use descent_lab::boundary;
use descent_lab::canvas::{context, paint};
use descent_lab::plot::{Figure, Look, Mark};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

/// One plot's canvas. A backdrop that comes twice running is kept as pixels, and copied from then on.
#[derive(Default)]
pub struct Screen {
    look: Option<(JsValue, Look)>,
    backdrop: Option<Rc<Vec<Mark>>>,
    pixels: Option<HtmlCanvasElement>,
}

impl Screen {
    /// The look to draw with. It is read only if it is another object than the last, as it must be for a canvas of a new size.
    pub fn look(&mut self, look: JsValue) -> &Look {
        if self.look.take_if(|(known, _)| *known != look).is_some() {
            self.backdrop = None;
        }
        &self.look.get_or_insert_with(|| (look.clone(), boundary::look(&look))).1
    }

    pub fn show(&mut self, figure: &Figure, canvas: &HtmlCanvasElement) -> Option<()> {
        let Figure { look, backdrop, marks, .. } = figure;
        let known =
            self.backdrop.replace(Rc::clone(backdrop)).is_some_and(|last| Rc::ptr_eq(&last, backdrop));
        // A canvas holds its memory until it is collected, unless it is emptied.
        self.pixels.take_if(|_| !known).inspect(|pixels| pixels.set_width(0));
        let own = context(canvas)?;
        own.reset_transform().ok()?;
        if self.pixels.is_none() || !look.palette.paper.is_opaque() {
            own.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
        }
        if let Some(pixels) = &self.pixels {
            own.draw_image_with_html_canvas_element(pixels, 0.0, 0.0).ok()?;
        } else {
            // Painted in the page, since a canvas outside it sets its text a little differently.
            paint(look, backdrop, canvas);
            if known {
                let pixels = self.pixels.insert(canvas.clone_node().ok()?.unchecked_into());
                context(pixels)?.draw_image_with_html_canvas_element(canvas, 0.0, 0.0).ok()?;
            }
        }
        paint(look, marks, canvas)
    }
}
