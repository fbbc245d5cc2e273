//! Bindings for setting and marking homework. Each job reports each whole percent that is done.

use std::convert::Infallible;

use js_sys::Array;
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{args, error::ErrorData, job::Job, options::Options, search::nested_search_options};
use crate::{
    Error,
    homework::{
        self, Assignment, Choice, Exercise, Grade, Mark, Recipe, Role, SetMaker, Sheet, Shortfall,
        find_columns, mark_rows, suggest_range,
    },
};

/// How many rows are shown under the menus of columns.
const PREVIEW_ROWS: usize = 3;

/// A set, or why it cannot be made.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MadeSet {
    Exercises(Vec<Exercise>),
    Shortfall(Shortfall),
}

#[wasm_bindgen(js_name = startSet, unchecked_return_type = "CoreJob<number, MadeSet>")]
pub fn start_set(recipe: &JsValue) -> Result<Job, Error> {
    let recipe = read_recipe(recipe)?;
    Ok(Job::new(async move |reporter| {
        let made = make_set(recipe, reporter.percents()).await;
        Ok(made.map_or_else(MadeSet::Shortfall, MadeSet::Exercises))
    }))
}

async fn make_set(recipe: Recipe, mut report: impl FnMut(f64)) -> Result<Vec<Exercise>, Shortfall> {
    let (count, mut set, mut exercises) = (recipe.count, SetMaker::new(recipe)?, Vec::new());
    while exercises.len() < count {
        exercises.push(set.next().await?);
        report(exercises.len() as f64 / count as f64);
    }
    Ok(exercises)
}

#[wasm_bindgen(
    js_name = startSuggestion,
    unchecked_return_type = "CoreJob<number, [number, number] | undefined>"
)]
pub fn start_suggestion(recipe: &JsValue) -> Result<Job, Error> {
    let recipe = read_recipe(recipe)?;
    Ok(Job::new(async move |reporter| Ok(suggest_range(recipe, reporter.percents()).await)))
}

fn read_recipe(recipe: &JsValue) -> Result<Recipe, Error> {
    let given = Options::new(recipe)?;
    let number = |name| given.whole(name, 0..=u32::MAX).map(|n| n.map(|n| n as usize));
    let expanded = number("least")?.unwrap_or(0)..=number("most")?.unwrap_or(usize::MAX);
    let recipe = Recipe {
        goal: args::board(&given.get("goal").unwrap_or_default())?,
        distance: number("distance")?,
        seed: number("seed")?.unwrap_or(0) as u32,
        count: number("students")?.unwrap_or(0),
        distinct: true,
        search: Some((nested_search_options(&given)?, expanded)),
    };
    recipe.check()?;
    Ok(recipe)
}

#[wasm_bindgen(js_name = isWorkbook)]
pub fn is_workbook(first_bytes: &[u8]) -> bool {
    homework::is_workbook(first_bytes)
}

/// How a sheet was read, and its marks.
#[derive(Serialize, Tsify)]
pub struct MarkedSheet {
    /// The columns' headings. There are none if the sheet has no header.
    headings: Vec<String>,
    /// How many rows above the header were left out.
    titles: usize,
    width: usize,
    /// The first rows' cells, shortened.
    preview: Vec<Vec<String>>,
    choices: Vec<Choice>,
    /// The marks. There are none while the choice of a column is in doubt.
    rows: Vec<MarkedRow>,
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

#[wasm_bindgen(js_name = startMarking, unchecked_return_type = "CoreJob<number, MarkedSheet>")]
pub fn start_marking(input: &JsValue) -> Result<Job, Error> {
    let given = Options::new(input)?;
    let problems = items(given.get("problems"));
    let assignment = Assignment {
        start: given.get("start").as_ref().map(args::board).transpose()?,
        goal: given.text("goal")?,
        goal_overrules: false,
        problems: problems.iter().map(args::board).collect::<Result<_, _>>()?,
        search: Some(nested_search_options(&given)?),
    };
    let chosen = read_choices(&Options::new(&given.get("chosen").unwrap_or_default())?);
    let sheet = Sheet::new(&given.text("text")?.unwrap_or_default(), &[]);
    Ok(Job::new(async move |reporter| {
        let columns = find_columns(&sheet, &assignment, chosen).await;
        let mut rows = Vec::new();
        if columns.doubt().is_none() {
            let (mut report, count) = (reporter.percents(), sheet.row_count());
            let keep = |mark: Mark| -> Result<(), Infallible> {
                let error = mark.error.clone().map(ErrorData::from);
                rows.push(MarkedRow { grade: mark.grade(), detail: mark.detail(), error, mark });
                report(rows.len() as f64 / count as f64);
                Ok(())
            };
            let Ok(()) = mark_rows(&sheet, &columns, &assignment, keep).await;
        }
        let (headings, preview) = (sheet.headings().to_vec(), sheet.preview(PREVIEW_ROWS));
        let (titles, width) = (sheet.titles(), sheet.width());
        Ok(MarkedSheet { headings, titles, width, preview, choices: columns.0, rows })
    }))
}

fn read_choices(chosen: &Options) -> Vec<Choice> {
    let choice = |&role: &Role| {
        let numbers = items(Some(chosen.get(role.into())?));
        let columns = numbers.iter().filter_map(JsValue::as_f64).map(|column| column as usize);
        Some(Choice { role, columns: columns.collect(), sure: true })
    };
    Role::VARIANTS.iter().filter_map(choice).collect()
}

fn items(list: Option<JsValue>) -> Vec<JsValue> {
    list.map(|list| Array::from(&list).to_vec()).unwrap_or_default()
}
