use dialect_runtime::prelude::*;

use crate::enums::{Access, Level, Math, Mode};

#[interface(attr, verify = check_ranked)]
pub trait Ranked {
    fn rank(&self, offset: u64) -> u64;
    fn label<'a>(&self, labels: &[&'a str]) -> Option<&'a str> {
        labels.get(self.rank(0) as usize).copied()
    }
    fn rank_as<T: From<u64>>(&self) -> T
    where
        Self: Sized,
    {
        self.rank(0).into()
    }
}

fn check_ranked(ranked: Dyn<dyn Ranked>) -> Result<()> {
    if ranked.rank(0) < 10 { Ok(()) } else { Err(Error::new("the rank is too high")) }
}

#[interface(attr)]
pub trait Reversible: Ranked {
    fn reversed(&self) -> Mode;
}

#[interface(ty)]
pub trait Container<'c> {
    fn element(&self) -> Type<'c>;
    fn holds_itself(&self) -> bool {
        self.element() == **self
    }
}

#[interface]
pub trait Source<'ir> {
    fn value(&self) -> Value<'ir>;
}

impl Ranked for Mode {
    fn rank(&self, offset: u64) -> u64 {
        self.value() + offset
    }
}

impl Reversible for Mode {
    fn reversed(&self) -> Mode {
        if *self == Mode::Up { Mode::Down } else { Mode::Up }
    }
}

#[constraint(expected = "a rank above 1")]
fn HighRank(ranked: Dyn<dyn Ranked>) -> bool {
    ranked.rank(0) > 1
}

trait Budget: Sync {
    fn limit(&self) -> u32;
}

struct Fixed(u32);

impl Budget for Fixed {
    fn limit(&self) -> u32 {
        self.0
    }
}

dialect! {
    static DEMO = "demo" {
        attrs: [Mode, Math],
        enums: [Level, Access],
        depends: [RANKS],
        interfaces: [Budget = Fixed(7)],
    }

    static RANKS = "ranks" { attach: [Ranked for Mode, Reversible for Mode], depends: [DEMO] }
}

#[test]
fn an_attached_interface_is_found_while_its_dialect_is_loaded() {
    let context = Context::new([&DEMO]);
    let up = IntoAttr::<Mode>::into_attr(Mode::Up, &context);
    let ranked = up.cast::<dyn Ranked>().unwrap();
    assert_eq!((ranked.rank(1), ranked.label(&["a", "b", "c"]), ranked.rank_as::<u128>()), (3, Some("c"), 2));
    assert!(up.is::<HighRank>() && !up.is::<dyn Container>());
    assert!(!IntoAttr::<Math>::into_attr(Math::Fast, &context).is::<dyn Ranked>());

    let bare = Context::new([]);
    assert!(!IntoAttr::<Mode>::into_attr(Mode::Up, &bare).is::<dyn Ranked>());
}

#[test]
fn an_interface_has_the_methods_of_its_supertraits() {
    let context = Context::new([&DEMO]);
    let up = IntoAttr::<Mode>::into_attr(Mode::Up, &context).cast::<dyn Reversible>().unwrap();
    assert_eq!((up.reversed(), up.rank(0)), (Mode::Down, 2));
}

#[test]
fn a_dialect_has_interfaces_of_its_own() {
    assert_eq!(DEMO.interface::<dyn Budget>().map(Budget::limit), Some(7));
    assert!(RANKS.interface::<dyn Budget>().is_none());
}
