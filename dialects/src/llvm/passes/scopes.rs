//! Keeps what is known about aliasing true, and complete, in inlined code.

use dialect_runtime::prelude::*;
use foldhash::{HashMap, HashSet};

use super::inlining::Copied;
use crate::llvm::*;

const SCOPES: &str = "alias_scopes";
const OTHER_SCOPES: &str = "noalias_scopes";

pub(super) fn adapt(code: &Copied<'_>) {
    let ops = code.ops();
    renew_scopes(&ops, code.edit);
    let accesses: Vec<_> = ops.into_iter().filter(|op| op.is::<Clause<Aliasing>>()).collect();
    add_parameter_scopes(code, &accesses);
    // What holds of the call holds of each access that it makes.
    for name in [SCOPES, OTHER_SCOPES, "access_groups"] {
        accesses.iter().for_each(|&op| append(op, name, items(*code.call, name), code.edit));
    }
}

fn items<'ir>(op: Operation<'ir>, name: &str) -> Vec<Attribute<'ir>> {
    op.attribute(name)
        .and_then(Attribute::cast::<ArrayAttr>)
        .map(|list| list.items().to_vec())
        .unwrap_or_default()
}

fn append<'ir>(op: Operation<'ir>, name: &str, more: Vec<Attribute<'ir>>, edit: Editor<'ir>) {
    if !more.is_empty() {
        edit.set_attribute(op, name, ArrayAttr::new(edit.context(), items(op, name).into_iter().chain(more)));
    }
}

fn fresh_id(context: &Context) -> Attribute<'_> {
    DistinctAttr::new(context, UnitAttr::new(context)).into()
}

/// A scope speaks of one run of its function, so each copy of the code needs its own.
fn renew_scopes<'ir>(ops: &[Operation<'ir>], edit: Editor<'ir>) {
    let (context, mut domains, mut scopes) = (edit.context(), HashMap::default(), HashMap::default());
    let mut renew = |part: Attribute<'ir>| {
        let old = part.cast::<AliasScopeAttr>()?;
        let domain = *domains.entry(Attribute::from(old.domain())).or_insert_with(|| {
            AliasScopeDomainAttr::new(context, fresh_id(context), old.domain().description())
        });
        let new =
            || Attribute::from(AliasScopeAttr::new(context, fresh_id(context), domain, old.description()));
        Some(*scopes.entry(part).or_insert_with(new))
    };
    for &op in ops {
        for name in [SCOPES, OTHER_SCOPES, "scope"] {
            if let Some(old) = op.attribute(name).filter(|_| op.dialect_name() == "llvm") {
                edit.set_attribute(op, name, old.replace(&mut renew));
            }
        }
    }
}

/// A `noalias` parameter disappears with the call, so a scope takes over what it promised.
fn add_parameter_scopes<'ir>(code: &Copied<'ir>, accesses: &[Operation<'ir>]) {
    let (edit, context) = (code.edit, code.edit.context());
    let is_exclusive =
        |it: &Value<'ir>| code.callee.argument_attributes(it.index()).get("llvm.noalias").is_some();
    let parameters: Vec<_> = code.entry.arguments().iter().filter(is_exclusive).collect();
    if parameters.is_empty() {
        return;
    }
    let domain = AliasScopeDomainAttr::new(
        context,
        fresh_id(context),
        code.callee.symbol_name().map(StringAttr::as_str),
    );
    let declare = |&parameter: &Value<'ir>| {
        let scope = AliasScopeAttr::new(context, fresh_id(context), domain, None::<&str>);
        NoAliasScopeDeclOp::build(edit.before(*code.call)).scope(scope).finish();
        (parameter, Attribute::from(scope), escapes(parameter))
    };
    let scopes: Vec<_> = parameters.iter().map(declare).collect();
    for &op in accesses {
        let mut others = origins(addresses(op));
        let used: HashSet<_> = parameters.iter().filter(|it| others.remove(it)).collect();
        others
            .retain(|origin| origin.defined_by::<AnyOp<(ConstantOp, ZeroOp, UndefOp, PoisonOp)>>().is_none());
        let is_known = |&origin: &Value<'ir>| {
            code.entry.arguments().contains(origin)
                || origin.defined_by::<AnyOp<(AllocaOp, AddressOfOp)>>().is_some()
        };
        if !others.iter().all(is_known) {
            continue;
        }
        // A callee can also use a pointer that it has been given before, or that it finds in memory.
        let is_call = op.is::<CallOp>();
        let apart = scopes
            .iter()
            .filter(|(parameter, _, escapes)| !(used.contains(parameter) || is_call && *escapes));
        append(op, OTHER_SCOPES, apart.map(|it| it.1).collect(), edit);
        if others.is_empty() && !is_call {
            append(
                op,
                SCOPES,
                scopes.iter().filter(|it| used.contains(&it.0)).map(|it| it.1).collect(),
                edit,
            );
        }
    }
}

