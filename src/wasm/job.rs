//! The one binding for all long work. Its other end is `www/src/engine/jobs/core-job.ts`.

use std::{cell::RefCell, rc::Rc};

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::js::to_value;
use crate::job;

/// A class cannot be generic, so each function that starts a job names this as its return type.
#[wasm_bindgen(typescript_custom_section)]
const TYPED_JOB: &str = "
export interface CoreJob<Progress, Result> extends Job {
  advance(): Result;
  takeReports(): Progress[];
}";

/// Long work in progress. Freeing it cancels the work.
#[wasm_bindgen]
pub struct Job {
    work: job::Job<'static, Result<JsValue, JsValue>>,
    reporter: Reporter,
    #[wasm_bindgen(readonly)]
    pub done: bool,
}

impl Job {
    pub(super) fn new<T: Serialize>(
        work: impl AsyncFnOnce(Reporter) -> Result<T, JsValue> + 'static,
    ) -> Self {
        let reporter = Reporter::default();
        let handle = reporter.clone();
        let work = job::Job::new(async move { Ok(to_value(&work(handle).await?)) });
        Self { work, reporter, done: false }
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for about a millisecond. If the job is then `done`, this has given its result.
    pub fn advance(&mut self) -> Result<JsValue, JsValue> {
        let result = self.work.advance();
        self.done = result.is_some();
        result.unwrap_or(Ok(JsValue::UNDEFINED))
    }

    /// What the work has reported since the last call, oldest first.
    #[wasm_bindgen(js_name = takeReports)]
    pub fn take_reports(&self) -> Vec<JsValue> {
        self.reporter.0.take()
    }
}

/// Holds a job's reports until JavaScript takes them.
#[derive(Clone, Default)]
pub(super) struct Reporter(Rc<RefCell<Vec<JsValue>>>);

impl Reporter {
    pub(super) fn send(&self, report: &impl Serialize) {
        self.0.borrow_mut().push(to_value(report));
    }

    /// A closure that takes the share done, from 0 to 1, and sends each new whole percent.
    #[cfg(feature = "js-lab")]
    pub(super) fn percents(self) -> impl FnMut(f64) {
        let mut sent = 0;
        move |share| {
            let percent = (share * 100.0) as u8;
            if percent != sent {
                sent = percent;
                self.send(&percent);
            }
        }
    }
}
