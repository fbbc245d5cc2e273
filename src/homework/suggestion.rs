//! Suggests a range of expansions that evens out a set's work.

/// How many boards to look at before suggesting a range for `count` students.
pub(crate) fn sample_size(count: usize) -> usize {
    3 * count.max(20)
}

/// The middle third of a sample's expansions, or more if that holds fewer than `count` boards.
///
/// The sample is the first boards of the same seed, so a set in this range is sure to exist. The
/// middle leaves out both the boards that the search solves without a wrong turn and the long slogs.
pub(crate) fn suggested_range(mut sample: Vec<usize>, count: usize) -> Option<[usize; 2]> {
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
        assert_eq!(suggested_range(sample.clone(), 2), Some([21, 25]));
        assert_eq!(suggested_range(sample.clone(), 7), Some([14, 41]));
        assert_eq!(suggested_range(sample, 30), Some([13, 47]));
    }
}