/// The pointers through which `op` may read or write.
fn addresses(op: Operation<'_>) -> Vec<Value<'_>> {
    let operands = op.all_operands();
    let accessed = match op.cast::<StoreOp>() {
        Some(_) => operands.slice(1..),
        None if op.is::<AnyOp<(AtomicRMWOp, AtomicCmpXchgOp)>>() => operands.slice(..1),
        None => operands,
    };
    let may_point = |value: &Value<'_>| !value.ty().element_or_self().is::<AnyOf<(IntegerType, AnyFloat)>>();
    accessed.iter().filter(may_point).collect()
}

/// The pointers that `pointer` is computed from in one step, if that is known.
fn sources(pointer: Value<'_>) -> Option<Vec<Value<'_>>> {
    if let Some(op) = pointer.defining_op() {
        let is_view = op.is::<AnyOp<(GEPOp, AddrSpaceCastOp, BitcastOp)>>();
        let range = if is_view { 0..1 } else { op.is::<SelectOp>().then_some(1..3)? };
        return Some(op.all_operands().slice(range).to_vec());
    }
    let (block, mut passed) =
        (pointer.parent_block().filter(|block| block.predecessors().next().is_some())?, Vec::new());
    for source in block.predecessors() {
        let branch = source.last_op()?.cast::<dyn Branch>()?;
        for (index, _) in source.successors().iter().enumerate().filter(|(_, successor)| *successor == block)
        {
            passed.push(branch.successor_operands(index).get(pointer.index())?);
        }
    }
    Some(passed)
}

fn origins(mut pointers: Vec<Value<'_>>) -> HashSet<Value<'_>> {
    let (mut seen, mut found) = (HashSet::default(), HashSet::default());
    while let Some(pointer) = pointers.pop() {
        if seen.insert(pointer) {
            match sources(pointer) {
                Some(earlier) => pointers.extend(earlier),
                None => found.extend([pointer]),
            }
        }
    }
    found
}

/// Whether `parameter`, or a pointer that is computed from it, is used as anything but the address of an access.
fn escapes(parameter: Value<'_>) -> bool {
    let (mut pending, mut seen) = (vec![parameter], HashSet::default());
    while let Some(pointer) = pending.pop() {
        for op in pointer.users() {
            let next = op.all_results().iter().chain(op.all_successors().iter().flat_map(Block::arguments));
            let derived: Vec<_> =
                next.filter(|&it| sources(it).is_some_and(|all| all.contains(&pointer))).collect();
            let is_address = || {
                let count = |values: Vec<_>| values.into_iter().filter(|&it| it == pointer).count();
                op.is::<Clause<Aliasing>>() && count(addresses(op)) == count(op.all_operands().to_vec())
            };
            if op.is::<dyn Call>() || derived.is_empty() && !is_address() {
                return true;
            }
            pending.extend(derived.into_iter().filter(|&it| seen.insert(it)));
        }
    }
    false
}
