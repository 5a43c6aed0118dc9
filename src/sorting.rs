//! The crate's one sort. Each further instance of a generic sort would add kilobytes to the wasm.

/// The items in order of their keys; equal ones keep their order.
pub(crate) fn sorted_by_key<T>(items: &[T], key: impl Fn(&T) -> u64) -> impl Iterator<Item = &T> {
    let mut order: Vec<_> = items.iter().map(key).zip(0..items.len()).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index)| &items[index])
}
