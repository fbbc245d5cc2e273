//! Suggests a range of expansions that evens out a set's work.

use super::{
    recipe::{Recipe, Shortfall},
    set::SetMaker,
};

/// A range that evens out the work of the recipe's search, whatever range the recipe has now.
/// `report` is told the share of the work that is done.
#[cfg_attr(not(feature = "js-tools"), allow(dead_code))]
pub(crate) async fn suggest_range(
    recipe: Recipe,
    mut report: impl FnMut(f64),
) -> Option<[usize; 2]> {
    let (count, sample_size) = (recipe.count, 3 * recipe.count.max(20));
    let search = recipe.search.map(|(options, _)| (options, 0..=usize::MAX));
    let mut set = SetMaker::new(Recipe { search, ..recipe }).ok()?;
    let mut sample = Vec::new();
    while sample.len() < sample_size {
        match set.next().await {
            Ok(exercise) => sample.push(exercise.key?.expanded),
            Err(Shortfall::TooFew { .. }) => break,
            Err(_) => return None,
        }
        report(sample.len() as f64 / sample_size as f64);
    }
    middle(sample, count)
}

/// The middle third of a sample's expansions, or more if that holds fewer than `count` boards.
///
/// The sample is the first boards of the same seed, so a set in this range is sure to exist. The
/// middle leaves out both the boards that the search solves without a wrong turn and the long slogs.
fn middle(mut sample: Vec<usize>, count: usize) -> Option<[usize; 2]> {
    sample.sort_unstable();
    let kept = count.max(sample.len() / 3).min(sample.len());
    let middle = &sample[(sample.len() - kept) / 2..][..kept];
    Some([*middle.first()?, *middle.last()?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_suggestion_is_the_middle_of_the_sample_and_holds_the_class() {
        let sample = vec![47, 13, 20, 22, 25, 14, 30, 41, 21];
        assert_eq!(middle(sample.clone(), 2), Some([21, 25]));
        assert_eq!(middle(sample.clone(), 7), Some([14, 41]));
        assert_eq!(middle(sample, 30), Some([13, 47]));
    }
}
