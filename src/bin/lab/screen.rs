//! Painting figures on a canvas.

use descent_lab::boundary;
use descent_lab::canvas::Easel;
use descent_lab::plot::{Figure, Look, Mark};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

/// One plot's canvas, for as long as its look is the same object. A new canvas or size comes with a new one.
pub struct Screen {
    pub given: JsValue,
    pub look: Look,
    easel: Easel,
    /// A backdrop that comes twice running is kept as pixels, and copied from then on.
    backdrop: Rc<Vec<Mark>>,
    pixels: Option<Pixels>,
}

struct Pixels(Easel);

/// A canvas holds its memory until it is collected, unless it is emptied.
impl Drop for Pixels {
    fn drop(&mut self) {
        self.0.canvas.set_width(0);
    }
}

impl Screen {
    pub fn new(canvas: HtmlCanvasElement, given: JsValue) -> Option<Self> {
        let (look, easel) = (boundary::look(&given), Easel::new(canvas)?);
        Some(Self { given, look, easel, backdrop: Rc::default(), pixels: None })
    }

    pub fn show(&mut self, Figure { look, backdrop, marks, .. }: Figure) -> Option<()> {
        let known = Rc::ptr_eq(&self.backdrop, &backdrop);
        self.backdrop = backdrop;
        self.pixels.take_if(|_| !known);
        if self.pixels.is_none() || !look.palette.paper.is_opaque() {
            self.easel.clear()?;
        }
        if let Some(Pixels(pixels)) = &self.pixels {
            self.easel.copy(pixels)?;
        } else {
            // Painted in the page, since a canvas outside it sets its text a little differently.
            self.easel.paint(&look, &self.backdrop)?;
            if known {
                let pixels = Easel::new(self.easel.canvas.clone_node().ok()?.unchecked_into())?;
                self.pixels.insert(Pixels(pixels)).0.copy(&self.easel)?;
            }
        }
        self.easel.paint(&look, &marks)
    }
}
