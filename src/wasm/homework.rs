//! Bindings for setting and marking homework.

use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{args, error::ErrorData, js::to_js, options::Options, search::search_options};
use crate::{
    Error,
    homework::{self, Assignment, Exercise, Grade, Mark, Marking, Recipe, SetMaker, Shortfall},
};

/// A set in the making.
#[wasm_bindgen]
pub struct MakingSet(Result<SetMaker, Shortfall>);

/// What a slice of work on a set has brought.
#[derive(Serialize, Tsify)]
pub struct SetStep {
    exercise: Option<Exercise>,
    shortfall: Option<Shortfall>,
}

#[wasm_bindgen]
impl MakingSet {
    #[wasm_bindgen(constructor)]
    pub fn new(goal: &JsValue, rules: &JsValue, numbers: &JsValue) -> Result<MakingSet, Error> {
        let numbers = Options::new(numbers)?;
        let number = |name| numbers.whole(name, 0..=u32::MAX).map(|n| n.map(|n| n as usize));
        let expanded = number("least")?.unwrap_or(0)..=number("most")?.unwrap_or(usize::MAX);
        let recipe = Recipe {
            goal: args::board(goal)?,
            distance: number("distance")?,
            seed: number("seed")?.unwrap_or(0) as u32,
            count: number("students")?.unwrap_or(0),
            distinct: true,
            search: Some((search_options(&Options::new(rules)?)?, expanded)),
        };
        recipe.check()?;
        Ok(Self(SetMaker::new(recipe)))
    }

    pub fn advance(&mut self) -> Ts<SetStep> {
        let step = self.0.as_mut().map_err(|shortfall| *shortfall).and_then(SetMaker::advance);
        let shortfall = step.as_ref().err().copied();
        to_js(&SetStep { exercise: step.unwrap_or(None), shortfall })
    }
}

#[wasm_bindgen(js_name = sampleSize)]
pub fn sample_size(students: usize) -> usize {
    homework::sample_size(students)
}

#[wasm_bindgen(js_name = suggestedRange)]
pub fn suggested_range(sample: Vec<usize>, students: usize) -> Option<Vec<usize>> {
    homework::suggested_range(sample, students).map(Vec::from)
}

#[wasm_bindgen(js_name = isWorkbook)]
pub fn is_workbook(first_bytes: &[u8]) -> bool {
    homework::is_workbook(first_bytes)
}

/// A mark, with what the page cannot work out from it.
#[derive(Serialize, Tsify)]
pub struct MarkedRow {
    mark: Mark,
    grade: Grade,
    /// The reason in English.
    detail: String,
    error: Option<ErrorData>,
}

/// The marking of a spreadsheet, in progress.
#[wasm_bindgen]
pub struct MarkingAnswers(Marking);

#[wasm_bindgen]
impl MarkingAnswers {
    /// `start` may be `undefined`, and `goal` is a name or a board's text.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        start: &JsValue,
        goal: String,
        problems: &Array,
        rules: &JsValue,
    ) -> Result<MarkingAnswers, Error> {
        let assignment = Assignment {
            start: (!start.is_undefined()).then(|| args::board(start)).transpose()?,
            goal: Some(goal),
            problems: problems.iter().map(|board| args::board(&board)).collect::<Result<_, _>>()?,
            search: Some(search_options(&Options::new(rules)?)?),
        };
        Ok(Self(Marking::new(text, assignment)))
    }

    /// Gives the whole percent of the rows that are marked, or `undefined` once all are.
    pub fn advance(&mut self) -> Option<usize> {
        self.0.advance().then(|| 100 * self.0.marks().len() / self.0.row_count())
    }

    pub fn rows(&self) -> Vec<Ts<MarkedRow>> {
        let row = |mark: &Mark| MarkedRow {
            mark: mark.clone(),
            grade: mark.grade(),
            detail: mark.detail(),
            error: mark.error.clone().map(ErrorData::from),
        };
        self.0.marks().iter().map(|mark| to_js(&row(mark))).collect()
    }
}
