//! Says why an op cannot keep its custom form.

use dialect_model::table::Subject;

use super::OpPrinter;
use super::format::is_present;
use crate::Operation;
use crate::definition::OpCustom;
use crate::op::OpInfo;

impl<'c> OpPrinter<'c> {
    /// As [`fall_back`](Self::fall_back), with the name in MLIR of the field or attribute that is at fault.
    ///
    /// After a plain `fall_back`, the warning names all the fields of the directive.
    pub fn fall_back_for(&mut self, field: &'static str) {
        self.fall_back();
        self.culprits.push((self.current.op.id(), field));
    }

    /// Runs a custom directive of `op`.
    #[inline]
    pub(super) fn directive(&mut self, op: Operation<'c>, info: &OpInfo, custom: &OpCustom) {
        let had_fallen_back = self.current.needs_generic_form;
        (custom.print)(self, op, custom.base);
        self.current.directive_end = self.position();
        if self.current.needs_generic_form && !had_fallen_back {
            self.blame_directive(op, info, custom);
        }
    }

    #[cold]
    fn blame_directive(&mut self, op: Operation<'c>, info: &OpInfo, custom: &OpCustom) {
        if self.culprits.last().is_some_and(|&(id, _)| id == op.id()) {
            return;
        }
        let all = custom.binds.iter().map(|field| field.saturating_add(custom.base));
        let mut fields: Vec<_> = all.filter(|&field| usize::from(field) < info.places.len()).collect();
        let holds_any = |&field: &u16| is_present(op, info, Subject::Field(field));
        if fields.iter().any(holds_any) {
            fields.retain(holds_any);
        }
        fields.into_iter().for_each(|field| self.fall_back_for(info.def.fields[usize::from(field)].name));
    }

    /// What follows "as" in the warning for `op`.
    pub(super) fn reason_to_fall_back(&mut self, op: Operation<'c>) -> String {
        let mut names = Vec::new();
        for (_, field) in self.culprits.extract_if(.., |&mut (id, _)| id == op.id()) {
            let name = format!("`{field}`");
            names.extend((!names.contains(&name)).then_some(name));
        }
        match names.split_last() {
            None => "its own would not read back".to_owned(),
            Some((only, [])) => format!("{only} would not read back from its own"),
            Some((last, earlier)) => {
                format!("{} or {last} would not read back from its own", earlier.join(", "))
            }
        }
    }
}
