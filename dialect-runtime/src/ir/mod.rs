//! The IR. These outlines give way to the arenas.
#![allow(missing_docs)]
use crate::list::{Item, Source};
use crate::{Type, Values};
pub struct Store;
macro_rules! outline { ($($name:ident)*) => { $(#[derive(Clone, Copy)] pub struct $name<'ir>(&'ir Store);)* }; }
outline!(Operation Value AttrSite Editor Folded InsertPoint Names OpParser OpPrinter);
pub enum Rewrite {}
impl<'ir> Value<'ir> {
    pub fn ty(self) -> Type<'ir> {
        unreachable!()
    }
}
impl<'ir> Item<'ir> for Value<'ir> {
    fn at(_: Source<'ir>, _: u32) -> Self {
        unreachable!()
    }
}
impl<'ir> Item<'ir> for Values<'ir> {
    fn at(_: Source<'ir>, _: u32) -> Self {
        unreachable!()
    }
}
pub trait Op {
    type View<'ir>: Copy;
    const DEF: &'static crate::__private::OpDef;
    fn wrap(op: Operation<'_>) -> Self::View<'_>;
}
