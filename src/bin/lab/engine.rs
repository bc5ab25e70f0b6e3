//! One lab and its plots, for one element.

use crate::screen::Screen;
use descent_lab::boundary::{self, ColumnData, Staged, column, patch, thrown, to_js};
use descent_lab::keyword::{Keyword, named};
use descent_lab::lab::Playback;
use descent_lab::limits::Limit;
use descent_lab::plot::{Board, Plot, Point};

use descent_lab::{Lab, Patch, Trial};
use js_sys::Object;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// A refused change throws a `Fault`. What describes a run is `null` until one is complete.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    lab: Lab,
    board: Option<Board>,
    /// One for each plot, and then one for each further contour.
    screens: [Option<Screen>; Plot::ALL.len() + Limit::Runs.most() as usize],
    playback: Option<Playback>,
    glide: f64,
    /// The trial whose status the page has.
    described: Option<Rc<Trial>>,
    staged: Staged,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn stage(&mut self, column: &ColumnData) {
        self.staged.push(column);
    }

    pub fn discard(&mut self) {
        self.staged = Staged::default();
    }

    /// Starts work on a change, on the staged table if there is one.
    pub fn begin(&mut self, settings: &Object) -> Result<(), JsValue> {
        let table = self.staged.take()?;
        self.lab.begin(table, &patch(settings)).map_err(thrown)
    }

    /// The same, for the scenario in a link's fragment.
    pub fn open(&mut self, fragment: &str) -> Result<(), JsValue> {
        let table = self.staged.take()?;
        Patch::from_link(fragment).and_then(|patch| self.lab.begin(table, &patch.alone())).map_err(thrown)
    }

    /// Refuses a link of another version.
    #[wasm_bindgen(js_name = checkVersion)]
    pub fn check_version(&self, fragment: &str) -> Result<(), JsValue> {
        Patch::from_link(fragment).map(drop).map_err(thrown)
    }

    /// A column of the table in use, whichever data set that is.
    #[wasm_bindgen(unchecked_return_type = "ColumnData | undefined")]
    pub fn column(&self, index: usize) -> JsValue {
        self.lab.trial().map_or(JsValue::UNDEFINED, |trial| column(&trial.problem.design.table, index))
    }

    /// Does about a millisecond of the work, and says whether it is complete.
    pub fn work(&mut self) -> Result<bool, JsValue> {
        let Some(trial) = self.lab.work().transpose().map_err(thrown)? else { return Ok(false) };
        match &mut self.board {
            Some(board) => board.show(trial),
            None => self.board = Some(Board::new(trial)),
        }
        Ok(true)
    }

    pub fn cancel(&mut self) {
        self.lab.cancel();
    }

    #[wasm_bindgen(unchecked_return_type = "Progress | null")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.lab.progress())
    }

    pub fn provide(&mut self, name: &str, text: &str) -> Result<(), JsValue> {
        named(name).map_or(Ok(()), |data| self.lab.provide(data, text)).map_err(thrown)
    }

    /// The settings that would keep this run as a compared one.
    #[wasm_bindgen(unchecked_return_type = "Partial<Scenario>")]
    pub fn pinned(&self) -> JsValue {
        to_js(&self.lab.trial().map(|trial| trial.pinned()))
    }

    pub fn step(&self) -> usize {
        self.lab.step()
    }

    #[wasm_bindgen(unchecked_return_type = "Scenario")]
    pub fn scenario(&self) -> JsValue {
        to_js(self.lab.scenario())
    }

    /// A setting as it would be typed.
    pub fn text(&self, key: &str) -> Option<String> {
        self.lab.scenario().get(key).map(|value| value.text())
    }

    pub fn link(&self) -> String {
        self.lab.scenario().link()
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&mut self) -> JsValue {
        let known = std::mem::replace(&mut self.described, self.lab.trial().cloned());
        to_js(&self.lab.trial().map(|trial| trial.status(known.as_deref())))
    }

    #[wasm_bindgen(unchecked_return_type = "Views")]
    pub fn views(&self) -> JsValue {
        to_js(&self.board.as_ref().map(Board::views))
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self, step: Option<f64>) -> JsValue {
        to_js(&self.lab.trial().map(|trial| trial.report(self.step_or_playhead(step))))
    }

    #[wasm_bindgen(unchecked_return_type = "Workings")]
    pub fn workings(&self) -> JsValue {
        to_js(&self.lab.trial().map(|trial| trial.workings(self.lab.step())))
    }

    pub fn predict(&self, values: &Object, step: Option<f64>) -> Result<Option<f64>, JsValue> {
        let values: Vec<_> =
            patch(values).0.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        self.lab
            .trial()
            .map_or(Ok(None), |trial| trial.predict(&values, self.step_or_playhead(step)))
            .map_err(thrown)
    }

    fn step_or_playhead(&self, step: Option<f64>) -> usize {
        step.map_or(self.lab.step(), |step| step as usize)
    }

    pub fn seek(&mut self, step: f64) {
        self.pause();
        self.lab.seek(step as usize);
    }

    /// Where the playhead is on the scrubber, from 0 to 1.
    pub fn scrubber(&self) -> f64 {
        Playback::scrubber(self.lab.step(), self.lab.last())
    }

    pub fn scrubbed(&self, place: f64) -> usize {
        Playback::scrubbed(place, self.lab.last())
    }

    pub fn pause(&mut self) {
        (self.playback, self.glide) = (None, 0.0);
    }

    /// Plays on for `seconds`, and says whether there is more. With `smooth`, the plots glide between steps.
    pub fn play(&mut self, seconds: f64, smooth: bool) -> bool {
        let Some(trial) = self.lab.trial() else { return false };
        let playback = self.playback.get_or_insert_with(|| Playback::from(self.lab.step(), trial));
        let (step, glide, over) = playback.advance(seconds, trial);
        self.lab.seek(step);
        self.glide = if smooth { glide } else { 0.0 };
        if over {
            self.pause();
        }
        !over
    }

    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Plot")] plot: &str,
        pane: usize,
        canvas: HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "Look")] look: JsValue,
    ) {
        let (Some(plot), Some(board)) = (named::<Plot>(plot), &mut self.board) else { return };
        let own = if pane == 0 { plot as usize } else { Plot::ALL.len() + pane - 1 };
        let Some(screen) = self.screens.get_mut(own) else { return };
        if screen.as_ref().is_none_or(|screen| screen.given != look) {
            *screen = Screen::new(canvas, look);
        }
        if let Some(screen) = screen {
            screen.show(board.draw(plot, &screen.look, self.lab.step(), self.glide));
        }
    }

    /// A plot's marks, which `Figure::of` makes into a figure again.
    pub fn figure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Plot")] plot: &str,
        #[wasm_bindgen(unchecked_param_type = "Look")] look: JsValue,
    ) -> JsValue {
        let (look, step) = (boundary::look(&look), self.lab.step());
        let board = self.board.as_mut().zip(named(plot));
        to_js(&board.map(|(board, plot)| board.draw(plot, &look, step, self.glide).flattened()))
    }

    #[wasm_bindgen(unchecked_return_type = "Drawn")]
    pub fn drawn(&self) -> JsValue {
        to_js(&self.board.as_ref().map(Board::drawn))
    }

    pub fn morph(&mut self, progress: f64) {
        self.board.iter_mut().for_each(|board| board.morph(progress));
    }

    pub fn hold(&mut self, held: bool) {
        self.board.iter_mut().for_each(|board| board.held = held);
    }

    pub fn edit(&mut self, editing: bool) {
        self.board.iter_mut().for_each(|board| board.editing = editing);
    }

    pub fn mark(&mut self, coefficients: Option<Vec<f64>>) {
        if let Some(board) = &mut self.board {
            board.mark = coefficients;
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Probe | null")]
    pub fn hover(&mut self, pane: usize, x: Option<f64>, y: Option<f64>) -> JsValue {
        to_js(&self.board.as_mut().and_then(|board| board.hover(pane, place(x, y))))
    }

    #[wasm_bindgen(js_name = startAt, unchecked_return_type = "number[] | null")]
    pub fn start_at(&self, pane: usize, x: f64, y: f64) -> JsValue {
        to_js(&self.board.as_ref().and_then(|board| board.start_at(pane, Point { x, y })))
    }

    pub fn drag(&mut self, pane: usize, x: f64, y: f64) {
        self.board.iter_mut().for_each(|board| board.drag(pane, Point { x, y }));
    }

    pub fn zoom(&mut self, pane: usize, factor: f64, x: Option<f64>, y: Option<f64>) {
        self.board.iter_mut().for_each(|board| board.zoom(pane, factor, place(x, y)));
    }

    #[wasm_bindgen(js_name = resetView)]
    pub fn reset_view(&mut self, pane: usize) {
        self.board.iter_mut().for_each(|board| board.reset_view(pane));
    }
}

fn place(x: Option<f64>, y: Option<f64>) -> Option<Point> {
    Some(Point { x: x?, y: y? })
}
