use dialect_runtime::prelude::*;
use dialect_runtime::strum::{IntoEnumIterator, VariantArray, VariantNames};

#[enum_attr(dialect = "demo", mnemonic = "mode")]
pub enum Mode {
    Xor = 0,
    Up = 2,
    Down = 1,
    #[name = "2d"]
    Plane = 1 << 40,
    ShiftLeft,
}

#[enum_attr(int = i8, rename_all = "UPPERCASE")]
#[derive(Debug, Default, Clone)]
pub enum Level {
    Low,
    #[default]
    High = 255,
}

#[bit_enum_attr(dialect = "demo", mnemonic = "math", format = "< $value >", separator = ", ", groups_first)]
pub enum Math {
    None,
    Nnan,
    Ninf,
    Nsz,
    Finite = Nnan | Ninf,
    Fast = Self::Finite | Self::Nsz,
}

#[bit_enum_attr(int = i32)]
pub enum Access {
    Read,
    Write,
    Both = 3,
}

#[test]
fn cases_are_found_by_value_and_by_spelling() {
    assert_eq!(Mode::ALL, [Mode::Xor, Mode::Up, Mode::Down, Mode::Plane, Mode::ShiftLeft]);
    assert_eq!(<Mode as VariantNames>::VARIANTS, ["xor", "up", "down", "2d", "shift_left"]);
    assert!(Mode::iter().eq(<Mode as VariantArray>::VARIANTS.iter().copied()));
    for &mode in Mode::ALL {
        assert_eq!(Mode::from_value(mode.value()), Some(mode));
        assert_eq!(mode.as_str().parse::<Mode>().unwrap(), mode);
    }
    assert_eq!(Mode::ShiftLeft.value(), (1 << 40) + 1);
    assert_eq!(Mode::from_value(3), None);
    assert_eq!(format!("{:>6} {:?}", Mode::Down, Mode::ShiftLeft), "  down ShiftLeft");
    assert_eq!(Level::default().as_str(), "HIGH");
}

#[test]
fn a_wrong_case_lists_the_right_ones() {
    assert_eq!(
        "dwon".parse::<Mode>().unwrap_err().message(),
        "expected a case of `Mode` (`xor`, `up`, `down`, `2d`, `shift_left`), found `dwon`; did you mean `down`?"
    );
    assert_eq!(
        "Write|exec".parse::<Access>().unwrap_err().message(),
        "expected a flag of `Access` (`read`, `write`, `both`), found `Write`; did you mean `write`?"
    );
}

#[test]
fn flags_form_sets() {
    let mut set = Math::default();
    assert!(set.is_empty() && set == Math::None);
    set |= Math::Nnan | Math::Nsz;
    assert_eq!(set.value(), 5);
    assert!(set.intersects(Math::Finite) && !set.contains(Math::Finite));
    assert!(matches!(!set, Math::Ninf));
    assert_eq!(set & Math::Finite, Math::Nnan);
    assert_eq!(Math::from_value(8), None);
    assert_eq!(format!("{set:?}"), "Math(Nnan | Nsz)");
}

#[test]
fn groups_replace_their_flags_only_when_they_come_first() {
    let texts: Vec<_> = (0..8).map(|bits| Math::from_value(bits).unwrap().to_string()).collect();
    assert_eq!(texts, ["none", "nnan", "ninf", "finite", "nsz", "nnan, nsz", "ninf, nsz", "fast"]);
    for (text, bits) in texts.iter().zip(0..) {
        assert_eq!(text.parse::<Math>().unwrap().value(), bits);
    }
    assert_eq!(Access::Both.to_string(), "read|write|both");
    assert_eq!(Access::default().to_string().parse::<Access>().unwrap(), Access::default());
}

#[test]
fn an_attribute_is_a_case_of_its_own_enum_only() {
    let context = Context::new([]);
    let up = IntoAttr::<Mode>::into_attr(Mode::Up, &context);
    assert_eq!(up.cast::<Mode>(), Some(Mode::Up));
    assert_eq!(up.cast::<Keyword<Mode>>(), Some(Mode::Up));
    assert!(!up.is::<Math>() && !up.is::<Access>());

    let high = IntoAttr::<Level>::into_attr(Level::High, &context);
    assert_eq!(high.cast::<Level>(), Some(Level::High));
    assert!(!IntoAttr::<Access>::into_attr(Access::default(), &context).is::<Level>());
}
