//! The flags that the linker merges when it joins modules.

use std::fmt::Display;

use dialect_runtime::prelude::*;
use dialects::llvm::{
    ModFlagBehavior, ModuleFlagAttr, ModuleFlagCGProfileEntryAttr, ModuleFlagProfileSummaryAttr,
};

use super::{Metadata, string};
use crate::llvm_ir::Writer;
use crate::llvm_ir::text::{Piece, commas};

impl<'ir> Writer<'ir> {
    /// Adds a module flag, unless one has that key. `value` is such as `i32 1`.
    pub fn add_module_flag(&mut self, behavior: ModFlagBehavior, key: &str, value: impl Display) {
        if self.nodes.flag_keys.insert(key.into()) || behavior == ModFlagBehavior::Require {
            let node = self.tuple((
                format_args!("i32 {}, ", behavior.value()),
                string(key),
                format_args!(", {value}"),
            ));
            self.add_named_metadata("llvm.module.flags", node);
        }
    }

    pub(in crate::llvm_ir) fn write_module_flag(&mut self, flag: ModuleFlagAttr<'ir>) -> Result<()> {
        let value = flag.value();
        let text = if let Some(text) = value.cast::<StringAttr>() {
            string(text).into_string()
        } else if let Some(edges) = value.cast::<ArrayOf<ModuleFlagCGProfileEntryAttr>>() {
            let edges = edges.iter().map(|edge| self.call_edge(edge)).collect::<Result<Vec<_>>>()?;
            self.tuple(commas(edges)).into_string()
        } else if let Some(summary) = value.cast::<ModuleFlagProfileSummaryAttr>() {
            self.profile_summary(summary)?.into_string()
        } else {
            self.constant(value, I32)?.into_string()
        };
        self.add_module_flag(flag.behavior(), flag.key(), text);
        Ok(())
    }

    fn call_edge(&mut self, edge: ModuleFlagCGProfileEntryAttr<'ir>) -> Result<Metadata> {
        let mut end = |function: Option<SymbolRef<'ir>>| match function {
            Some(function) if self.module.lookup_symbol(function).is_some() => {
                self.symbol(function.root()).map(|name| ("ptr ", name))
            }
            _ => Ok(("null", "")),
        };
        let ends = [end(edge.from())?, end(edge.to())?];
        Ok(self.tuple((commas(ends), ", i64 ", edge.count())))
    }

    fn profile_summary(&mut self, summary: ModuleFlagProfileSummaryAttr<'ir>) -> Result<Metadata> {
        let count = |count: u64| Some(("i64 ", count).into_string());
        let ratio =
            summary.partial_profile_ratio().map(|ratio| FloatAttr::new(self.context, F64, ratio.to_f64()));
        let ratio = ratio.map(|ratio| self.constant(ratio, F64)).transpose()?;
        let details = summary.detailed_summary().iter();
        let details: Vec<_> = details
            .map(|it| self.tuple(("i64 ", it.cut_off(), ", i64 ", it.min_count(), ", i64 ", it.num_counts())))
            .collect();
        let entries = [
            ("ProfileFormat", Some(string(summary.format().as_str()).into_string())),
            ("TotalCount", count(summary.total_count())),
            ("MaxCount", count(summary.max_count())),
            ("MaxInternalCount", count(summary.max_internal_count())),
            ("MaxFunctionCount", count(summary.max_function_count())),
            ("NumCounts", count(summary.num_counts())),
            ("NumFunctions", count(summary.num_functions())),
            ("IsPartialProfile", summary.is_partial_profile().and_then(count)),
            ("PartialProfileRatio", ratio.map(Piece::into_string)),
            ("DetailedSummary", Some(self.tuple(commas(details)).into_string())),
        ];
        let entries: Vec<_> = entries
            .into_iter()
            .filter_map(|(key, value)| Some(self.tuple((string(key), ", ", value?))))
            .collect();
        Ok(self.tuple(commas(entries)))
    }
}
