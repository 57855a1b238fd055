//! Classifies a field's type. Only its syntax counts here: what it means is left to the `Constraint` trait.

use dialect_model::table::{Arity, Role};
use proc_macro2::Ident;
use quote::ToTokens;
use syn::visit_mut::VisitMut;
use syn::{GenericArgument, Lifetime, LitInt, Path, PathArguments, Type};

use crate::shared::{Errors, did_you_mean};

const BLOCK_LIMITS: [&str; 4] = ["SingleBlock", "AtMostOneBlock", "NonEmpty", "BlockCount"];

/// What the spelling of a field's type says.
#[derive(Clone)]
pub(crate) struct Shape {
    pub(crate) role: Role,
    pub(crate) arity: Arity,
    /// The constraint of one item. Without one, any type or attribute will do.
    pub(crate) constraint: Option<Type>,
    /// The attribute is a `Vec` of the constraint.
    pub(crate) is_array: bool,
    /// The least and the most blocks of a region.
    pub(crate) blocks: Option<(u32, u32)>,
    /// The `X` of `Clause<X>`. The rest of the shape then means nothing.
    pub(crate) clause: Option<Path>,
    /// The names that gave the shape, such as `Operand`, which the user may have imported for it.
    pub(crate) markers: Vec<Path>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wrapper {
    Option,
    Vec,
}

/// A type that is spelled as a path, taken apart.
struct Named<'a> {
    name: String,
    path: &'a Path,
    arguments: Vec<&'a Type>,
}

impl<'a> Named<'a> {
    fn of(ty: &'a Type) -> Option<Self> {
        let path = match ty {
            Type::Group(group) => return Self::of(&group.elem),
            Type::Paren(paren) => return Self::of(&paren.elem),
            Type::Path(named) if named.qself.is_none() => &named.path,
            _ => return None,
        };
        let last = path.segments.last()?;
        let mut arguments = Vec::new();
        if let PathArguments::AngleBracketed(list) = &last.arguments {
            arguments.extend(list.args.iter().filter_map(|argument| match argument {
                GenericArgument::Type(ty) => Some(ty),
                _ => None,
            }));
        }
        Some(Self { name: last.ident.to_string(), path, arguments })
    }

    /// What one of [`BLOCK_LIMITS`] allows.
    fn block_range(&self) -> Option<(u32, u32)> {
        let count = |argument: &GenericArgument| {
            syn::parse2::<LitInt>(argument.to_token_stream()).and_then(|count| count.base10_parse()).ok()
        };
        let counts = match &self.path.segments.last()?.arguments {
            PathArguments::AngleBracketed(list) => list.args.iter().map(count).collect::<Option<_>>()?,
            _ => Vec::new(),
        };
        match (self.name.as_str(), counts.as_slice()) {
            ("SingleBlock", []) => Some((1, 1)),
            ("AtMostOneBlock", []) => Some((0, 1)),
            ("NonEmpty", []) => Some((1, u32::MAX)),
            ("BlockCount", &[count]) => Some((count, count)),
            ("BlockCount", &[least, most]) if least <= most => Some((least, most)),
            _ => None,
        }
    }

    fn without_arguments(&self) -> Path {
        let mut path = self.path.clone();
        if let Some(last) = path.segments.last_mut() {
            last.arguments = PathArguments::None;
        }
        path
    }
}

/// The last name in the path that `ty` is.
pub(crate) fn last_name(ty: &Type) -> Option<String> {
    Named::of(ty).map(|named| named.name)
}

impl Shape {
    /// Classifies `ty`. After a mistake it gives the nearest shape that is valid.
    pub(crate) fn read(ty: &Type, errors: &mut Errors) -> Self {
        let mut shape = Self {
            role: Role::Attribute,
            arity: Arity::One,
            constraint: None,
            is_array: false,
            blocks: None,
            clause: None,
            markers: Vec::new(),
        };
        let mut respelling = Respelling { errors, has_changed: false };
        let mut mended = ty.clone();
        respelling.visit_type_mut(&mut mended);
        let has_changed = respelling.has_changed;
        let (wrappers, core) = shape.unwrap(&mended);
        let named = Named::of(core);
        match named.as_ref().map(|named| (named.name.as_str(), named)) {
            Some(("Operand", named)) => shape.read_value(Role::Operand, named, errors),
            Some(("Res", named)) => shape.read_value(Role::Result, named, errors),
            Some(("Region", named)) => shape.read_region(named, errors),
            Some(("Successor", named)) => {
                shape.role = Role::Successor;
                shape.markers.push(named.without_arguments());
                if let Some(argument) = named.arguments.first() {
                    errors.on(argument, "a successor has no constraint\nhelp: write `Successor` alone");
                }
            }
            Some(("Clause", named)) => shape.read_clause(named, errors),
            name => {
                if matches!(name, Some(("Flag", _))) {
                    shape.arity = Arity::Flag;
                }
                shape.constraint = constraint(core, errors);
            }
        }
        shape.wrap(&wrappers, ty, errors);
        if has_changed {
            shape.markers.clear();
        }
        shape
    }

