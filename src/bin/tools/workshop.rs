//! A lab of its own, which repeats the page's run and then does one job on it.

use descent_lab::audit::{Finding, Printed, audit};
use descent_lab::boundary::{ColumnData, Staged, patch, thrown, to_js};
use descent_lab::export::{Sheet, portable, program};
use descent_lab::model::{Loss, Model};
use descent_lab::pace::{Pace, advance};
use descent_lab::{Fault, Lab, Trial};
use js_sys::Object;
use serde::Serialize;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What the page needs in order to name a run's numbers.
#[derive(Serialize, Tsify)]
struct Outline {
    model: Model,
    terms: Vec<String>,
    loss: Loss,
    parameters: usize,
}

type Search = Pin<Box<dyn Future<Output = Option<Finding>>>>;

/// A method that works in slices gives the share that is done, and nothing once it is complete.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workshop {
    lab: Lab,
    staged: Staged,
    sheet: Option<Sheet>,
    search: Option<Search>,
    pace: Rc<Pace>,
    finding: Option<Finding>,
}

#[wasm_bindgen]
impl Workshop {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn stage(&mut self, column: &ColumnData) {
        self.staged.push(column);
    }

    /// Starts work on a whole scenario, whose table has been staged.
    pub fn begin(&mut self, settings: &Object) -> Result<(), JsValue> {
        let table = self.staged.take()?.ok_or_else(|| thrown(Fault::NoOwnTable))?;
        portable(patch(settings), &table)
            .and_then(|patch| self.lab.begin(Some(table), &patch))
            .map_err(thrown)
    }

    pub fn work(&mut self) -> Result<Option<f64>, JsValue> {
        let complete = self.lab.work().transpose().map_err(thrown)?.is_some();
        Ok((!complete).then(|| self.lab.progress().map_or(0.0, |progress| progress.fraction)))
    }

    fn trial(&self) -> Result<Rc<Trial>, JsValue> {
        self.lab.trial().cloned().ok_or_else(|| thrown(Fault::NoOwnTable))
    }

    #[wasm_bindgen(unchecked_return_type = "Outline[]")]
    pub fn outlines(&self) -> Result<JsValue, JsValue> {
        let outline = |Trial { scenario, problem, .. }: &Trial| Outline {
            model: scenario.model,
            terms: scenario.x.clone(),
            loss: scenario.loss,
            parameters: problem.parameters(),
        };
        Ok(to_js(&self.trial()?.runs().map(outline).collect::<Vec<_>>()))
    }

    #[wasm_bindgen(unchecked_return_type = "Program")]
    pub fn program(
        &self,
        labels: Vec<String>,
        playhead: usize,
        file: &str,
        #[wasm_bindgen(unchecked_param_type = "Remarks")] remarks: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&program(
            &*self.trial()?,
            &labels,
            playhead,
            file,
            &serde_wasm_bindgen::from_value(remarks)?,
        )))
    }

    #[wasm_bindgen(js_name = beginRunSheet)]
    pub fn begin_run_sheet(&mut self, headings: Vec<String>) -> Result<(), JsValue> {
        self.sheet = Some(Sheet::of_runs(self.trial()?, &headings));
        Ok(())
    }

    #[wasm_bindgen(js_name = beginDataSheet)]
    pub fn begin_data_sheet(&mut self) -> Result<(), JsValue> {
        self.sheet = Some(Sheet::of_data(&*self.trial()?));
        Ok(())
    }

    /// The sheet's next block, in UTF-8.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn block(&mut self) -> Option<Vec<u8>> {
        self.sheet.as_mut()?.next().map(String::into_bytes)
    }

    /// The share of the sheet that has been written.
    pub fn written(&self) -> f64 {
        self.sheet.as_ref().map_or(0.0, Sheet::progress)
    }

    /// Starts the search for what printed `text`, or says why it cannot be read.
    #[wasm_bindgen(js_name = beginAudit, unchecked_return_type = "Unreadable | null")]
    pub fn begin_audit(&mut self, text: &str, playhead: usize) -> Result<JsValue, JsValue> {
        let (trial, pace) = (self.trial()?, Rc::clone(&self.pace));
        let begun = Printed::read(text, &trial.scenario).map(|printed| {
            self.search = Some(Box::pin(async move { audit(&trial, &printed, playhead, &pace).await }));
        });
        Ok(to_js(&begun.err()))
    }

    pub fn search(&mut self) -> Option<f64> {
        let Poll::Ready(finding) = advance(self.search.as_mut()?.as_mut()) else {
            return Some(self.pace.progress().map_or(0.0, |progress| progress.fraction));
        };
        (self.search, self.finding) = (None, finding);
        None
    }

    #[wasm_bindgen(unchecked_return_type = "Finding | null")]
    pub fn finding(&self) -> JsValue {
        to_js(&self.finding)
    }
}
