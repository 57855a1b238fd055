//! Puts the module together.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::Write;
use std::process::{Command, Stdio};

use lazy_regex::regex;

use super::constraint::{Constraint, Meaning, Named};
use super::item::{self, Item, WIDTH, line};
use super::module::Module;
use super::records::{Record, Records};
use super::summary::{Gap, Summary};
use super::{Import, cpp, enums, idioms, names, sharing};

/// A field's constraint gets a name if it is longer than this and is repeated, or twice as long.
const LONGEST_REPEATED: usize = 32;
const LONGEST_NAME: usize = 44;

/// The flags of a dialect that promise C++.
const HOOKS: [(&str, Gap); 7] = [
    ("isExtensible", Gap::Code),
    ("hasOperationAttrVerify", Gap::Verifier),
    ("hasRegionArgAttrVerify", Gap::Verifier),
    ("hasRegionResultAttrVerify", Gap::Verifier),
    ("hasConstantMaterializer", Gap::Folder),
    ("hasCanonicalizer", Gap::Folder),
    ("hasOperationInterfaceFallback", Gap::Interface),
];

/// What the items refer to.
#[derive(Default)]
struct Uses {
    named: HashSet<String>,
    dialects: BTreeSet<String>,
}

impl Uses {
    fn add(&mut self, constraint: &Constraint) {
        match constraint {
            Constraint::Named(named) if named.foreign.is_some() => {
                return self.dialects.extend(named.foreign.clone());
            }
            Constraint::Named(named) if !self.named.insert(named.name.clone()) => return,
            Constraint::Defined(defined) => self.dialects.extend(defined.foreign.clone()),
            _ => {}
        }
        constraint.parts().into_iter().for_each(|part| self.add(part));
    }
}

impl<'r> Module<'r> {
    pub fn translate(mut self, records: &'r Records) -> Import {
        let ops: Vec<_> = self.ops.clone().into_iter().map(|(op, name)| self.op_item(op, &name)).collect();
        let offered = self.offered_constraints(records);
        let mut items = self.definition_items(records);
        items.extend(ops);
        self.name_long_constraints(&mut items);
        let mut uses = Uses::default();
        items.iter().flat_map(|item| &item.fields).for_each(|field| uses.add(&field.constraint));
        self.functions.iter().flat_map(|function| &function.uses).for_each(|used| uses.add(used));
        offered.iter().for_each(|(_, constraint)| uses.add(constraint));
        let (loaded, lacking) = self.dependent_dialects(records);
        uses.dialects
            .extend(loaded.into_iter().chain(self.named_dialects.iter().map(|name| (*name).to_owned())));
        let mut summary = self.summarize(&items, &lacking);

        let mut out = String::new();
        let mut imports = runtime_imports(&items);
        if items.iter().any(|op| op.intrinsic.is_some()) {
            imports.push("dialect_targets::llvm_ir::{ToLlvmIr, intrinsics}".to_owned());
            summary.dependencies.push("dialect_targets::llvm_ir".to_owned());
        }
        for dialect in &uses.dialects {
            let module = names::module_name(dialect);
            let path = self.importer.paths.get(dialect).cloned().unwrap_or(format!("dialects::{module}"));
            imports.push(if cpp::unqualified(&path) == module {
                path.clone()
            } else {
                format!("{path} as {module}")
            });
            summary.dependencies.push(path);
        }
        imports.sort();
        imports.iter().for_each(|path| line(&mut out, 0, &format!("use {path};")));
        let mut gaps = self.write_dialect(&mut out, records, &items, &uses, &lacking);
        for named in self.declared.iter().filter(|named| uses.named.contains(&named.name)) {
            gaps.extend(self.write_named(&mut out, named));
        }
        for function in &self.functions {
            line(&mut out, 0, &format!("\n{}", function.source()));
        }
        items.iter().for_each(|item| item.write(&mut out));
        sharing::write_offered(&mut out, &offered);
        for (gap, _) in items.iter().flat_map(|item| &item.gaps).chain(&gaps) {
            *summary.untranslated.entry(gap.name()).or_default() += 1;
        }
        Import { source: formatted(&out).unwrap_or(out), summary }
    }