    fn unwrap<'a>(&mut self, mut ty: &'a Type) -> (Vec<Wrapper>, &'a Type) {
        let mut wrappers = Vec::new();
        while let Some(named) = Named::of(ty) {
            let (wrapper, inner) = match (named.name.as_str(), named.arguments.as_slice()) {
                ("Option", &[inner]) => (Wrapper::Option, inner),
                ("Vec", &[inner]) => (Wrapper::Vec, inner),
                _ => break,
            };
            self.markers.push(named.without_arguments());
            wrappers.push(wrapper);
            ty = inner;
        }
        (wrappers, ty)
    }

    fn read_value(&mut self, role: Role, named: &Named<'_>, errors: &mut Errors) {
        self.role = role;
        self.markers.push(named.without_arguments());
        if let Some(extra) = named.arguments.get(1) {
            let help = "write `AnyOf<(A, B)>` for either of two, or `AllOf<(A, B)>` for both";
            errors.on(extra, format!("expected one constraint, found several\nhelp: {help}"));
        }
        let Some(&argument) = named.arguments.first() else { return };
        match Named::of(argument) {
            Some(inner) if matches!(inner.name.as_str(), "Option" | "Vec") => {
                let (outer, inner) = (&named.name, &inner.name);
                let message = format!(
                    "expected a type constraint, found `{inner}`\nhelp: put it outside, as in `{inner}<{outer}<..>>`"
                );
                errors.on(argument, message);
                self.arity = if inner == "Vec" { Arity::Variadic } else { Arity::Optional };
            }
            _ => self.constraint = constraint(argument, errors),
        }
    }

    fn read_region(&mut self, named: &Named<'_>, errors: &mut Errors) {
        self.role = Role::Region;
        self.markers.push(named.without_arguments());
        if let Some(extra) = named.arguments.get(1) {
            errors.on(extra, "a region has at most one limit on its blocks\nhelp: remove this one");
        }
        let Some(&argument) = named.arguments.first() else { return };
        match Named::of(argument) {
            Some(limit) if BLOCK_LIMITS.contains(&limit.name.as_str()) => {
                self.blocks = limit.block_range();
                if self.blocks.is_none() {
                    let help = "write `BlockCount<2>` for exactly two, or `BlockCount<2, 4>` for two to four";
                    errors.on(
                        argument,
                        format!("expected a number of blocks, or the least and the most\nhelp: {help}"),
                    );
                }
                self.markers.push(limit.without_arguments());
            }
            other => {
                let help = did_you_mean(&other.map(|limit| limit.name).unwrap_or_default(), BLOCK_LIMITS);
                errors.on(argument, format!("unknown limit on a region's blocks\nhelp: {help}"));
            }
        }
    }

    fn read_clause(&mut self, named: &Named<'_>, errors: &mut Errors) {
        self.markers.push(named.without_arguments());
        match named.arguments.as_slice() {
            [argument] if let Some(clause) = Named::of(argument) => {
                self.clause = Some(clause.without_arguments());
            }
            _ => {
                errors.on(named.path, "expected the name of a `#[clause]` struct\nhelp: write `Clause<Name>`")
            }
        }
    }

    fn wrap(&mut self, wrappers: &[Wrapper], whole: &Type, errors: &mut Errors) {
        use Wrapper::{Option, Vec};
        let Some(&outer) = wrappers.first() else { return };
        let mut refuse = |message: &str| errors.on(whole, message);
        if self.clause.is_some() {
            return refuse(
                "a clause is neither optional nor repeated\nhelp: write `Clause<Name>`, and make its fields so",
            );
        }
        if self.arity == Arity::Flag {
            return refuse("a `Flag` is optional already, and cannot be repeated\nhelp: write `Flag` alone");
        }
        if self.role == Role::Attribute {
            self.arity = if outer == Option { Arity::Optional } else { Arity::One };
            self.is_array = wrappers.contains(&Vec);
            match wrappers {
                [_] | [Option, Vec] => {}
                [.., Vec, Vec] => refuse("only the outer array is a `Vec`\nhelp: write `Vec<ArrayOf<..>>`"),
                _ => refuse(
                    "only a whole attribute can be optional, and only once\nhelp: remove the inner `Option`",
                ),
            }
            return;
        }
        self.arity = if wrappers.contains(&Vec) { Arity::Variadic } else { Arity::Optional };
        match (wrappers, self.role) {
            ([Option], Role::Successor) => {
                refuse("a successor cannot be optional\nhelp: write `Vec<Successor>`, which may be empty");
            }
            ([_], _) => {}
            ([Vec, Vec], Role::Operand) => self.arity = Arity::Nested,
            ([Option, Vec, ..], _) => {
                refuse("a list cannot be optional, since it may be empty already\nhelp: remove the `Option`");
            }
            ([Vec, Vec], _) => refuse("only operands come in groups\nhelp: remove one `Vec`"),
            _ => refuse(
                "expected at most `Option<..>`, `Vec<..>` or `Vec<Vec<Operand>>`\nhelp: remove the inner wrapper",
            ),
        }
    }
}

