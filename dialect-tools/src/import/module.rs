//! What is known of the module while it is translated, and how records find their Rust names.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::constraint::{Constraint, Defined, Meaning, Named};
use super::definitions::Body;
use super::item::{self, Item};
use super::names::{self, Names};
use super::records::{Record, Records};
use super::transforms::Transform;
use super::{Importer, cpp, enums, shipped};

/// A round settles one level of attributes and types that hold each other.
const MAX_ROUNDS: usize = 8;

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
    /// The Rust name of each of the dialect's interfaces, by its C++ name.
    pub interfaces: HashMap<&'r str, String>,
    /// The named type constraint that a predicate belongs to.
    pub owners: HashMap<&'r str, Record<'r>>,
    pub translated: HashMap<&'r str, Constraint>,
    pub declared: Vec<Rc<Named>>,
    /// What to call an anonymous constraint, should it need a name.
    pub suggestions: HashMap<Constraint, String>,
    /// The functions that `#[derived_type]` calls.
    pub functions: Vec<Transform>,
    /// The dialects whose types or attributes are used, but are neither shipped nor mapped.
    pub missing: BTreeSet<&'r str>,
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
        definitions.retain(|record| record.has("mnemonic"));
        definitions.extend(records.instances("EnumInfo"));
        definitions.extend(records.instances("EnumAttrInfo").into_iter().filter(|info| !info.is("EnumInfo")));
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
            translated: HashMap::new(),
            declared: Vec::new(),
            suggestions: HashMap::new(),
            functions: Vec::new(),
            missing: BTreeSet::new(),
            bodies,
        };
        module.name_members(records);
        module
    }

    fn name_members(&mut self, records: &'r Records) {
        self.names.claim(&names::static_name(self.name), "");
        let dialect = self.name;
        for op in records.instances("Op").into_iter().filter(|op| op.dialect() == dialect) {
            let class = if op.is_anonymous() { op.text("opName") } else { op.class_name() };
            let name = names::type_name(class);
            let name = if name.ends_with("Op") { name } else { name + "Op" };
            let name = self.claim(&name);
            self.ops.push((op, name));
        }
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
        let mut seen = std::collections::HashSet::new();
        interfaces.retain(|record| seen.insert(record.text("cppInterfaceName")));
        interfaces
    }

    fn claim(&mut self, name: &str) -> String {
        self.names.claim(name, &format!("{}{name}", names::camel(self.name)))
    }

    fn adopt(&mut self, record: Record<'r>) -> Rc<Defined> {
        let name = self.claim(&rust_name(record, self.name));
        let defined = Rc::new(self.describe(record, name));
        self.own.push((record, defined.clone()));
        defined
    }

    fn describe(&self, record: Record<'r>, path: String) -> Defined {
        if let Some(info) = enums::info(record) {
            let (tokens, cases) = (enums::tokens(record, info), enums::cases(info));
            return Defined { path, tokens, cases, has_body: true, ..Defined::default() };
        }
        let Body { name, tokens, parameters } = self.bodies.get(record.name).cloned().unwrap_or_default();
        let has_body = !parameters.as_ref().is_some_and(Vec::is_empty);
        // Another module may have had to rename it.
        let path = path
            .rsplit_once("::")
            .filter(|_| !name.is_empty())
            .map_or(path.clone(), |(module, _)| format!("{module}::{name}"));
        Defined { path, tokens, parameters, has_body, is_view: true, ..Defined::default() }
    }

    /// An item of a shipped dialect, unless another module stands for that dialect.
    pub fn shipped(&self, defined: Defined) -> Option<Constraint> {
        let dialect = defined.foreign.as_deref()?;
        let is_elsewhere = dialect == self.name || self.importer.paths.contains_key(dialect);
        (!is_elsewhere).then(|| Constraint::Defined(Rc::new(defined)))
    }

    fn wrapper_of(&self, info: Record<'r>) -> Option<Record<'r>> {
        let wraps = |record: &Record<'_>| {
            record.is("AttrOrTypeDef") && enums::info(*record).is_some_and(|inner| inner.name == info.name)
        };
        self.definitions.iter().copied().find(wraps)
    }

    /// The Rust item for an enum, attribute or type, wherever it is declared.
    pub fn defined(&mut self, record: Record<'r>) -> Option<Constraint> {
        if let Some((_, own)) = self.own.iter().find(|(own, _)| own.name == record.name) {
            return Some(Constraint::Defined(own.clone()));
        }
        if !record.is("AttrOrTypeDef") {
            // An integer enum belongs to no dialect, so a copy is as good as the original.
            return Some(Constraint::Defined(self.adopt(record)));
        }
        let dialect = record.dialect();
        if self.importer.paths.contains_key(dialect) {
            let path = format!("{}::{}", names::module_name(dialect), rust_name(record, dialect));
            let defined = Defined { foreign: Some(dialect.to_owned()), ..self.describe(record, path) };
            return record.has("mnemonic").then(|| Constraint::Defined(Rc::new(defined)));
        }
        if dialect != self.name && dialect != "builtin" && !shipped::has_dialect(dialect) {
            self.missing.insert(dialect);
        }
        let mut defined = shipped::by_record(record)?;
        // A default names a case by its C++ symbol, which a shipped enum need not keep.
        for case in enums::info(record).map(enums::cases).unwrap_or_default() {
            let same = defined.cases.iter_mut().find(|shipped| shipped.value == case.value);
            same.into_iter().for_each(|shipped| shipped.symbol.clone_from(&case.symbol));
        }
        self.shipped(defined)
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

    /// A parameter whose C++ type is the enum `class`.
    pub fn enum_class(&mut self, class: &str) -> Option<Constraint> {
        let info = self.find_class(class, true)?;
        match self.wrapper_of(info).and_then(|wrapper| self.defined(wrapper)) {
            Some(wrapper) => Some(Constraint::apply("Keyword", wrapper)),
            None => self.defined(info),
        }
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
        let named = Rc::new(Named { name, summary, meaning });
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
        for field in
            ["extraClassDeclaration", "extraClassDefinition"].into_iter().filter(|field| record.has(field))
        {
            item.gap(super::summary::Gap::Code, field);
        }
        item
    }
}
