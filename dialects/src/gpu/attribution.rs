//! Attributions: buffers that exist while a kernel runs, written `workgroup(%a : memref<..>) private(..)`.
//!
//! They are the last arguments of the kernel's entry block. A discardable attribute counts those of
//! the workgroup.

use dialect_runtime::prelude::*;

use super::AddressSpace;

pub(super) const WORKGROUP_COUNT: &str = "workgroup_attributions";

/// The attributes of each buffer of one kind.
pub(super) type Dictionaries<'c> = Option<List<'c, DictionaryAttr<'c>>>;

pub(super) struct Attributions<'ir> {
    pub(super) workgroup: Values<'ir>,
    pub(super) private: Values<'ir>,
    /// What the op's attribute says.
    claimed: Option<Attribute<'ir>>,
}

impl<'ir> Attributions<'ir> {
    /// Those of `kernel`, whose entry block has `leading` other arguments.
    pub(super) fn of(kernel: Operation<'ir>, leading: usize) -> Self {
        let all = kernel.all_regions().first().map(Region::arguments).unwrap_or_default().slice(leading..);
        let claimed = kernel.attribute(WORKGROUP_COUNT);
        let count = to_count(claimed);
        Self { workgroup: all.slice(..count), private: all.slice(count..), claimed }
    }

    pub(super) fn verify(&self) -> Result<()> {
        let (expected, found) = (to_count(self.claimed), self.workgroup.len());
        ensure!(
            found == expected,
            "expected {expected} workgroup buffer(s) in the entry block, found {found}"
        );
        for (buffers, space) in
            [(self.workgroup, AddressSpace::Workgroup), (self.private, AddressSpace::Private)]
        {
            for ty in buffers.types() {
                // A lowering may already have replaced the space with a target's number.
                ensure!(
                    ty.is::<MemRefType>() && AddressSpace::of(ty).is_none_or(|found| found == space),
                    "expected a ranked memref in {space} memory for an attribution, found `{ty}`"
                );
            }
        }
        Ok(())
    }

    /// Writes both lists, each after a space.
    pub(super) fn print(&self, p: &mut OpPrinter<'ir>, attributes: [Dictionaries<'ir>; 2]) {
        // Reading the lists always sets the count.
        if self.claimed != Some(count_attribute(p.context(), self.workgroup.len())) {
            p.fall_back_for("workgroup_attributions");
        }
        print_list(p, "workgroup", self.workgroup, attributes[0]);
        print_list(p, "private", self.private, attributes[1]);
    }
}

fn to_count(claimed: Option<Attribute<'_>>) -> usize {
    let count = claimed.and_then(Attribute::cast::<IntegerAttr>).map_or(Some(0), IntegerAttr::to_u64);
    count.and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX)
}

pub(super) fn count_attribute(context: &Context, count: usize) -> Attribute<'_> {
    IntegerAttr::new(context, I64, count as i64).into()
}

/// Reads `keyword(%a : type {..}, ..)` if it is next, and binds the names. It gives the attributes of each.
pub(super) fn parse_list<'c>(p: &mut OpParser<'c>, keyword: &str) -> Result<Vec<DictionaryAttr<'c>>> {
    if !p.eat(keyword) {
        return Ok(Vec::new());
    }
    p.list("(", ")", |p| {
        let (argument, ty, attributes) = p.argument_with_attributes()?;
        p.bind(argument, ty);
        Ok(attributes)
    })
}

fn print_list<'c>(p: &mut OpPrinter<'c>, keyword: &str, buffers: Values<'c>, attributes: Dictionaries<'c>) {
    if attributes.is_some_and(|all| all.len() != buffers.len() && !all.iter().all(DictionaryAttr::is_empty)) {
        p.fall_back();
    }
    if buffers.is_empty() {
        return;
    }
    write!(p, " {keyword}(");
    p.separated(buffers.iter().enumerate(), |p, (index, buffer)| {
        p.argument(buffer);
        p.text(" : ");
        p.ty(buffer.ty());
        if let Some(own) = attributes.and_then(|all| all.get(index)).filter(|own| !own.is_empty()) {
            p.text(" ");
            p.attribute(own);
        }
    });
    p.text(")");
}

/// Reads a dictionary with `read`, and adds the attributes that the op's other syntax stood for.
pub(super) fn parse_dictionary<'c>(
    p: &mut OpParser<'c>,
    read: impl FnOnce(&mut OpParser<'c>) -> Result<DictionaryAttr<'c>>,
    implied: &[(&str, Attribute<'c>)],
) -> Result<DictionaryAttr<'c>> {
    let written = read(p)?;
    if let Some((name, _)) = implied.iter().find(|(name, _)| written.get(name).is_some()) {
        return Err(
            p.error_at(p.op_mark(), format!("`{name}` is given twice: by the syntax and as an attribute"))
        );
    }
    let written = written.iter().map(|(name, value)| (name.as_bytes(), value));
    let implied = implied.iter().map(|&(name, value)| (name.as_bytes(), value));
    Ok(DictionaryAttr::new(p.context(), written.chain(implied)))
}
