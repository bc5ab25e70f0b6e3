//! One of the page's plots, under a title.

use descent_lab::canvas::Easel;
use descent_lab::export::{svg, titled};
use descent_lab::plot::Figure;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Poster(Figure);

#[wasm_bindgen]
impl Poster {
    /// `marks` are what the engine's `figure` gives for this `look`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        marks: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Look")] look: JsValue,
        title: &str,
        note: &str,
    ) -> Result<Self, JsValue> {
        Ok(Self(titled(Figure::of(&descent_lab::boundary::look(&look), from_value(marks)?), title, note)))
    }

    pub fn svg(self) -> String {
        svg(self.0)
    }

    /// Sizes the canvas at `ratio` pixels for each of the figure's, and fills it.
    pub fn paint(self, canvas: HtmlCanvasElement, ratio: f64) {
        canvas.set_width((self.0.look.width * ratio).round() as u32);
        canvas.set_height((self.0.look.height * ratio).round() as u32);
        Easel::new(canvas).and_then(|mut easel| easel.paint(&self.0.look, &self.0.marks));
    }
}