    fn definition_items(&mut self, records: &'r Records) -> Vec<Item> {
        let mut items = Vec::new();
        // A definition can adopt further enums.
        while let Some((record, defined)) = self.own.get(items.len()).cloned() {
            items.push(match enums::info(record) {
                Some(info) => self.enum_item(record, info, &defined),
                None => self.definition_item(record, &defined.path).0,
            });
        }
        items.sort_by_key(|item| (item.keyword != "enum", item.macro_name == "ty"));
        for record in self.own_interfaces(records) {
            let name = self.interfaces.get(record.text("cppInterfaceName"));
            items.extend(name.map(|name| self.interface_item(record, name)));
        }
        items
    }

    fn name_long_constraints(&mut self, items: &mut [Item]) {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for field in items.iter().flat_map(|item| &item.fields) {
            *counts.entry(field.constraint.to_string()).or_default() += 1;
        }
        for item in items {
            for field in item
                .fields
                .iter_mut()
                .filter(|field| !matches!(field.constraint, Constraint::Named(_) | Constraint::Defined(_)))
            {
                let text = field.constraint.to_string();
                let is_repeated = counts.get(&text).is_some_and(|count| *count > 1);
                let is_too_wide = field.name.len() + field.rust_type().len() + 10 > WIDTH;
                if is_too_wide || text.len() > LONGEST_REPEATED * if is_repeated { 1 } else { 2 } {
                    let suggestion = self.suggestions.get(&field.constraint).cloned();
                    let mut name = suggestion.unwrap_or_else(|| field.constraint.describe());
                    if name.len() > LONGEST_NAME {
                        name = item.name.trim_end_matches("Op").to_owned() + &names::camel(&field.name);
                    }
                    field.constraint =
                        self.declare(&names::type_name(&name), "", Meaning::Alias(field.constraint.clone()));
                }
            }
        }
    }

    fn summarize(&self, items: &[Item], lacking: &[String]) -> Summary {
        let of = |name: &'static str| items.iter().filter(move |item| item.macro_name.ends_with(name));
        let is_complete = |op: &&Item| {
            !op.gaps.iter().any(|(gap, _)| gap.changes_behaviour())
                && !op.fields.iter().any(|field| field.constraint.is_partial())
        };
        let missing: BTreeSet<_> =
            self.missing.iter().copied().chain(lacking.iter().map(String::as_str)).collect();
        Summary {
            dialect: self.name.to_owned(),
            ops: of("op").count() + self.dropped_ops.len(),
            ops_with_syntax: of("op").filter(|op| !super::definitions::has_syntax_gap(op)).count(),
            complete_ops: of("op").filter(is_complete).count(),
            enums: of("enum_attr").count(),
            attributes: of("attr").count() - of("enum_attr").count(),
            types: of("ty").count(),
            interfaces: of("interface").count(),
            missing: missing.into_iter().map(str::to_owned).collect(),
            ..Summary::default()
        }
    }

