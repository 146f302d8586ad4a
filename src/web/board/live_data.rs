//! What the page asks of a recording only when it is wanted: the rest of a list, and the chart.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::frame::Entry;
use super::locale::localize;
use super::recording::Recording;

#[wasm_bindgen]
impl Recording {
    /// Up to `count` entries of one of a step's panels, from `start`.
    pub fn entries(
        &self,
        step: u32,
        panel: usize,
        start: usize,
        count: usize,
    ) -> Result<Vec<Ts<Entry>>, JsError> {
        let entries = self.scene(step).panels.get(panel).map(|panel| panel.window(start, count));
        entries.iter().flatten().map(|entry| Ok(Entry::from(entry).into_ts()?)).collect()
    }

    /// The title of the chart, if the run has one.
    #[wasm_bindgen(js_name = chartTitle)]
    pub fn chart_title(&self) -> Option<String> {
        Some(localize(self.run()?.chart()?.title))
    }

    /// The height of each bar of the chart. The first is that of step 1.
    #[wasm_bindgen(js_name = chartHeights)]
    pub fn chart_heights(&self) -> Vec<u32> {
        self.run().and_then(|run| run.chart()).map(|chart| chart.heights.to_vec()).unwrap_or_default()
    }

    /// What a bar of the chart stands for.
    #[wasm_bindgen(js_name = chartEntry)]
    pub fn chart_entry(&self, index: usize) -> Result<Option<Ts<Entry>>, JsError> {
        let chart = self.run().and_then(|run| run.chart()).filter(|chart| index < chart.heights.len());
        Ok(chart.map(|chart| Entry::from(&(chart.entry)(index)).into_ts()).transpose()?)
    }
}
