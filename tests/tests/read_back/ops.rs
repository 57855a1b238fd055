//! One generated op.

use dialect_model::{Checked, Definition, Target, Waiver};
use dialect_runtime::__private::{self, Arity, Aspect, DialectDef, Extra, IsClause, OpCustom, OpDef, Role};
use dialect_runtime::prelude::*;
use fastrand::Rng;

use crate::shapes::{Compiler, Field};
use crate::values::{Class, Times, VALUES};
use crate::{Trial, Verdict, formats, instances, leak, one_in, pick};

const INSTANCES: usize = 6;
/// Without `g.` they are keywords or no identifiers, and the last is none even with it.
const ODD_NAMES: [&str; 6] = ["loc", "to", "index", "2d", "a.b", "größe"];

/// A dialect without members.
pub fn empty(name: &'static str) -> DialectDef {
    dialect! { static NOTHING = "nothing" {} }
    DialectDef { name, ..*__private::dialect_def(&NOTHING) }
}

/// `guest` is a generated attribute or type that the op must have a field of, and its dialect.
pub fn trial(rng: &mut Rng, guest: Option<(Class, &'static Dialect)>) -> Trial {
    let fields = fields(rng, guest.map(|(class, _)| class));
    let is_terminator = one_in(rng, 5) || fields.iter().any(|field| field.role == Role::Successor);
    let is_open = |index: &usize| fields[*index].is_value() && fields[*index].class.name == "AnyType";
    let same_type: Vec<_> = if rng.bool() { (0..fields.len()).filter(is_open).collect() } else { Vec::new() };
    // Outside a group, such an attribute prints its default when absent, which means the same but is stored.
    let has_implied = fields.iter().any(|field| field.has_default && field.arity == Arity::Optional);
    let is_waived = !has_implied && one_in(rng, 5);
    let definition = Definition {
        fields: fields.iter().map(Field::model).collect(),
        same_types: if same_type.len() > 1 { vec![same_type.clone()] } else { Vec::new() },
        waivers: if is_waived { vec![Waiver::Ambiguous, Waiver::Lossy] } else { Vec::new() },
        ..Definition::default()
    };
    let format = formats::of_op(rng, &fields);
    let Some(checked) = Compiler { fields: &fields, is_terminator }.accept(&definition, &format) else {
        return Ok(Verdict::Refused);
    };
    let name = if one_in(rng, 4) { pick(rng, &ODD_NAMES) } else { "op" };
    // The keyword of a group, or a case of an enum, may be the name of the next op.
    let has_op_names = ["`v.next`", "`g.op`"].iter().any(|word| format.contains(word))
        || fields.iter().any(|field| field.class.name == "Order" || field.class.name == "It");
    let may_be_generic = is_waived || has_op_names || !name.is_ascii();
    let own = load(name, &fields, &definition, &checked, is_terminator);
    let dialects = [&VALUES, own].into_iter().chain(guest.map(|(_, dialect)| dialect));
    let context = Context::new(dialects).allow_unregistered(true);
    for _ in 0..INSTANCES {
        let instance = instances::generate(rng, name, &fields, &same_type, is_terminator);
        let options = PrintOptions::default().debug_info(one_in(rng, 6)).local_scope(rng.bool());
        let needs_own_form = !may_be_generic && !instance.contains("\"typed\"");
        read_back(&context, &instance, options, needs_own_form).map_err(|fault| {
            let Definition { same_types, waivers, .. } = &definition;
            format!("{format}\n{fields:?} {same_types:?} {waivers:?}\n{fault}")
        })?;
    }
    Ok(Verdict::ReadBack)
}

fn fields(rng: &mut Rng, guest: Option<Class>) -> Vec<Field> {
    use Role::{Attribute, Operand, Property, Region, Result, Successor};
    let mut fields: Vec<Field> = Vec::new();
    for index in 0..rng.usize(1..=4) {
        let roles = [Operand, Operand, Operand, Result, Result, Attribute, Attribute, Attribute, Attribute];
        let role = if one_in(rng, 4) { pick(rng, &[Property, Region, Successor]) } else { pick(rng, &roles) };
        let field = match guest.filter(|_| index == 0) {
            Some(class) => {
                let role = if class.one.is_type { pick(rng, &roles) } else { Attribute };
                Field::generate(rng, index, role, true).of_class(class)
            }
            None => Field::generate(rng, index, role, true),
        };
        // The macros let only the last region and the last successor be variadic.
        let is_closed = |earlier: &Field| earlier.role == role && earlier.arity == Arity::Variadic;
        if !(matches!(role, Region | Successor) && fields.iter().any(is_closed)) {
            fields.push(field);
        }
    }
    fields
}

fn load(
    name: &'static str,
    fields: &[Field],
    definition: &Definition,
    checked: &Checked,
    is_terminator: bool,
) -> &'static Dialect {
    let customs = checked.directives.iter().map(|directive| match directive.arguments[0].target {
        Target::Field(field) => OpCustom { base: field as u16, ..Times::CUSTOMS[0] },
        _ => unreachable!("the directive takes a field"),
    });
    let same_types = definition.same_types.iter().map(|group| {
        Extra::Same(Aspect::Type, group.iter().map(|&field| field as u16).collect::<Vec<_>>().leak())
    });
    let extras = same_types.chain((!definition.waivers.is_empty()).then_some(Extra::Waived));
    let op = OpDef {
        name,
        rust_name: "Op",
        doc: "",
        fields: fields.iter().map(Field::row).collect::<Vec<_>>().leak(),
        format_text: "",
        format: Some(checked.leak()),
        customs: customs.collect::<Vec<_>>().leak(),
        traits: if is_terminator { &[Terminator::DEF] } else { &[] },
        extras: extras.collect::<Vec<_>>().leak(),
    };
    leak(__private::dialect(DialectDef { ops: leak([leak(op)]), ..empty("g") }))
}

fn read_back(
    context: &Context,
    instance: &str,
    options: PrintOptions,
    needs_own_form: bool,
) -> Result<(), String> {
    let print = |ir: &Ir, options| {
        let mut bytes = Vec::new();
        ir.write(&mut bytes, options).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    let original =
        Ir::parse(context, instance).map_err(|error| format!("{instance}\nis invalid: {error}"))?;
    let text = print(&original, options);
    if needs_own_form && text.contains(r#""g."#) {
        return Err(format!("{text}is in the generic form"));
    }
    let copy = Ir::parse(context, &text).map_err(|error| format!("{text}is not read: {error}"))?;
    let [before, after] = [&original, &copy].map(|ir| print(ir, PrintOptions::default().generic(true)));
    if before == after { Ok(()) } else { Err(format!("{text}was\n{before}but is read as\n{after}")) }
}