    /// The dialect's types and attributes that have no mnemonic in TableGen, and so are read by C++ alone.
    fn undeclared_members(&self, records: &'r Records, uses: &Uses) -> BTreeSet<String> {
        let is_declared = |record: &Record<'_>| self.own.iter().any(|(own, _)| own.name == record.name);
        let members = records.instances("AttrOrTypeDef").into_iter();
        let unnamed = members.filter(|record| record.dialect() == self.name && !is_declared(record));
        let mut found: BTreeSet<_> = unnamed.map(|record| record.text("cppClassName").to_owned()).collect();
        for (class, flag, members) in [
            ("TypeDef", "useDefaultTypePrinterParser", "types"),
            ("AttrDef", "useDefaultAttributePrinterParser", "attributes"),
        ] {
            if self.dialect.flag(flag) && !self.own.iter().any(|(record, _)| record.is(class)) {
                found.insert(format!("the {members} of a file that was not imported"));
            }
        }
        for named in self.declared.iter().filter(|named| uses.named.contains(&named.name)) {
            let Meaning::Placeholder { cpp, .. } = &named.meaning else { continue };
            let classes = regex!(r"\b((?:\w+::)*)(\w+(?:Type|Attr))[>,]")
                .captures_iter(cpp)
                .map(|found| found.extract());
            for (_, [namespace, class]) in classes {
                let is_own =
                    namespace.is_empty() || self.namespace.ends_with(namespace.trim_end_matches(':'));
                if is_own
                    && idioms::builtin_class(class).is_none()
                    && !class.ends_with("ElementsAttr")
                    && !self.knows_class(class)
                {
                    found.insert(class.to_owned());
                }
            }
        }
        found
    }

    fn write_dialect(
        &self,
        out: &mut String,
        records: &'r Records,
        items: &[Item],
        uses: &Uses,
        lacking: &[String],
    ) -> Vec<(Gap, String)> {
        let mut dialect = self.item(self.dialect, "", "", "");
        for (flag, gap) in HOOKS.into_iter().filter(|(flag, _)| self.dialect.flag(flag)) {
            dialect.gap(gap, flag);
        }
        let undeclared = self.undeclared_members(records, uses);
        undeclared.iter().for_each(|class| dialect.gap(Gap::Syntax, class));
        for attribute in self.dialect.dag("discardableAttrs") {
            dialect.gap(Gap::Code, format!("the helper for `{}.{}`", self.name, attribute.name));
        }
        let is_speculated = pure_ops_can_run_early(items);
        if items.iter().any(|op| op.is_speculatable && !(op.is_pure && is_speculated)) {
            dialect.gap(Gap::Interface, "which ops can run early (see `Speculation`)");
        }
        for name in lacking {
            dialect.gap(Gap::Code, format!("loading the dialect `{name}`"));
        }
        for op in &self.dropped_ops {
            dialect.gap(
                Gap::Syntax,
                format!("the op {:?}, whose name is taken or cannot be written", op.text("opName")),
            );
        }
        if records.instances("Pattern").iter().any(|pattern| self.is_own_file(*pattern)) {
            dialect.gap(Gap::Folder, "the declarative patterns");
        }
        out.push('\n');
        item::write_gaps(out, &dialect.gaps);
        line(out, 0, "dialect! {");
        item::write_docs(out, 1, &dialect.docs);
        line(out, 1, &format!("pub static {} = {:?} {{", names::static_name(self.name), self.name));
        let list_of = |item: &Item| match item.macro_name {
            "op" => "ops",
            "ty" => "types",
            "interface" => "",
            _ if item.options.first().is_some_and(|option| option.starts_with("int =")) => "enums",
            _ => "attrs",
        };
        for list in ["ops", "attrs", "types", "enums"] {
            write_list(
                out,
                list,
                items.iter().filter(|item| list_of(item) == list).map(|item| item.name.clone()),
            );
        }
        let depends = uses
            .dialects
            .iter()
            .map(|name| format!("{}::{}", names::module_name(name), names::static_name(name)));
        write_list(out, "depends", depends);
        write_list(
            out,
            "interfaces",
            is_speculated.then(|| "DialectSpeculation = PureOps".to_owned()).into_iter(),
        );
        let is_extensible = self.dialect.flag("isExtensible");
        if is_extensible || !self.dropped_ops.is_empty() {
            line(out, 2, "allow_unknown_ops: true,");
        }
        if is_extensible || !undeclared.is_empty() {
            line(out, 2, "allow_unknown_types: true,");
        }
        line(out, 1, "}");
        line(out, 0, "}");
        dialect.gaps
    }

