//! Writes a whole file: the aliases, the ops and the resources.

use std::sync::atomic::Ordering::Relaxed;
use std::{fmt, io};

use super::aliased::{has_attribute, ops_needing_care};
use super::names::NameTable;
use super::sink::Sink;
use super::{OpPrinter, RegionStyle};
use crate::{Attribute, Diagnostic, Ir, Operation, Printer, Result, Type};

/// How [`Ir::write`] writes. By default: custom forms, with aliases and without locations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PrintOptions {
    pub(super) generic: bool,
    pub(super) debug_info: bool,
    local_scope: bool,
    pub(super) properties_as_attributes: bool,
    most_elements: Option<usize>,
}

impl PrintOptions {
    /// Says whether every op is written in the generic form.
    #[must_use]
    pub fn generic(self, generic: bool) -> Self {
        Self { generic, ..self }
    }

    /// Says whether locations are written.
    #[must_use]
    pub fn debug_info(self, debug_info: bool) -> Self {
        Self { debug_info, ..self }
    }

    /// Says whether aliases are left out, so that each op can be read alone.
    #[must_use]
    pub fn local_scope(self, local_scope: bool) -> Self {
        Self { local_scope, ..self }
    }

    /// Says whether the generic form has an op's own attributes in `{..}`, and not in `<{..}>`, as a dialect that
    /// MLIR loads from IRDL needs. Native properties stay in `<{..}>`.
    #[must_use]
    pub fn properties_as_attributes(self, properties_as_attributes: bool) -> Self {
        Self { properties_as_attributes, ..self }
    }

    /// Says above how many elements a constant that is no splat is written as `dense_resource<__elided__>`.
    /// Such text is for people, as it has lost the data.
    #[must_use]
    pub fn elide_elements_above(self, most_elements: Option<usize>) -> Self {
        Self { most_elements, ..self }
    }
}

impl Ir {
    /// Writes the IR as MLIR text. IR that does not verify is written in the generic form.
    ///
    /// Unlike `Display`, this keeps bytes that are not UTF-8 in unregistered types and attributes.
    ///
    /// # Errors
    /// Those of `out`. If parts that are shared and get no alias would make the text explode, nothing is written,
    /// and the error holds an [`Error`](crate::Error) that points at the op.
    pub fn write(&self, mut out: impl io::Write, options: PrintOptions) -> io::Result<()> {
        self.write_to(&mut out, options)
    }

    fn write_to(&self, out: &mut dyn io::Write, options: PrintOptions) -> io::Result<()> {
        self.root().write_file(out, options, |warnings| self.store.report(warnings))
    }
}

impl Operation<'_> {
    /// The op for a log, with no last line break of its own. Only the root gets aliases.
    pub(crate) fn text(self, options: PrintOptions) -> Vec<u8> {
        let mut text = Vec::new();
        if self.parent_block().is_none() && self.write_file(&mut text, options, drop).is_ok() {
            text.pop_if(|_| options.local_scope);
            return text;
        }
        self.text_without_aliases(options)
    }

    fn text_without_aliases(self, options: PrintOptions) -> Vec<u8> {
        let outward = || std::iter::once(self).chain(self.ancestors());
        let is_closed = |op: &Self| op.is_isolated() && (*op != self || op.all_operands().is_empty());
        let scope = outward().find(is_closed).or_else(|| outward().last()).unwrap_or(self);
        let options = options.generic(options.generic || !is_safe_for_custom_form(self));
        let names = NameTable::new(scope, options.generic);
        let mut printer = OpPrinter::new(Printer::new(self.context()), options, Some(&names), self);
        printer.state.most_elements = options.most_elements;
        printer.operation(self);
        printer.inner.out
    }

    fn write_file(
        self,
        out: &mut dyn io::Write,
        options: PrintOptions,
        report: impl FnOnce(Vec<Diagnostic>),
    ) -> io::Result<()> {
        let root = self;
        let options = options.generic(options.generic || !is_safe_for_custom_form(root));
        let (name, choose) = (|| NameTable::new(root, options.generic), || with_aliases(root, options));
        let uses_threads = self.store.is_worth_threads();
        let (names, inner) = if uses_threads { rayon::join(name, choose) } else { (name(), choose()) };

        let mut printer = OpPrinter::new(inner.map_err(io::Error::other)?, options, Some(&names), root);
        printer.sink = Some(Sink::new(out));
        printer.uses_threads = uses_threads;
        printer.leading_definitions();
        printer.state.written = Some(Box::default());
        printer.operation(root);
        printer.state.written = None;
        printer.newline();
        for position in printer.deferred_definitions() {
            printer.alias_definition(position);
            printer.flush_if_full();
        }
        printer.file_metadata(&self.store.resources);
        printer.flush();
        report(printer.warnings);
        printer.sink.map_or(Ok(()), |sink| sink.outcome)
    }
}