/// Reports and mends names that can only have been meant as one that gives a shape.
struct Respelling<'a> {
    errors: &'a mut Errors,
    has_changed: bool,
}

impl VisitMut for Respelling<'_> {
    fn visit_path_mut(&mut self, path: &mut Path) {
        if path.is_ident("Value") {
            let help = "did you mean `Operand` or `Res`? For an attribute of this name, write `self::Value`";
            self.errors.on(&*path, format!("a field cannot be `Value`\nhelp: {help}"));
            path.segments[0].ident = Ident::new("Operand", path.segments[0].ident.span());
            self.has_changed = true;
        }
        let Some(last) = path.segments.last_mut().filter(|last| !last.arguments.is_none()) else { return };
        let found = last.ident.to_string();
        let meant = match found.as_str() {
            "Operand" | "Res" | "Option" | "Vec" => &found,
            "Result" => "Res",
            "Value" => "Operand",
            "Optional" => "Option",
            "Variadic" => "Vec",
            _ => dialect_model::closest(&found, ["Operand", "Successor"]).unwrap_or(&found),
        };
        if meant != found {
            self.errors.on(
                &last.ident,
                format!("a field cannot be `{found}<..>`\nhelp: did you mean `{meant}<..>`?"),
            );
            last.ident = Ident::new(meant, last.ident.span());
            self.has_changed = true;
        }
        // Further in are constraints, whose names are the user's own.
        if matches!(meant, "Option" | "Vec") {
            syn::visit_mut::visit_path_arguments_mut(self, &mut last.arguments);
        }
    }
}

/// `ty` with its lifetimes left out, as the alias that names it needs them.
fn constraint(ty: &Type, errors: &mut Errors) -> Option<Type> {
    struct Elide;
    impl VisitMut for Elide {
        fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
            *lifetime = Lifetime::new("'_", lifetime.span());
        }
    }
    let lacks_tuple =
        |named: Named<'_>| matches!(named.name.as_str(), "AnyOf" | "AllOf") && named.arguments.len() > 1;
    let help = match ty {
        _ if Named::of(ty).is_some_and(lacks_tuple) => {
            "put the constraints in a tuple, as in `AnyOf<(I32, F32)>`"
        }
        Type::Reference(_) => "write `String` for text, or `DenseArray<i64>` for a slice of numbers",
        Type::Array(_) | Type::Slice(_) => "write `Vec<..>` or `DenseArray<..>`",
        Type::Tuple(_) => "write `AnyOf<(A, B)>` for either of two, or `AllOf<(A, B)>` for both",
        Type::ImplTrait(_) => "write `dyn Interface` for anything that implements an interface",
        Type::Infer(_) | Type::Never(_) | Type::Ptr(_) | Type::FnPtr(_) => "write `AnyType` or `AnyAttr`",
        _ => {
            let mut ty = ty.clone();
            Elide.visit_type_mut(&mut ty);
            return Some(ty);
        }
    };
    errors.on(ty, format!("expected a constraint\nhelp: {help}"));
    None
}
