//! Judges a list with gaps. A gap is an item that could not be decoded: it is invalid, and must not
//! shift the verdicts of the items after it.

/// Turns each item that `judge` refuses into a gap. `judge` sees only the items that are present,
/// and gives a verdict for each. An item that it leaves without a verdict is refused.
pub fn keep_valid<T>(
    items: impl IntoIterator<Item = Option<T>>,
    judge: impl FnOnce(&[T]) -> Vec<bool>,
) -> Vec<Option<T>> {
    let mut present = Vec::new();
    let is_present = |item: Option<T>| item.map(|item| present.push(item)).is_some();
    let places: Vec<bool> = items.into_iter().map(is_present).collect();
    let verdicts = judge(&present);
    let mut judged = present.into_iter().zip(verdicts);
    let fill = |is_present: bool| match is_present.then(|| judged.next())?? {
        (item, true) => Some(item),
        (_, false) => None,
    };
    places.into_iter().map(fill).collect()
}

/// Returns, for each item, whether it is present and `judge` accepts it.
pub fn for_each<T>(
    items: impl IntoIterator<Item = Option<T>>,
    judge: impl FnOnce(&[T]) -> Vec<bool>,
) -> Vec<bool> {
    let kept = keep_valid(items, judge);
    kept.iter().map(Option::is_some).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_shifts_no_verdict_and_a_missing_verdict_refuses() {
        let items = [None, Some(1), Some(2), None, Some(4), Some(6)];
        let all_but_the_last = |present: &[i32]| {
            assert_eq!(present, [1, 2, 4, 6]);
            vec![false, true, true]
        };
        let kept = [None, None, Some(2), None, Some(4), None];
        assert_eq!(keep_valid(items, all_but_the_last), kept);
    }
}
