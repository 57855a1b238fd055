//! Works out the least that a module asks of its target.

use std::collections::HashSet;
use std::fmt::Display;

use dialect_runtime::prelude::*;
use dialects::spirv::{
    self, Availability, Available, Capability, Extension, GlobalVariableOp, Instruction, TargetEnv,
    TargetEnvAttr, VerCapExtAttr, Version,
};

/// Gives each `spirv.module` the least version, capabilities and extensions that its ops and types need.
///
/// Where one of several would do, it takes the first that the module's `spirv.target_env` offers.
#[pass(name = "spirv-update-vce")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct UpdateVce {}

impl UpdateVce {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        for module in root.walk().of::<spirv::ModuleOp>() {
            edit.set_attribute(module, "vce_triple", least_triple(*module)?);
        }
        Ok(())
    }
}

fn least_triple(module: Operation<'_>) -> Result<VerCapExtAttr<'_>> {
    let Some(target) = TargetEnvAttr::around(module).map(TargetEnv::new) else {
        return Err(
            module.error("needs a `spirv.target_env` on it or around it, to choose capabilities from")
        );
    };
    let mut least =
        Least { target, version: Version::V1_0, capabilities: Vec::new(), extensions: Vec::new() };
    let mut seen = HashSet::new();
    for op in module.walk().post_order() {
        if let Some(instruction) = op.cast::<dyn Instruction>() {
            least.add(op, &instruction.availability())?;
        }
        for ty in types_of(op).filter(|&ty| seen.insert(ty)) {
            least.add(op, &Availability::of_type(ty, None))?;
        }
    }
    for capability in least.capabilities.clone() {
        capability.all_implied().into_iter().for_each(|implied| add_once(&mut least.capabilities, implied));
    }
    for capability in least.capabilities.clone() {
        let version = capability.availability().min_version;
        least.raise(module, version, format_args!("version {version} for `{capability}`"))?;
    }
    Ok(VerCapExtAttr::new(module.context(), least.version, least.capabilities, least.extensions))
}

fn types_of(op: Operation<'_>) -> impl Iterator<Item = Type<'_>> {
    let signature =
        op.cast::<dyn FunctionLike>().map(|function| [function.argument_types(), function.result_types()]);
    let lists = [op.all_operands().types(), op.all_results().types()]
        .into_iter()
        .chain(signature.into_iter().flatten());
    lists.flatten().chain(op.cast::<GlobalVariableOp>().map(GlobalVariableOp::ty))
}

/// What has been needed so far, in the order of first need.
struct Least {
    target: TargetEnv,
    version: Version,
    capabilities: Vec<Capability>,
    extensions: Vec<Extension>,
}

impl Least {
    fn add(&mut self, op: Operation<'_>, needs: &Availability) -> Result<()> {
        self.raise(op, needs.min_version, format_args!("version {}", needs.min_version))?;
        for choice in &needs.extensions {
            let extension = choose(op, "extension", choice, |each| self.target.has_extension(each))?;
            add_once(&mut self.extensions, extension);
        }
        for choice in &needs.capabilities {
            let capability = choose(op, "capability", choice, |each| self.target.has_capability(each))?;
            add_once(&mut self.capabilities, capability);
        }
        Ok(())
    }

    fn raise(&mut self, op: Operation<'_>, version: Version, need: impl Display) -> Result<()> {
        if version > self.target.version() {
            return Err(op.error(format!("needs {need}, but the target has {}", self.target.version())));
        }
        self.version = self.version.max(version);
        Ok(())
    }
}

fn choose<T: Copy + Display>(
    op: Operation<'_>,
    kind: &str,
    choice: &[T],
    has: impl Fn(T) -> bool,
) -> Result<T> {
    choice.iter().copied().find(|&each| has(each)).ok_or_else(|| {
        let names: Vec<_> = choice.iter().map(|each| format!("`{each}`")).collect();
        op.error(format!("needs the {kind} {}, which the target lacks", names.join(" or ")))
    })
}

fn add_once<T: PartialEq>(all: &mut Vec<T>, item: T) {
    if !all.contains(&item) {
        all.push(item);
    }
}
