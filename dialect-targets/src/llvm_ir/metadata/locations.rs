//! The source line and the scope of each instruction.

use dialect_runtime::prelude::*;
use dialects::llvm::{DILexicalBlockAttr, DILexicalBlockFileAttr, DISubprogramAttr, FuncOp};
use foldhash::{HashMap, HashSet};

use super::Metadata;
use super::debug_info::column;
use crate::llvm_ir::{Writer, recurse};

/// A subprogram, or a block in one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::llvm_ir) struct Scope {
    pub node: Metadata,
    pub subprogram: Metadata,
}

/// What the instructions of a function take from where they stand.
#[derive(Default)]
pub(in crate::llvm_ir) struct Place {
    /// The function's subprogram.
    pub scope: Option<Scope>,
    /// In a function that was cut out of another, the place in it at which that one counts as inlined.
    pub inlined_at: Option<Metadata>,
    /// The location of the op that is being written.
    pub current: Option<Metadata>,
    /// Whether ops take `current` for their own location, since they are copied from elsewhere.
    pub is_fixed: bool,
}

/// A `!DILocation`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point {
    line: u32,
    column: u32,
    scope: Metadata,
    subprogram: Metadata,
    inlined_at: Option<Metadata>,
}

type Query<'ir> = (LocationAttr<'ir>, Option<Scope>, Option<Metadata>);

#[derive(Default)]
pub(super) struct Locations<'ir> {
    /// Whether any function has a subprogram. Otherwise no location is looked at.
    are_wanted: bool,
    known: HashMap<Query<'ir>, Option<Metadata>>,
    nodes: HashMap<Point, Metadata>,
    points: HashMap<Metadata, Point>,
    scopes: HashMap<Attribute<'ir>, Option<Scope>>,
}

