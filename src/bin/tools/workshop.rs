//! A lab of its own, which repeats the page's run and then does one job on it.

use descent_lab::boundary::{ColumnData, Staged, patch, thrown, to_js};
use descent_lab::export::{Sheet, program};
use descent_lab::{Lab, Scenario, Trial};
use js_sys::Object;
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What the page needs in order to name a run's parameters.
#[derive(Serialize, Tsify)]
struct Outline<'a> {
    #[tsify(type = "Scenario")]
    scenario: &'a Scenario,
    parameters: usize,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Workshop {
    lab: Lab,
    staged: Staged,
    runs: Vec<Rc<Trial>>,
    sheet: Option<Sheet>,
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

    /// Starts work on a scenario, on the staged table.
    pub fn begin(&mut self, settings: &Object) -> Result<(), JsValue> {
        self.lab.begin(self.staged.take()?, &patch(settings)).map_err(thrown)
    }

    /// Does about a millisecond of the runs. Gives the share that is done, or nothing once they are complete.
    pub fn work(&mut self) -> Result<Option<f64>, JsValue> {
        let Some(trial) = self.lab.work().transpose().map_err(thrown)? else {
            return Ok(Some(self.lab.progress().map_or(0.0, |progress| progress.fraction)));
        };
        self.runs = vec![trial];
        Ok(None)
    }

    #[wasm_bindgen(unchecked_return_type = "Outline[]")]
    pub fn outlines(&self) -> JsValue {
        let outlines = self
            .runs
            .iter()
            .map(|trial| Outline { scenario: &trial.scenario, parameters: trial.problem.parameters() });
        to_js(&outlines.collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Program")]
    pub fn program(
        &self,
        labels: Vec<String>,
        playhead: usize,
        file: &str,
        #[wasm_bindgen(unchecked_param_type = "Remarks")] remarks: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&program(&self.runs, &labels, playhead, file, &serde_wasm_bindgen::from_value(remarks)?)))
    }

    #[wasm_bindgen(js_name = beginRunSheet)]
    pub fn begin_run_sheet(&mut self, headings: Vec<String>) {
        self.sheet = Some(Sheet::of_runs(self.runs.clone(), &headings));
    }

    #[wasm_bindgen(js_name = beginDataSheet)]
    pub fn begin_data_sheet(&mut self) {
        self.sheet = Some(Sheet::of_data(&self.runs));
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
}
