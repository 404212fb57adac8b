//! Sorting for lists that are no longer than a hand.

use std::cmp::Ordering;

/// Stable insertion sorts. The standard ones do the same for a short list, but each call to them also adds kilobytes
/// of code for long lists to what a player downloads.
pub trait SortFew<T> {
    fn sort_few_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn sort_few_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.sort_few_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> SortFew<T> for [T] {
    fn sort_few_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for mut place in 1..self.len() {
            while place > 0 && compare(&self[place], &self[place - 1]).is_lt() {
                self.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SortFew;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for keys in 0..3u32.pow(6) {
            for len in 0..=6 {
                let mut items: Vec<_> = (0..len).map(|place| (keys / 3u32.pow(place) % 3, place)).collect();
                let mut expected = items.clone();
                expected.sort_by_key(|item| item.0);
                items.sort_few_by_key(|item| item.0);
                assert_eq!(items, expected);
            }
        }
    }
}