/// The first subprogram that is fused with `location`, or with a part of it.
fn subprogram_in(location: LocationAttr<'_>) -> Option<DISubprogramAttr<'_>> {
    let (mut pending, mut seen) = (vec![location], HashSet::default());
    while let Some(location) = pending.pop() {
        match location.kind() {
            LocationKind::File { .. } | LocationKind::Unknown => {}
            _ if !seen.insert(location) => {}
            LocationKind::Fused { parts, metadata } => {
                match metadata.and_then(Attribute::cast::<DISubprogramAttr>) {
                    None => pending.extend(parts.iter().rev()),
                    found => return found,
                }
            }
            LocationKind::Name { inner, .. } => pending.push(inner),
            LocationKind::CallSite { callee, caller } => pending.extend([caller, callee]),
            _ => {}
        }
    }
    None
}

impl<'ir> Writer<'ir> {
    pub(in crate::llvm_ir) fn find_debug_info(&mut self, module: Block<'ir>) {
        let has_subprogram =
            |op: Operation<'ir>| op.is::<FuncOp>() && subprogram_in(op.loc().into()).is_some();
        self.debug.locations.are_wanted = module.ops().any(has_subprogram);
    }

    pub(in crate::llvm_ir) fn subprogram_of(&mut self, function: FuncOp<'ir>) -> Result<Option<Scope>> {
        let found = self.debug.locations.are_wanted.then(|| subprogram_in(function.loc().into())).flatten();
        found.map_or(Ok(None), |subprogram| self.local_scope(subprogram.into()))
    }

    fn local_scope(&mut self, attribute: Attribute<'ir>) -> Result<Option<Scope>> {
        if let Some(&known) = self.debug.locations.scopes.get(&attribute) {
            return Ok(known);
        }
        let outer = (attribute.cast::<DILexicalBlockAttr>().map(DILexicalBlockAttr::scope))
            .or_else(|| attribute.cast::<DILexicalBlockFileAttr>().map(DILexicalBlockFileAttr::scope));
        if outer.is_none() && !attribute.is::<DISubprogramAttr>() {
            return Ok(None);
        }
        let node = self.debug_node(attribute)?;
        let outer = outer.map(|outer| recurse(|| self.local_scope(outer))).transpose()?.flatten();
        let scope = Some(Scope { node, subprogram: outer.map_or(node, |outer| outer.subprogram) });
        self.debug.locations.scopes.insert(attribute, scope);
        Ok(scope)
    }

    /// Gives the instructions that follow this location.
    #[inline]
    pub(in crate::llvm_ir) fn locate(&mut self, location: Location<'ir>) -> Result<()> {
        self.body.place.current = self.debug_location(location)?;
        if let Some(node) = self.body.place.current {
            self.attach("dbg", node);
        }
        Ok(())
    }

    #[inline]
    pub(in crate::llvm_ir) fn debug_location(&mut self, location: Location<'ir>) -> Result<Option<Metadata>> {
        let place = &self.body.place;
        if !self.debug.locations.are_wanted || !self.body.is_function {
            Ok(None)
        } else if place.is_fixed {
            Ok(place.current)
        } else if place.inlined_at.is_some() && place.scope.is_none() {
            Ok(None)
        } else {
            self.location((location.into(), place.scope, place.inlined_at))
        }
    }

    /// A location that names its own scope.
    pub(in crate::llvm_ir) fn scoped_location(
        &mut self,
        location: LocationAttr<'ir>,
    ) -> Result<Option<Metadata>> {
        self.location((location, None, self.body.place.inlined_at))
    }

    fn location(&mut self, query: Query<'ir>) -> Result<Option<Metadata>> {
        let (location, scope, inlined_at) = query;
        if let LocationKind::File { start: (line, start), .. } = location.kind() {
            let point = |scope: Scope| Point {
                line,
                column: column(start),
                scope: scope.node,
                subprogram: scope.subprogram,
                inlined_at,
            };
            return Ok(scope.map(|scope| self.point(point(scope))));
        }
        if let Some(&known) = self.debug.locations.known.get(&query) {
            return Ok(known);
        }
        let found = recurse(|| self.compound_location(query))?;
        self.debug.locations.known.insert(query, found);
        Ok(found)
    }

    fn compound_location(&mut self, (location, scope, inlined_at): Query<'ir>) -> Result<Option<Metadata>> {
        Ok(match location.kind() {
            LocationKind::Name { inner, .. } => self.location((inner, scope, inlined_at))?,
            LocationKind::CallSite { callee, caller } => {
                match self.location((caller, scope, inlined_at))?.or(inlined_at) {
                    None => None,
                    call => self.location((callee, None, call))?.or(call),
                }
            }
            LocationKind::Fused { parts, metadata } => {
                let own = metadata.map(|metadata| self.local_scope(metadata)).transpose()?.flatten();
                let mut merged = None;
                for (index, part) in parts.iter().enumerate() {
                    let next = self.location((part, own.or(scope), inlined_at))?;
                    merged = if index == 0 { next } else { merged.zip(next).map(|(a, b)| self.merge(a, b)) };
                }
                merged
            }
            _ => None,
        })
    }

    fn point(&mut self, point: Point) -> Metadata {
        if let Some(&known) = self.debug.locations.nodes.get(&point) {
            return known;
        }
        let inlined_at = point.inlined_at.map(|call| (", inlinedAt: ", call));
        let text = self.keep((
            "!DILocation(line: ",
            point.line,
            ", column: ",
            point.column,
            ", scope: ",
            point.scope,
            inlined_at,
            ")",
        ));
        let node = self.nodes.add(text);
        self.debug.locations.nodes.insert(point, node);
        self.debug.locations.points.insert(node, point);
        node
    }

    /// The calls that lead to a location, and that location, from the outside in.
    fn calls(&self, location: Metadata) -> Vec<Point> {
        let find = |node| self.debug.locations.points.get(&node).copied();
        let mut calls: Vec<_> =
            std::iter::successors(find(location), |point| find(point.inlined_at?)).collect();
        calls.reverse();
        calls
    }

    /// The most exact location that is true of both.
    fn merge(&mut self, first: Metadata, second: Metadata) -> Metadata {
        let (calls, mut merged) = (self.calls(first), None);
        for (a, b) in calls.iter().zip(self.calls(second)).take_while(|(a, b)| a.subprogram == b.subprogram) {
            let around: HashSet<_> = self.scopes_around(a.scope).collect();
            let scope =
                self.scopes_around(b.scope).find(|scope| around.contains(scope)).unwrap_or(a.subprogram);
            let line = if a.line == b.line { a.line } else { 0 };
            let column = if (a.line, a.column) == (b.line, b.column) { a.column } else { 0 };
            merged =
                Some(self.point(Point { line, column, scope, subprogram: a.subprogram, inlined_at: merged }));
        }
        let nowhere = calls.first().map(|&outermost| Point { line: 0, column: 0, ..outermost });
        merged.or_else(|| Some(self.point(nowhere?))).unwrap_or(first)
    }

    /// Line 0 of `subprogram`, which stands for code that has no line.
    pub(in crate::llvm_ir) fn no_line(
        &mut self,
        subprogram: Metadata,
        inlined_at: Option<Metadata>,
    ) -> Metadata {
        self.point(Point { line: 0, column: 0, scope: subprogram, subprogram, inlined_at })
    }

    /// Gives line 0 to an op with no location. LLVM drops all debug information if a call that it might inline has none.
    pub(in crate::llvm_ir) fn locate_if_unplaced(&mut self) {
        if let Place { current: None, scope: Some(scope), inlined_at, .. } = self.body.place {
            let location = self.no_line(scope.subprogram, inlined_at);
            self.body.place.current = Some(location);
            self.attach("dbg", location);
        }
    }

    /// Gives a location to a call of a function that has a body and debug information.
    pub(in crate::llvm_ir) fn locate_call(&mut self, callee: Option<SymbolRef<'ir>>) {
        let is_unplaced = self.body.place.current.is_none() && self.body.place.scope.is_some();
        let callee = callee
            .filter(|_| is_unplaced)
            .and_then(|callee| self.module.lookup_symbol(callee)?.cast::<FuncOp>());
        if callee
            .is_some_and(|callee| !callee.body().is_empty() && subprogram_in(callee.loc().into()).is_some())
        {
            self.locate_if_unplaced();
        }
    }

    /// The subprogram of a function that is cut out of the current one, if that has one.
    #[cfg(feature = "omp")]
    pub(in crate::llvm_ir) fn artificial_subprogram(
        &mut self,
        name: StringAttr<'ir>,
    ) -> Result<Option<Metadata>> {
        let around = self.op.enclosing::<FuncOp>().filter(|_| self.body.place.scope.is_some());
        let unit = around.and_then(|function| subprogram_in(function.loc().into())?.compile_unit());
        let Some(unit) = unit else { return Ok(None) };
        let (file, unit, ty) = (
            self.debug_node(unit.file())?,
            self.debug_node(unit)?,
            self.node("!DISubroutineType(types: !{})"),
        );
        let name = crate::llvm_ir::text::Quoted(name);
        let flags = ", flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: ";
        Ok(Some(self.distinct((
            "!DISubprogram(name: ",
            name,
            ", scope: ",
            file,
            ", file: ",
            file,
            ", type: ",
            ty,
            flags,
            unit,
            ")",
        ))))
    }
}
