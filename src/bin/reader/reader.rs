//! One file being read.

use descent_lab::boundary::{column, to_js};
use descent_lab::data::read::{Bound, Choices, Flaw, Reading, read_paced};
use descent_lab::pace::{Pace, advance};
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::prelude::*;

type Work = Pin<Box<dyn Future<Output = Result<Reading, Flaw>>>>;

/// A refused file throws a `Flaw`.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader {
    bytes: Vec<u8>,
    pace: Rc<Pace>,
    work: Option<Work>,
    reading: Option<Reading>,
}

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(size: f64) -> Result<Self, JsValue> {
        Bound::Bytes.check(size as usize).map_err(|flaw| to_js(&flaw))?;
        Ok(Self { bytes: Vec::with_capacity(size as usize), ..Self::default() })
    }

    /// Takes the file's next bytes.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn begin(&mut self, sheet: Option<String>, header: Option<bool>, other_reading: Vec<String>) {
        let (bytes, pace) = (std::mem::take(&mut self.bytes), Rc::clone(&self.pace));
        let choices = Choices { sheet, header, other_reading };
        self.work = Some(Box::pin(async move { read_paced(bytes, &choices, &pace).await }));
    }

    /// Does about a millisecond of the work, and says whether it is complete.
    pub fn work(&mut self) -> Result<bool, JsValue> {
        let Some(work) = &mut self.work else { return Ok(true) };
        let Poll::Ready(result) = advance(work.as_mut()) else { return Ok(false) };
        self.work = None;
        self.reading = Some(result.map_err(|flaw| to_js(&flaw))?);
        Ok(true)
    }

    pub fn progress(&self) -> f64 {
        self.pace.progress().map_or(0.0, |progress| progress.fraction)
    }

    pub fn rows(&self) -> usize {
        self.reading.as_ref().map_or(0, |reading| reading.table.rows)
    }

    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&self) -> JsValue {
        to_js(&self.reading.as_ref().map(|reading| &reading.preview))
    }

    #[wasm_bindgen(unchecked_return_type = "ColumnData")]
    pub fn column(&self, index: usize) -> JsValue {
        self.reading.as_ref().map_or(JsValue::UNDEFINED, |reading| column(&reading.table, index))
    }
}
