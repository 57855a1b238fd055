use dialect_tools::Generator;
use serde_json::{Value, json};

use crate::awkward::{ODD, TEXT};

fn document() -> Value {
    serde_json::from_str(&Generator::Json.generate(&ODD).text).unwrap()
}

#[test]
fn text_reads_back() {
    let document = document();
    assert_eq!(document["enums"][0]["cases"][3]["spelling"], TEXT);
    assert_eq!(document["enums"][2]["cases"][2]["value"], 1_u64 << 63);
    assert_eq!(document["ops"][0]["fields"][0]["name"], "the \"|`\\ text");
}

#[test]
fn an_op_has_its_fields_relations_and_syntax() {
    let document = document();
    let pack = &document["ops"][1];
    assert_eq!(pack["relations"], json!([{"kind": "same_type", "fields": [0, 1]}]));
    assert_eq!(pack["fields"][0]["constraint"]["of"][1]["value"], "f64");
    assert_eq!([&pack["fields"][2]["role"], &pack["fields"][2]["arity"]], ["operand", "optional"]);
    assert_eq!(pack["fields"][3]["constraint"]["definition"], "!odd.row");
    let oilist = pack["syntax"].as_array().unwrap().iter().find(|element| element["kind"] == "oilist");
    assert_eq!(oilist.unwrap()["clauses"][0]["anchors"], json!([2]));
}

#[test]
fn what_fields_use_is_listed() {
    let document = document();
    assert_eq!(document["params"][0]["name"], "Entry");
    assert_eq!(document["enums"][3]["rust_name"], "Level");
}

#[test]
fn the_manual_names_every_key_and_kind() {
    fn check(value: &Value) {
        const MANUAL: &str = include_str!("../../../docs/generators.md");
        value.as_array().into_iter().flatten().for_each(check);
        for (key, inner) in value.as_object().into_iter().flatten() {
            let kind = inner.as_str().filter(|_| key == "kind");
            for word in kind.into_iter().chain([key.as_str()]) {
                assert!(MANUAL.contains(&format!("`{word}`")), "{word}");
            }
            check(inner);
        }
    }
    for dialect in dialects::all().chain([&ODD]) {
        check(&serde_json::from_str(&Generator::Json.generate(dialect).text).unwrap());
    }
}
