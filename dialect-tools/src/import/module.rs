//! What is known of the module while it is translated, and how records find their Rust names.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::constraint::{Constraint, Defined, Meaning, Named};
use super::definitions::Body;
use super::item::{self, Item};
use super::names::{self, Names};
use super::records::{Record, Records};
use super::sharing::{self, FileOwners};
use super::summary::Gap;
use super::transforms::Transform;
use super::{Importer, cpp, enums, ops, shipped};

/// A round settles one level of attributes and types that hold each other.
const MAX_ROUNDS: usize = 32;

pub(super) struct Module<'r> {
    pub importer: &'r Importer,
    pub dialect: Record<'r>,
    pub name: &'r str,
    pub namespace: String,
    pub names: Names,
    /// Every dialect's attributes and types, then the enums.
    definitions: Vec<Record<'r>>,
    /// The enums, attributes and types that the module declares.
    pub own: Vec<(Record<'r>, Rc<Defined>)>,
    pub ops: Vec<(Record<'r>, String)>,
    /// The ops whose names MLIR's text cannot hold, or that another op has.
    pub dropped_ops: Vec<Record<'r>>,
    /// The Rust name of each of the dialect's interfaces, by its C++ name.
    pub interfaces: HashMap<&'r str, String>,
    /// The named type constraint that a predicate belongs to.
    pub owners: HashMap<&'r str, Record<'r>>,
    /// The dialect's types and attributes that some builtin constraints refuse, each after those constraints.
    pub outsiders: Vec<(&'static str, String)>,
    pub file_owners: FileOwners<'r>,
    pub translated: HashMap<&'r str, Constraint>,
    pub declared: Vec<Rc<Named>>,
    /// What to call an anonymous constraint, should it need a name.
    pub suggestions: HashMap<Constraint, String>,
    /// The functions that `#[derived_type]` calls.
    pub functions: Vec<Transform>,
    /// The dialects whose types or attributes are used, but are neither shipped nor mapped.
    pub missing: BTreeSet<&'r str>,
    /// The dialects whose ops the traits name.
    pub named_dialects: BTreeSet<&'static str>,
    /// How attributes and types turned out in an earlier translation, by record.
    pub bodies: HashMap<&'r str, Body>,
}

/// The C++ class of an enum, attribute or type, with its namespace.
fn cpp_class(record: Record<'_>) -> String {
    let class = record.text(if record.is("AttrOrTypeDef") { "cppClassName" } else { "className" });
    let namespace = record
        .record("dialect")
        .filter(|_| !record.has("cppNamespace"))
        .unwrap_or(record)
        .text("cppNamespace");
    cpp::tidy(&format!("{namespace}::{class}"))
}

fn rust_name(record: Record<'_>, dialect: &str) -> String {
    let class = enums::info(record).map_or(record.text("cppClassName"), |info| info.text("className"));
    names::type_name(names::without_prefix(class, dialect))
}

impl<'r> Module<'r> {
    /// A module that knows how each attribute and type is translated, on which constraints and formats depend.
    pub fn settled(importer: &'r Importer, records: &'r Records, dialect: Record<'r>) -> Self {
        let mut dialects = records.instances("Dialect");
        dialects
            .retain(|other| other.name == dialect.name || importer.paths.contains_key(other.text("name")));
        let mut bodies = HashMap::new();
        for _ in 0..MAX_ROUNDS {
            let translate = |&other| Self::new(importer, records, other, bodies.clone()).translate_bodies();
            let next: HashMap<_, _> = dialects.iter().flat_map(translate).collect();
            if std::mem::replace(&mut bodies, next) == bodies {
                break;
            }
        }
        Self::new(importer, records, dialect, bodies)
    }

    fn new(
        importer: &'r Importer,
        records: &'r Records,
        dialect: Record<'r>,
        bodies: HashMap<&'r str, Body>,
    ) -> Self {
        let mut definitions = records.instances("AttrOrTypeDef");
        let mut taken = HashSet::new();
        definitions.retain(|record| {
            let mnemonic = record.text("mnemonic");
            names::is_mnemonic(mnemonic) && taken.insert((record.dialect(), record.is("TypeDef"), mnemonic))
        });
        definitions.extend(records.instances("EnumInfo"));
        definitions.extend(records.instances("EnumAttrInfo").into_iter().filter(|info| !info.is("EnumInfo")));
        definitions.retain(|record| record.is("AttrOrTypeDef") || enums::info(*record).is_some());
        let mut owners = HashMap::new();
        for record in records.instances("TypeConstraint").into_iter().filter(|record| !record.is_anonymous())
        {
            if let Some(predicate) =
                record.record("predicate").filter(|_| record.record("baseType").is_none())
            {
                owners.entry(predicate.name).or_insert(record);
            }
        }
        let mut module = Self {
            importer,
            dialect,
            name: dialect.text("name"),
            namespace: cpp::tidy(dialect.text("cppNamespace")),
            names: Names::of_module(),
            definitions,
            own: Vec::new(),
            ops: Vec::new(),
            interfaces: HashMap::new(),
            owners,
            dropped_ops: Vec::new(),
            outsiders: Vec::new(),
            file_owners: sharing::file_owners(records),
            translated: HashMap::new(),
            declared: Vec::new(),
            suggestions: HashMap::new(),
            functions: Vec::new(),
            missing: BTreeSet::new(),
            named_dialects: BTreeSet::new(),
            bodies,
        };
        module.name_members(records);
        module
    }

    fn name_members(&mut self, records: &'r Records) {
        self.names.claim(&names::static_name(self.name), "");
        // Other modules may not see the ops, so those must not change the name of anything else.
        for record in self.definitions.clone() {
            let is_own = if record.is("AttrOrTypeDef") {
                record.dialect() == self.name
            } else {
                self.is_in_namespace(record) && self.wrapper_of(record).is_none()
            };
            if is_own {
                self.adopt(record);
            }
        }
        let (dialect, mut taken) = (self.name, HashSet::new());
        for op in records.instances("Op").into_iter().filter(|op| op.dialect() == dialect) {
            if !names::is_op_name(op.text("opName")) || !taken.insert(op.text("opName")) {
                self.dropped_ops.push(op);
                continue;
            }
            let name = names::type_name(if op.is_anonymous() { op.text("opName") } else { op.class_name() });
            let name = self.claim(&if name.ends_with("Op") { name } else { name + "Op" });
            self.ops.push((op, name));
        }
        for interface in self.own_interfaces(records) {
            let class = interface.text("cppInterfaceName");
            let name = self.claim(&names::type_name(class));
            self.interfaces.insert(class, name);
        }
    }

    fn is_in_namespace(&self, record: Record<'r>) -> bool {
        let namespace = cpp::tidy(record.text("cppNamespace"));
        namespace.strip_prefix(&self.namespace).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
    }

    pub fn own_interfaces(&self, records: &'r Records) -> Vec<Record<'r>> {
        let mut interfaces = records.instances("Interface");
        // MLIR's own interfaces are in `mlir`, which a dialect may share.
        interfaces.retain(|record| {
            self.namespace != "mlir"
                && !record.is("DeclareInterfaceMethods")
                && !record.is_anonymous()
                && !record.is("DialectInterface")
                && cpp::tidy(record.text("cppNamespace")) == self.namespace
        });
        let mut seen = HashSet::new();
        interfaces.retain(|record| seen.insert(record.text("cppInterfaceName")));
        interfaces
    }

    fn claim(&mut self, name: &str) -> String {
        self.names.claim(name, &format!("{}{name}", names::camel(self.name)))
    }

    fn adopt(&mut self, record: Record<'r>) -> Rc<Defined> {
        let name = self.claim(&rust_name(record, self.name));
        self.outsiders.extend(ops::outside_of(record).into_iter().map(|classes| (classes, name.clone())));
        let defined = Rc::new(self.describe(record, name));
        self.own.push((record, defined.clone()));
        defined
    }

    fn describe(&self, record: Record<'r>, path: String) -> Defined {
        let Body { name, tokens, parameters, is_open } =
            self.bodies.get(record.name).cloned().unwrap_or_default();
        // Another module may have had to rename it.
        let path = path
            .rsplit_once("::")
            .filter(|_| !name.is_empty())
            .map_or(path.clone(), |(module, _)| format!("{module}::{name}"));
        if let Some(info) = enums::info(record) {
            return enums::describe(record, info, path);
        }
        let (has_body, is_type) = (!parameters.as_ref().is_some_and(Vec::is_empty), record.is("TypeDef"));
        Defined {
            path,
            tokens,
            parameters,
            has_body,
            is_type,
            is_lacking: is_open,
            is_view: true,
            ..Defined::default()
        }
    }

    /// An item of a shipped dialect, unless another module stands for that dialect.
    pub fn shipped(&self, defined: Defined) -> Option<Constraint> {
        let dialect = defined.foreign.as_deref()?;
        let is_elsewhere = dialect == self.name || self.importer.paths.contains_key(dialect);
        (!is_elsewhere).then(|| Constraint::Defined(Rc::new(defined)))
    }

    pub fn wrapper_of(&self, info: Record<'r>) -> Option<Record<'r>> {
        let wraps = |record: &Record<'_>| {
            record.record("enum").is_some_and(|inner| inner.name == info.name)
                && enums::info(*record).is_some()
        };
        self.definitions.iter().copied().find(wraps)
    }

    /// The Rust item for an enum, attribute or type, wherever it is declared.
    pub fn defined(&mut self, record: Record<'r>) -> Option<Constraint> {
        if let Some((_, own)) = self.own.iter().find(|(own, _)| own.name == record.name) {
            return Some(Constraint::Defined(own.clone()));
        }
        if !record.is("AttrOrTypeDef") {
            // An integer enum belongs to no dialect, so a copy reads and writes as the original does.
            enums::info(record)?;
            return self.shared_enum(record).or_else(|| Some(Constraint::Defined(self.adopt(record))));
        }
        let dialect = record.dialect();
        if dialect != self.name && self.importer.paths.contains_key(dialect) {
            let path = format!("{}::{}", names::module_name(dialect), rust_name(record, dialect));
            let defined = Defined { foreign: Some(dialect.to_owned()), ..self.describe(record, path) };
            let is_declared = self.definitions.iter().any(|known| known.name == record.name);
            return is_declared.then(|| Constraint::Defined(Rc::new(defined)));
        }
        if dialect != self.name && dialect != "builtin" && shipped::dialects().all(|name| name != dialect) {
            self.missing.insert(dialect);
        }
        self.shipped(shipped::by_record(record)?)
    }

    /// The definition whose C++ class is `class`, as the dialect's own code would name it.
    fn find_class(&self, class: &str, is_enum: bool) -> Option<Record<'r>> {
        let suffix = format!("::{class}");
        let candidates = self.definitions.iter().copied().filter(|record| {
            let name = record.text(if is_enum { "className" } else { "cppClassName" });
            name == cpp::unqualified(class) && format!("::{}", cpp_class(*record)).ends_with(&suffix)
        });
        candidates.min_by_key(|record| record.dialect() != self.name && !self.is_in_namespace(*record))
    }

    /// Whether TableGen defines the attribute or type `class`, or an interface of that name.
    pub fn knows_class(&self, class: &str) -> bool {
        self.find_class(class, false).is_some() || self.interfaces.contains_key(class)
    }

    pub fn defined_class(&mut self, class: &str) -> Option<Constraint> {
        // An integer enum has a class of its own for the attribute.
        let record = self.find_class(class, false).or_else(|| {
            self.find_class(class.strip_suffix("Attr")?, true).filter(|info| info.flag("genSpecializedAttr"))
        });
        if let Some(record) = record {
            return self.defined(record);
        }
        let (namespace, class) = class.rsplit_once("::")?;
        self.shipped(shipped::by_class(&namespace.to_lowercase(), class)?)
    }

    /// A parameter whose C++ type is the enum `class`. `lists_flags` if it brings a printer that never quotes them.
    pub fn enum_class(&mut self, class: &str, lists_flags: bool) -> Option<Constraint> {
        let info = self.find_class(class, true)?;
        let wrapper =
            self.wrapper_of(info).and_then(|wrapper| self.defined(wrapper)).filter(Constraint::is_enum);
        if let Some(wrapper) = wrapper {
            return Some(Constraint::apply("Keyword", wrapper));
        }
        let is_list = enums::is_bit_enum(info) && (lists_flags || !info.flag("printBitEnumQuoted"));
        self.defined(info).map(|plain| if is_list { Constraint::apply("Keyword", plain) } else { plain })
    }

    /// The Rust name of the dialect's op whose C++ class is `class`.
    pub fn op_class(&self, class: &str) -> Option<&str> {
        let is_named = |op: Record<'_>| {
            format!("::{}::{}", self.namespace, op.class_name()).ends_with(&format!("::{class}"))
        };
        self.ops.iter().find(|(op, _)| is_named(*op)).map(|(_, name)| name.as_str())
    }

    /// The named constraint with this meaning, which is declared if it is new.
    pub fn declare(&mut self, name: &str, summary: &str, meaning: Meaning) -> Constraint {
        if let Some(known) = self.declared.iter().find(|known| known.meaning == meaning) {
            return Constraint::Named(known.clone());
        }
        let name = self.claim(name);
        let summary = summary.split_whitespace().collect::<Vec<_>>().join(" ");
        let named = Rc::new(Named { name, summary, meaning, foreign: None });
        self.declared.push(named.clone());
        Constraint::Named(named)
    }

    /// An item with its docs, and a mark if C++ adds members to its class.
    pub fn item(
        &self,
        record: Record<'r>,
        name: &str,
        macro_name: &'static str,
        keyword: &'static str,
    ) -> Item {
        let docs = if self.importer.omits_docs { Vec::new() } else { item::docs(record) };
        let mut item = Item { name: name.to_owned(), docs, macro_name, keyword, ..Item::default() };
        let code = ["extraClassDeclaration", "extraClassDefinition", "llvmBuilder", "mlirBuilder"];
        for field in code.into_iter().filter(|field| record.has(field)) {
            item.gap(Gap::Code, field);
        }
        if record.has_items("builders") {
            item.gap(Gap::Code, "builders");
        }
        for name in record.fields_holding("DerivedAttr") {
            item.gap(Gap::Code, format!("the derived attribute `{name}`"));
        }
        item
    }
}
