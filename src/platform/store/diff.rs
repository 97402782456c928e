//! The difference between two JSON values, which turns the older one into the newer.
//!
//! JSON Patch libraries compare lists index by index, so removing one item rewrites all that follow
//! it. Here a list is edited in place, which keeps the difference small when a monster dies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Diff {
    /// The value is replaced whole.
    Set(Value),
    /// The changed keys of an object. `None` removes a key.
    Keys(BTreeMap<String, Option<Diff>>),
    /// Edits to a list, from its first item on. Items after the last edit are kept.
    Items(Vec<ListEdit>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ListEdit {
    Keep(usize),
    Drop(usize),
    Change(Diff),
    Add(Vec<Value>),
}

impl Diff {
    pub(crate) fn between(old: &Value, new: &Value) -> Self {
        match (old, new) {
            (Value::Object(old), Value::Object(new)) => {
                let removed = old.keys().filter(|key| !new.contains_key(*key));
                let changed = new.iter().filter(|(key, value)| old.get(*key) != Some(value));
                let changed = changed.map(|(key, value)| {
                    let before = old.get(key).unwrap_or(&Value::Null);
                    (key.clone(), Some(Self::between(before, value)))
                });
                Self::Keys(removed.map(|key| (key.clone(), None)).chain(changed).collect())
            }
            // A short list of numbers, such as a position, takes less room written whole.
            (Value::Array(old), Value::Array(items))
                if items.len() > 4 || !items.iter().all(Value::is_number) =>
            {
                Self::Items(list_edits(old, items))
            }
            _ => Self::Set(new.clone()),
        }
    }

    /// Turns the older value into the newer. Returns `None` if the difference was not made from
    /// such a value.
    pub(crate) fn apply(self, value: &mut Value) -> Option<()> {
        match self {
            Self::Set(new) => *value = new,
            Self::Keys(changes) => {
                let object = value.as_object_mut()?;
                for (key, change) in changes {
                    match change {
                        Some(change) => change.apply(object.entry(key).or_insert(Value::Null))?,
                        None => _ = object.remove(&key)?,
                    }
                }
            }
            Self::Items(edits) => {
                let list = value.as_array_mut()?;
                let mut old = std::mem::take(list).into_iter();
                for edit in edits {
                    match edit {
                        ListEdit::Keep(count) | ListEdit::Drop(count) if count > old.len() => {
                            return None;
                        }
                        ListEdit::Keep(count) => list.extend(old.by_ref().take(count)),
                        ListEdit::Drop(count) => old.by_ref().take(count).for_each(drop),
                        ListEdit::Change(change) => {
                            let mut item = old.next()?;
                            change.apply(&mut item)?;
                            list.push(item);
                        }
                        ListEdit::Add(items) => list.extend(items),
                    }
                }
                list.extend(old);
            }
        }
        Some(())
    }
}

/// Finds the items that were removed or changed, and takes new items to have come at the end.
fn list_edits(mut old: &[Value], mut new: &[Value]) -> Vec<ListEdit> {
    let mut edits = Vec::new();
    // Between two unrelated lists every search fails. This keeps their cost linear.
    let mut comparisons_left = 8 * old.len();
    while let ([old_item, ..], [new_item, ..]) = (old, new) {
        let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let surplus = old.len().saturating_sub(new.len()).min(comparisons_left);
        if kept > 0 {
            edits.push(ListEdit::Keep(kept));
            (old, new) = (&old[kept..], &new[kept..]);
        } else if let Some(dropped) = old[..=surplus].iter().position(|item| item == new_item) {
            edits.push(ListEdit::Drop(dropped));
            old = &old[dropped..];
        } else {
            comparisons_left -= surplus;
            edits.push(ListEdit::Change(Diff::between(old_item, new_item)));
            (old, new) = (&old[1..], &new[1..]);
        }
    }
    if !old.is_empty() {
        edits.push(ListEdit::Drop(old.len()));
    } else if !new.is_empty() {
        edits.push(ListEdit::Add(new.to_vec()));
    } else {
        edits.pop_if(|edit| matches!(edit, ListEdit::Keep(_)));
    }
    edits
}

#[cfg(test)]
mod tests {
    use proptest::{collection, prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    fn any_json() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![Just(Value::Null), (0..3).prop_map(Value::from)];
        leaf.prop_recursive(3, 40, 8, |inner| {
            prop_oneof![
                collection::vec(inner.clone(), 0..8).prop_map(Value::from),
                collection::btree_map("[abc]", inner, 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_stored_difference_gives_the_new_value_and_never_panics_on_another(
            mut old in any_json(), new in any_json(), mut other in any_json()
        ) {
            let text = serde_json::to_string(&Diff::between(&old, &new)).unwrap();
            let diff: Diff = serde_json::from_str(&text).unwrap();
            diff.clone().apply(&mut other);
            prop_assert_eq!(diff.apply(&mut old), Some(()));
            prop_assert_eq!(old, new);
        }
    }

    #[test]
    fn items_removed_from_a_long_list_take_a_few_edits() {
        let old: Vec<_> = (0..10_000).collect();
        let new: Vec<_> = old.iter().filter(|&&it| !(10..30).contains(&it) && it != 7000).collect();
        let edits =
            [ListEdit::Keep(10), ListEdit::Drop(20), ListEdit::Keep(6970), ListEdit::Drop(1)];
        assert_eq!(Diff::between(&json!(old), &json!(new)), Diff::Items(edits.into()));
    }
}
