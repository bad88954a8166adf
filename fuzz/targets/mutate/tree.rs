//! Changes to one node of a JSON document.

use serde_json::Value;

use super::{Dice, rearrange, text};

/// Stands in a tree for text that no `Value` can hold.
const PLACEHOLDER: &str = "<literal>";

/// The JSON pointer of every node.
fn pointers(node: &Value, path: String, found: &mut Vec<String>) {
    for (number, item) in node.as_array().into_iter().flatten().enumerate() {
        pointers(item, format!("{path}/{number}"), found);
    }
    for (key, item) in node.as_object().into_iter().flatten() {
        let key = key.replace('~', "~0").replace('/', "~1");
        pointers(item, format!("{path}/{key}"), found);
    }
    found.push(path);
}

fn any_pointer(root: &Value, dice: &mut Dice) -> String {
    let mut found = Vec::new();
    pointers(root, String::new(), &mut found);
    found.swap_remove(dice.below(found.len()))
}

fn literal(dice: &mut Dice) -> String {
    let depth = 28 + dice.below(8);
    let nested = "[".repeat(depth) + &"]".repeat(depth);
    let repeated = r#"{"a":1,"\u0061":2}"#;
    let others = [
        "null", "true", "false", "[]", "{}", r#""""#, repeated, &nested,
    ];
    match dice.one_in(3) {
        true => text::number(dice).into(),
        false => (*dice.pick(&others)).into(),
    }
}

/// Nothing unless both are JSON.
pub fn mutate(input: &[u8], donor: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    let mut root: Value = serde_json::from_slice(input).ok()?;
    let donor: Value = serde_json::from_slice(donor).ok()?;
    let path = any_pointer(&root, dice);
    // The same field of another sample is the likeliest to fit.
    let twin = donor
        .pointer(&path)
        .filter(|&it| Some(it) != root.pointer(&path));
    let graft = twin.or(donor.pointer(&any_pointer(&donor, dice)))?;
    let mut inserted = literal(dice);

    let node = root.pointer_mut(&path)?;
    match (dice.below(10), &mut *node) {
        (0, _) => *node = graft.clone(),
        (1, _) => *node = PLACEHOLDER.into(),
        (_, Value::String(old)) => *old = text::word(old, graft.as_str().unwrap_or("0"), dice),
        (_, Value::Array(items)) => rearrange(items, dice),
        (_, Value::Bool(flag)) => *flag ^= true,
        (2..=4, Value::Object(fields)) => {
            let donated = donor.pointer(&path).and_then(Value::as_object);
            let unknown = (&"note".into(), &PLACEHOLDER.into());
            let mut offered = donated.into_iter().flatten();
            let (key, value) = offered
                .find(|it| !fields.contains_key(it.0))
                .unwrap_or(unknown);
            fields.insert(key.clone(), value.clone());
        }
        (_, Value::Object(fields)) => {
            let key = fields.keys().nth(dice.below(fields.len()))?.clone();
            fields.remove(&key);
        }
        (2, Value::Number(old)) => *node = old.to_string().into(),
        _ => (*node, inserted) = (PLACEHOLDER.into(), text::number(dice).into()),
    }
    let text = match dice.one_in(4) {
        true => format!("{root:#}"),
        false => root.to_string(),
    };
    Some(
        text.replace(&format!("\"{PLACEHOLDER}\""), &inserted)
            .into(),
    )
}
