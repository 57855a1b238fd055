//! Writes constants of shaped types.

use smallvec::SmallVec;

use crate::builtin::elements::{ElementLayout, count_of};
use crate::builtin::{DenseElementsAttr, DenseStringsAttr, ElementsAttr, SparseElementsAttr};
use crate::context::Kind;
use crate::{Attribute, Printer};

/// More numbers than this are written as one hexadecimal string.
const LISTED_ELEMENTS: usize = 100;

fn is_one_value(dense: ElementsAttr<'_>) -> bool {
    dense.cast::<DenseElementsAttr>().is_some_and(DenseElementsAttr::is_splat)
        || dense.cast::<DenseStringsAttr>().is_some_and(|dense| dense.strings().len() == 1)
}

impl<'c> Printer<'c> {
    /// Writes dense, sparse or resource elements, without their type.
    pub(crate) fn elements_attr(&mut self, elements: Attribute<'c>) {
        match elements.kind() {
            _ if self.elides(elements) => self.bytes(b"dense_resource<__elided__"),
            Kind::DenseResource => {
                self.state.used_resources.push(elements.id);
                self.bytes(b"dense_resource<");
                self.keyword_or_string(elements.node().bytes());
            }
            Kind::SparseElements => {
                self.bytes(b"sparse<");
                self.sparse_body(SparseElementsAttr(elements));
            }
            _ => {
                self.bytes(b"dense<");
                self.dense_body(ElementsAttr(elements));
            }
        }
        self.out.push(b'>');
    }

    fn elides(&self, elements: Attribute<'c>) -> bool {
        let Some(most) = self.state.most_elements else { return false };
        match elements.kind() {
            Kind::DenseResource => false,
            Kind::SparseElements => {
                let sparse = SparseElementsAttr(elements);
                self.elides(sparse.indices().into()) || self.elides(sparse.values().into())
            }
            _ => {
                let dense = ElementsAttr(elements);
                !is_one_value(dense) && count_of(dense.ty().shape().unwrap_or_default()) > most
            }
        }
    }

    fn sparse_body(&mut self, sparse: SparseElementsAttr<'c>) {
        let (indices, values) = (sparse.indices(), sparse.values());
        let shape = indices.ty().shape().unwrap_or_default();
        let rows = shape.first().copied().unwrap_or(0);
        if rows == 0 {
            return;
        }
        let stored = indices.as_slice::<i64>().unwrap_or_default();
        match stored {
            _ if indices.is_empty() => self.shaped(&[rows], 0..rows, |printer, _| printer.bytes(b"[]")),
            // A lone index reads back as one row, which is too few for several values.
            &[index] if is_one_value(values) => self.number(index),
            _ => self.shaped(shape, stored.iter().cycle(), |printer, &index| printer.number(index)),
        }
        self.bytes(b", ");
        self.dense_body(values);
    }

    fn dense_body(&mut self, dense: ElementsAttr<'c>) {
        let shape = dense.ty().shape().unwrap_or_default();
        let Some(layout) = ElementLayout::of(dense.ty().element_type()) else {
            let strings = DenseStringsAttr(dense.0).strings();
            let shape = if strings.len() == 1 { &[] } else { shape };
            return self.shaped(shape, strings, |printer, string| printer.string(string));
        };
        let data = dense.node().bytes();
        let elements = data.chunks_exact(layout.size());
        match elements.len() {
            1 => self.element(layout, data),
            ..=LISTED_ELEMENTS if layout.parts == 1 => {
                self.shaped(shape, elements, |printer, bytes| printer.scalar(layout.scalar, bytes))
            }
            ..=LISTED_ELEMENTS => {
                self.shaped(shape, elements, |printer, bytes| printer.element(layout, bytes))
            }
            _ => self.hex_string(&crate::builtin::DenseElementsAttr(dense.0).packed()),
        }
    }

    #[inline]
    fn element(&mut self, layout: ElementLayout<'c>, bytes: &[u8]) {
        if layout.parts == 1 {
            return self.scalar(layout.scalar, bytes);
        }
        let (real, imaginary) = bytes.split_at(layout.scalar.size());
        self.out.push(b'(');
        self.scalar(layout.scalar, real);
        self.out.push(b',');
        self.scalar(layout.scalar, imaginary);
        self.out.push(b')');
    }

    /// Writes items in lists nested as `shape` says, or nothing if that has no element.
    #[inline]
    fn shaped<T>(
        &mut self,
        shape: &[i64],
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) {
        let mut place = SmallVec::<[i64; 8]>::from_elem(0, shape.len());
        let mut closed = shape.len();
        for (index, each) in items.into_iter().take(count_of(shape)).enumerate() {
            if index > 0 {
                self.bytes(b", ");
            }
            (0..closed).for_each(|_| self.out.push(b'['));
            item(self, each);
            closed = 0;
            for (at, &size) in place.iter_mut().zip(shape).rev() {
                *at += 1;
                if *at < size {
                    break;
                }
                *at = 0;
                closed += 1;
                self.out.push(b']');
            }
        }
    }
}