/// A printer that has chosen the aliases for all of `root`.
fn with_aliases(root: Operation<'_>, options: PrintOptions) -> Result<Printer<'_>> {
    let mut printer = OpPrinter::new(Printer::new(root.context()), options, None, root);
    if !options.debug_info {
        printer.needs_care = ops_needing_care(root.store);
    }
    printer.state.is_measured = true;
    printer.state.most_elements = options.most_elements;
    printer.start_collecting_aliases(!options.local_scope);
    printer.collect_aliases(root);
    let needs_care = std::mem::take(&mut printer.needs_care);
    printer
        .finish_collecting_aliases(|printer| printer.check_length(root, &needs_care, options.debug_info))?;
    Ok(printer.inner)
}

/// A custom printer may rely on its op's verifier.
fn is_safe_for_custom_form(op: Operation<'_>) -> bool {
    op.store.verified.load(Relaxed) || op.store.lane().verifying.load(Relaxed) == 0 && op.verify_op().is_ok()
}

impl fmt::Display for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        match self.write_to(&mut text, PrintOptions::default().generic(f.alternate())) {
            Ok(()) => f.write_str(&String::from_utf8_lossy(&text)),
            // It is too long to be written in full, and an op's `Display` abridges.
            Err(_) => fmt::Display::fmt(&self.root(), f),
        }
    }
}

impl fmt::Debug for Ir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The op without aliases, with the names that its values have in the nearest isolated op. `{:#}` is the generic form.
impl fmt::Display for Operation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text_without_aliases(PrintOptions::default().generic(f.alternate()));
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl<'c> OpPrinter<'c> {
    /// Shows the alias collector all that `op` would write, in the order in which MLIR meets it.
    #[inline]
    pub(super) fn collect_aliases(&mut self, op: Operation<'c>) {
        if self.needs_care.get(op.id().0 as usize) != Some(&false) {
            self.collect_own_aliases(op);
        }
    }

    fn collect_own_aliases(&mut self, op: Operation<'c>) {
        if self.options.debug_info {
            self.deferred_location(op.loc().to_attribute());
        }
        let is_custom =
            !self.options.generic && op.readable_info().is_some_and(|info| info.def.format.is_some());
        let types = || op.all_operands().types().iter().chain(op.all_results().types()).map(Attribute::from);
        let arguments =
            || op.all_regions().iter().flat_map(|region| region.arguments().types()).map(Type::id);
        let is_news = |id| self.is_news_to_collector(id);
        let has_any = op.operand_type_ids().any(is_news)
            || op.result_type_ids().any(is_news)
            || has_attribute(op, is_news);

        let has_inner_locations = self.options.debug_info && !op.all_regions().is_empty();
        if is_custom && (has_any || has_inner_locations || arguments().any(is_news)) {
            self.op_body(op);
        } else {
            let style = if is_custom { RegionStyle::Short } else { RegionStyle::Generic };
            // These regions say nothing of the form of the op around this one.
            let needs_generic_form = self.current.needs_generic_form;
            op.all_regions().iter().for_each(|region| self.write_region(region, style));
            self.current.needs_generic_form = needs_generic_form;
            if has_any {
                types().for_each(|ty| self.attribute(ty));
                self.collect_attributes(op);
            }
        }
        self.out.clear();
    }

    fn collect_attributes(&mut self, op: Operation<'c>) {
        let inherent = op.inherent_attributes().filter(|_| op.is_registered());
        let mut all: smallvec::SmallVec<[_; 4]> =
            inherent.chain(op.discardable_attributes().iter()).collect();
        all.sort_by_key(|(name, _)| name.as_bytes());
        all.into_iter().for_each(|(_, value)| self.attribute(value));
    }
}
