//! Reads the attributes on a field, and checks that they suit it.

use darling::FromMeta;
use dialect_model::table::{Arity, Role};
use proc_macro2::Ident;
use syn::spanned::Spanned;
use syn::{Attribute, LitStr, Meta};

use super::{Field, Owner};
use crate::shared::names::is_keyword;
use crate::shared::options::{DefaultValue, Flag, Keys, Options, Value, refusal, with_keys};
use crate::shared::{Errors, did_you_mean};

/// Attributes of the language that go on to the accessor.
const FORWARDED: [&str; 7] = ["doc", "allow", "expect", "warn", "deny", "forbid", "deprecated"];

with_keys!(
    #[derive(Default, FromMeta)]
    struct FieldAttributes {
        /// Its name in MLIR.
        name: Option<Value<LitStr>>,
        /// The value of an attribute or parameter when none is given.
        default: Option<DefaultValue>,
        /// An op's attribute is a native property.
        prop: Option<Property>,
        /// The attribute that holds the group sizes of a `Vec<Vec<Operand>>`.
        segments: Option<Value<LitStr>>,
        /// The field with the numbers of the list that these operands are part of.
        mixed: Option<NumbersField>,
        /// An operand or result gets an accessor for its type, as its constraint reads it.
        typed: Flag,
        /// The parameter is set once, after the attribute or type is made.
        mutable: Flag,
        /// The parameter is the attribute's type, which is written after it.
        self_type: Flag,
    }
);

/// `#[prop]`, or `#[prop(named = "hue")]` for one that is written `hue<..>`.
#[derive(Default, FromMeta)]
#[darling(from_word = || Ok(Self::default()))]
struct PropertyOptions {
    named: Option<LitStr>,
}

struct Property(PropertyOptions);

impl FromMeta for Property {
    fn from_meta(item: &Meta) -> darling::Result<Self> {
        let message = "expected `#[prop]` alone, or `#[prop(named = \"keyword\")]` for one that is written `keyword<..>`";
        let options = PropertyOptions::from_meta(item).ok();
        let is_sound = |options: &PropertyOptions| options.named.iter().all(|name| is_keyword(&name.value()));
        options.filter(is_sound).map(Self).ok_or_else(|| refusal(item, message))
    }
}

struct NumbersField(Ident);

impl FromMeta for NumbersField {
    fn from_meta(item: &Meta) -> darling::Result<Self> {
        let message = "expected the field that holds the numbers\nhelp: write `#[mixed(static_sizes)]`";
        item.require_list().and_then(syn::MetaList::parse_args).map(Self).map_err(|_| refusal(item, message))
    }
}

impl Owner {
    /// The attributes that its fields can have.
    fn attributes(self) -> impl Iterator<Item = &'static str> + Clone {
        FieldAttributes::keys().filter(move |&key| match key {
            "prop" | "segments" | "mixed" | "typed" => self == Self::Op,
            "mutable" => matches!(self, Self::Attribute | Self::Type),
            "self_type" => self == Self::Attribute,
            _ => true,
        })
    }
}

impl Field {
    pub(super) fn read_attributes(&mut self, attributes: &[Attribute], owner: Owner, errors: &mut Errors) {
        let ours: Vec<_> =
            attributes.iter().filter_map(|attribute| self.recognize(attribute, owner, errors)).collect();
        if ours.is_empty() {
            return;
        }
        let given = Options::<FieldAttributes>::of_attributes(&ours, errors);
        for key in FieldAttributes::keys().filter(|key| given.key(key).is_some()) {
            if let Err(message) = self.apply(key, &given) {
                errors.on(ours.iter().find(|attribute| attribute.path().is_ident(key)), message);
            }
        }
        // After a mistake in its default, the format is still judged as the user meant it.
        if given.default.is_none() && !given.lacks("default") && self.can_have_default() {
            (self.default, self.shape.constraint) = (Some(DefaultValue::OfView(self.ty.span())), None);
        }
    }

