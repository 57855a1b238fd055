//! Ops that are one call of an LLVM intrinsic.

use dialect_model::table::{Arity, Role};
use lazy_regex::{regex, regex_captures};

use super::field::Field;
use super::ops::Op;
use super::summary::Gap;

const BUILDER: &str = "llvmBuilder";

impl Op<'_> {
    pub fn set_intrinsic(&mut self) {
        let code = regex!(r"//.*|\s+|(::)?(\w+::)+").replace_all(self.record.text(BUILDER), "");
        let Some((name, lists)) = self.declared_call(&code).or_else(|| self.written_call(&code)) else {
            return;
        };
        let lists =
            lists.iter().filter_map(|(key, items)| Some(format!(" {key}({})", items.as_ref()?.join(", "))));
        let options = String::from_iter(lists);
        let arrow = if options.is_empty() { "" } else { " =>" };
        self.item.intrinsic = Some(format!("\"llvm.{}\"{arrow}{options}", name.replace('_', ".")));
        self.item.gaps.retain(|(gap, what)| (*gap, what.as_str()) != (Gap::Code, BUILDER));
    }

    fn fields_as(&self, role: Role) -> Vec<&Field> {
        self.item.fields.iter().filter(|field| field.model.role == role).collect()
    }

    fn field_named(&self, name: &str) -> Option<&Field> {
        self.item.fields.iter().find(|field| field.original == name)
    }

    /// The call that `LLVM_IntrOpBase` writes, with places for the overloaded types and the immediate arguments.
    fn declared_call<'c>(&self, code: &'c str) -> Option<(&'c str, Options)> {
        let (_, name, results, operands, places, attributes, rest) = regex_captures!(
            r"^auto\*inst=createIntrinsicCall\(builder,moduleTranslation,&opInst,(\w+),\d+,\{(.*?)\},\{(.*?)\},\{(.*?)\},\{(.*?)\}\);(.*)$",
            code
        )?;
        // What may follow is what any call takes from its op.
        let usual = regex!(
            r"\(void\)inst;|\$res=inst;|moduleTranslation\.set\w+Metadata\(op,inst\);|if\((\$range|failed\(moduleTranslation\.convertArgAndResultAttrs).*?;\}"
        );
        usual.replace_all(rest, "").is_empty().then_some(())?;

        let mut arguments = self.fields_as(Role::Operand);
        let names = regex!(r#""(\w+)""#)
            .captures_iter(attributes)
            .map(|found| self.field_named(found.get(1)?.as_str()));
        let mut immediates = numbers(places).into_iter().zip(names).collect::<Vec<_>>();
        immediates.sort_by_key(|&(place, _)| place);
        for &(place, field) in &immediates {
            arguments.get(..place)?.iter().all(|earlier| earlier.model.arity == Arity::One).then_some(())?;
            arguments.insert(place, field?);
        }
        let overloads = numbers(results).into_iter().map(|place| self.result_at(place));
        let overloads =
            overloads.chain(numbers(operands).into_iter().map(|place| argument_at(&arguments, place)));
        let overloads = Some(overloads.collect::<Option<Vec<_>>>()?).filter(|all| !all.is_empty());
        let arguments =
            (!immediates.is_empty()).then(|| arguments.iter().map(|field| field.identifier()).collect());
        Some((name, [("overloads", overloads), ("arguments", arguments)]))
    }

    /// A call by hand of an intrinsic that has no overloads, with operands alone.
    fn written_call<'c>(&self, code: &'c str) -> Option<(&'c str, Options)> {
        let (_, name, list) =
            regex_captures!(r"^(?:\$\w+=)?createIntrinsicCall\(builder,(\w+)(?:,\{([$\w,]*)\})?\);$", code)?;
        // A variable of C++ could stand in that place too.
        self.record.text(BUILDER).contains(&format!("Intrinsic::{name}")).then_some(())?;
        let operands = list.split_terminator(',').map(|item| {
            let field = self.field_named(item.strip_prefix('$')?)?;
            (field.model.role == Role::Operand).then(|| field.identifier())
        });
        Some((name, [("overloads", None), ("arguments", Some(operands.collect::<Option<_>>()?))]))
    }

    /// Several results of an intrinsic are the members of the op's one.
    fn result_at(&self, place: usize) -> Option<String> {
        let result = self.fields_as(Role::Result).first()?.identifier();
        let count = regex_captures!(r"Intrinsic::\w+,\s*(\d+)", self.record.text(BUILDER))?.1;
        Some(if count == "1" { result } else { format!("{result}[{place}]") })
    }
}

/// The options of a row of `intrinsics!`, each with its list if it is needed.
type Options = [(&'static str, Option<Vec<String>>); 2];

fn numbers(list: &str) -> Vec<usize> {
    list.split(',').filter_map(|number| number.parse().ok()).collect()
}

/// An argument, or one of a list that comes last.
fn argument_at(arguments: &[&Field], place: usize) -> Option<String> {
    let fixed = arguments.iter().take_while(|field| field.model.arity == Arity::One).count();
    match arguments.get(fixed..)? {
        _ if place < fixed => Some(arguments[place].identifier()),
        [list] if list.model.arity == Arity::Variadic => {
            Some(format!("{}[{}]", list.identifier(), place - fixed))
        }
        _ => None,
    }
}
