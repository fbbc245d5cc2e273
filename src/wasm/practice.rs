//! Bindings for Your turn. Each judges an answer to the question that the search stands at, and
//! gives nothing if there is none.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{js::to_js, replay::Replaying};
use crate::{
    Board, Move,
    search::replay::{
        Replay,
        practice::{Question, judge::Judgement},
    },
};

#[wasm_bindgen]
impl Replaying {
    /// In practice the nodes are shown so that none gives the next choice away.
    #[wasm_bindgen(js_name = setPractice)]
    pub fn set_practice(&mut self, is_practice: bool) {
        self.replay.is_practice = is_practice;
    }

    pub fn question(&mut self) -> Option<Ts<Question>> {
        self.replay.question().as_ref().map(to_js)
    }

    /// The nodes to choose from, in order of generation.
    pub fn candidates(&self) -> Vec<u32> {
        self.replay.candidates().collect()
    }

    #[wasm_bindgen(js_name = judgeChoice)]
    pub fn judge_choice(&mut self, chosen: u32) -> Option<Ts<Judgement>> {
        self.judge(|replay, question| replay.judge_choice(question, chosen))
    }

    #[wasm_bindgen(js_name = judgeSlide)]
    pub fn judge_slide(&mut self, letters: &str) -> Option<Ts<Judgement>> {
        let moves: Vec<Move> = letters.chars().filter_map(Move::from_letter).collect();
        self.judge(|replay, question| replay.judge_slide(question, &moves))
    }

    #[wasm_bindgen(js_name = judgeH)]
    pub fn judge_h(&mut self, typed: f64) -> Option<Ts<Judgement>> {
        self.judge(|replay, question| replay.judge_h(question, typed))
    }

    #[wasm_bindgen(js_name = judgeKeeping)]
    pub fn judge_keeping(&mut self, keeps: bool) -> Option<Ts<Judgement>> {
        self.judge(|replay, question| replay.judge_keeping(question, keeps))
    }

    /// Another start on which to practise this search. It frees the replay.
    pub fn deal(self, seed: u32) -> Ts<Board> {
        to_js(&self.replay.deal(seed))
    }

    fn judge(
        &mut self,
        judge: impl FnOnce(&Replay, &Question) -> Judgement,
    ) -> Option<Ts<Judgement>> {
        let question = self.replay.question()?;
        Some(to_js(&judge(&self.replay, &question)))
    }
}