    fn write_named(&self, out: &mut String, named: &Named) -> Option<(Gap, String)> {
        let Named { name, summary, meaning, .. } = named;
        out.push('\n');
        if !self.importer.omits_docs && !summary.is_empty() {
            textwrap::wrap(summary, item::wrapping(WIDTH - 4))
                .iter()
                .for_each(|text| item::write_docs(out, 0, &[text.to_string()]));
        }
        let view = |ty: &Constraint, lifetime: &str| format!("{ty}<{lifetime}>");
        match meaning {
            Meaning::Alias(constraint) => write_alias(out, name, constraint),
            Meaning::Placeholder { cpp, widest } => {
                let gap = (Gap::Predicate, cpp::excerpt(cpp));
                item::write_gaps(out, std::slice::from_ref(&gap));
                write_alias(out, name, widest);
                return Some(gap);
            }
            Meaning::Test { base, body, .. } => {
                item::write_attribute(out, "constraint", &[format!("expected = {summary:?}")]);
                line(
                    out,
                    0,
                    &format!("pub fn {name}(value: {}) -> bool {{\n    {body}\n}}", view(base, "'_")),
                );
            }
            Meaning::Exact { view: ty, body, .. } => {
                item::write_attribute(out, "constraint", &[]);
                line(
                    out,
                    0,
                    &format!(
                        "pub fn {name}<'c>(context: &'c Context) -> {} {{\n    {body}\n}}",
                        view(ty, "'c")
                    ),
                );
            }
        }
        None
    }
}

/// What `items` need of the runtime.
fn runtime_imports(items: &[Item]) -> Vec<String> {
    let is_enum_property = |part: &Constraint| matches!(part, Constraint::Apply("EnumProp", _));
    let mut fields = items.iter().flat_map(|item| &item.fields);
    let mut options = items.iter().flat_map(|item| &item.options);
    let imports = [
        ("prelude::*", true),
        ("mixed::index_list", options.any(|option| option.contains("custom<index_list"))),
        ("properties::EnumProp", fields.any(|field| field.constraint.contains(&is_enum_property))),
        ("interfaces::{ValueEffects, value_effects}", items.iter().any(|op| !op.value_effects.is_empty())),
        ("interfaces::{DialectSpeculation, PureOps}", pure_ops_can_run_early(items)),
    ];
    imports
        .into_iter()
        .filter(|(_, is_used)| *is_used)
        .map(|(path, _)| format!("dialect_runtime::{path}"))
        .collect()
}

/// Whether there are ops without effects, and all of them can run early.
fn pure_ops_can_run_early(items: &[Item]) -> bool {
    items.iter().any(|op| op.is_pure) && items.iter().all(|op| op.is_speculatable || !op.is_pure)
}

fn write_list(out: &mut String, key: &str, members: impl Iterator<Item = String>) {
    let members = members.collect::<Vec<_>>().join(", ");
    if members.len() + key.len() + 13 > WIDTH {
        line(out, 2, &format!("{key}: ["));
        textwrap::wrap(&(members + ","), item::wrapping(WIDTH - 12))
            .iter()
            .for_each(|text| line(out, 3, text));
        line(out, 2, "],");
    } else if !members.is_empty() {
        line(out, 2, &format!("{key}: [{members}],"));
    }
}

fn write_alias(out: &mut String, name: &str, constraint: &Constraint) {
    line(out, 0, &format!("pub type {name} = {constraint:#};"));
}

/// `source` as `rustfmt` lays it out, if that is installed.
fn formatted(source: &str) -> Option<String> {
    let mut command = Command::new("rustfmt");
    command.arg("--edition=2024").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let written = child.stdin.take()?.write_all(source.as_bytes());
    let output = child.wait_with_output().ok().filter(|output| output.status.success() && written.is_ok())?;
    String::from_utf8(output.stdout).ok()
}