    /// `attribute`, if it is ours. A misspelt one is reported, then taken for what was meant.
    fn recognize(&mut self, attribute: &Attribute, owner: Owner, errors: &mut Errors) -> Option<Attribute> {
        let name = attribute.path().get_ident().map(Ident::to_string);
        match name.as_deref() {
            Some("doc") => self.forwarded.push(attribute.clone()),
            Some(name) if owner.attributes().any(|known| known == name) => return Some(attribute.clone()),
            // A derive shares the struct with other macros.
            _ if owner == Owner::Param => {}
            Some("cfg" | "cfg_attr") => {
                errors.on(attribute, "a field cannot be conditional\nhelp: put `#[cfg]` on the whole struct");
            }
            Some(name) if !FORWARDED.contains(&name) => {
                let help = did_you_mean(name, owner.attributes());
                errors
                    .on(attribute.path(), format!("`#[{name}]` is no attribute of this field\nhelp: {help}"));
                return dialect_model::closest(name, owner.attributes())
                    .map(|meant| renamed(attribute, meant));
            }
            _ => self.forwarded.push(attribute.clone()),
        }
        None
    }

    fn can_have_default(&self) -> bool {
        self.is_attribute() && self.shape.arity != Arity::Flag
    }

    /// Takes over the attribute `key`, or says why it does not suit the field.
    fn apply(&mut self, key: &str, given: &FieldAttributes) -> Result<(), String> {
        let only_for = |what: &str| {
            Err(format!(
                "`#[{key}]` is for {what}, which this field is not\nhelp: remove it, or change the field's type"
            ))
        };
        let is_nameless = || given.name.as_ref().is_some_and(|name| name.value().is_empty());
        match key {
            _ if self.shape.clause.is_some() => {
                return Err(format!("a clause takes no `#[{key}]`\nhelp: put it on a field of the clause"));
            }
            "name" if is_nameless() && !self.is_result() => {
                return Err(
                    "only a result can go without a name\nhelp: write the field's name in MLIR".into()
                );
            }
            "name" => self.renamed = given.name.as_deref().cloned(),
            "segments" if self.shape.arity == Arity::Nested => {
                self.segments = given.segments.as_deref().cloned()
            }
            "segments" => return only_for("a `Vec<Vec<Operand>>`"),
            "mixed" if (self.shape.role, self.shape.arity) == (Role::Operand, Arity::Variadic) => {
                self.mixed = given.mixed.as_ref().map(|numbers| numbers.0.clone());
            }
            "mixed" => return only_for("a `Vec<Operand>`"),
            "typed" if self.is_value() && self.shape.arity != Arity::Nested => {
                (self.is_typed, self.is_named) = (given.typed.0, true);
            }
            "typed" => return only_for("an operand or a result, or an `Option` or a `Vec` of one"),
            _ if !self.is_attribute() => return only_for("an attribute"),
            "default" if self.can_have_default() => self.default.clone_from(&given.default),
            "default" => {
                return Err(
                    "a `Flag` is absent by default\nhelp: remove `#[default]`, or make the field a `bool`"
                        .into(),
                );
            }
            "prop" => {
                self.shape.role = Role::Property;
                self.named = given.prop.as_ref().and_then(|prop| prop.0.named.as_ref()).map(LitStr::value);
            }
            "self_type" if self.shape.is_array || self.shape.arity == Arity::Flag => {
                return only_for("one type, such as `AnyType`");
            }
            "self_type" => self.self_type = given.self_type.0,
            _ if self.shape.arity == Arity::Optional => self.mutable = given.mutable.0,
            _ => return Err("a mutable parameter starts out unset\nhelp: make its type `Option<..>`".into()),
        }
        Ok(())
    }
}

fn renamed(attribute: &Attribute, key: &str) -> Attribute {
    let mut attribute = attribute.clone();
    let (Meta::Path(path)
    | Meta::List(syn::MetaList { path, .. })
    | Meta::NameValue(syn::MetaNameValue { path, .. })) = &mut attribute.meta;
    *path = Ident::new(key, path.span()).into();
    attribute
}
