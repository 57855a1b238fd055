//! Flags of instructions, and attributes of functions and parameters.

use std::sync::LazyLock;

use dialect_runtime::prelude::*;
use dialects::llvm::{CConv, ConstantRangeAttr, Fastmath, FastmathFlags, MemoryEffectsAttr, ModRefInfo};

use super::Writer;
use super::text::{Piece, Quoted, commas};

/// The fast-math flags of `op`, each with a space before it.
pub(super) fn fastmath_of(op: Operation<'_>) -> &'static str {
    static ALL: LazyLock<Vec<String>> = LazyLock::new(|| {
        let spell = |flags: FastmathFlags| format!(" {flags}").replace(',', "");
        (0..=FastmathFlags::Fast.value())
            .map(|bits| FastmathFlags::from_value(bits).map(spell).unwrap_or_default())
            .collect()
    });
    match op.cast::<Clause<Fastmath>>().map(Fastmath::fastmath_flags) {
        Some(flags) if !flags.is_empty() => ALL.get(flags.value() as usize).map_or("", String::as_str),
        _ => "",
    }
}

pub(super) fn convention(convention: CConv) -> Option<String> {
    match convention {
        CConv::C => None,
        CConv::Fast | CConv::Cold => Some(convention.as_str().into()),
        _ => Some(format!("cc {}", convention.value())),
    }
}

/// `memory(..)`, from the access to arguments, inaccessible memory, `errno`, other memory and the target's two.
fn memory([arguments, inaccessible, errno, other, target0, target1]: [ModRefInfo; 6]) -> String {
    let named = [
        ("argmem", arguments),
        ("inaccessiblemem", inaccessible),
        ("errnomem", errno),
        ("target_mem0", target0),
        ("target_mem1", target1),
    ];
    let differing = named
        .iter()
        .filter(|(_, access)| *access != other)
        .map(|(name, access)| format!(", {name}: {access}"));
    format!(" memory({other}{})", differing.collect::<String>())
}

pub(super) fn memory_effects(all: MemoryEffectsAttr<'_>) -> String {
    memory([
        all.arg_mem(),
        all.inaccessible_mem(),
        all.errno_mem(),
        all.other(),
        all.target_mem0(),
        all.target_mem1(),
    ])
}

/// ` "key"="value"`.
pub(super) fn string_attribute<'a>(key: &'a str, value: &'a str) -> impl Piece {
    (" ", Quoted(key), (!value.is_empty()).then_some(("=", Quoted(value))))
}

/// The attributes of functions that are keywords to LLVM, and have no value.
const KEYWORDS: &str = "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete \
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize \
    mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree \
    noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds \
    nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize \
    presplitcoroutine readnone readonly returns_twice safestack sanitize_address sanitize_alloc_token \
    sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime \
    sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile speculatable \
    speculative_load_hardening ssp sspreq sspstrong strictfp willreturn writeonly";

/// How an attribute that LLVM stores as one number is spelled, if `key` names one.
fn numbered(key: &str) -> Option<fn(u64) -> String> {
    const LOW: u64 = 0xffff_ffff;
    Some(match key {
        "align" => |bytes| format!(" align {bytes}"),
        "alignstack" => |bytes| format!(" alignstack({bytes})"),
        "allocsize" => |both| {
            (" allocsize(", both >> 32, (both & LOW != LOW).then_some((", ", both & LOW)), ")").into_string()
        },
        "vscale_range" => |both| format!(" vscale_range({}, {})", both >> 32, both & LOW),
        "uwtable" => |kind| ["", " uwtable(sync)", " uwtable"][kind.min(2) as usize].into(),
        "allockind" => |bits| {
            let kinds = (0..).zip(["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"]);
            let set = kinds.filter_map(|(bit, name)| (bits >> bit & 1 == 1).then_some(name));
            format!(" allockind(\"{}\")", commas(set).into_string().replace(' ', ""))
        },
        "memory" => {
            |bits| memory(std::array::from_fn(|place| ModRefInfo::ALL[(bits >> (2 * place) & 3) as usize]))
        }
        _ => return None,
    })
}

/// The attributes in a `passthrough` list, whose items are keys, or pairs of a key and a value.
pub(super) fn passthrough(list: Option<ArrayAttr<'_>>, out: &mut String) -> Result<()> {
    for item in list.into_iter().flat_map(ArrayAttr::items) {
        let pair = item.cast::<ArrayOf<String>>().and_then(List::exactly);
        let Some([key, value]) = pair.or_else(|| Some([item.cast::<String>()?, ""])) else {
            bail!("expected a string or a pair of strings as an attribute to pass on, found `{item}`")
        };
        if let Some(spell) = numbered(key) {
            let Ok(number) = value.parse() else {
                bail!("expected a number for the attribute `{key}`, found {value:?}")
            };
            spell(number).put(out);
        } else if KEYWORDS.split(' ').any(|keyword| keyword == key) {
            ensure!(value.is_empty(), "expected no value for the attribute `{key}`, found {value:?}");
            (" ", key).put(out);
        } else {
            string_attribute(key, value).put(out);
        }
    }
    Ok(())
}

impl<'ir> Writer<'ir> {
    /// Those of `all` that are the `llvm` dialect's, each with a space before it.
    pub(super) fn parameter_attributes(&mut self, all: DictionaryAttr<'ir>) -> Result<String> {
        let mut text = String::new();
        for (name, value) in all.iter() {
            let Some(key) = name.as_str().strip_prefix("llvm.") else { continue };
            let unfit =
                |expected| Error::new(format!("expected {expected} for `llvm.{key}`, found `{value}`"));
            let number =
                || value.cast::<IntegerAttr>().and_then(IntegerAttr::to_u64).ok_or_else(|| unfit("a number"));
            match key {
                "allocalign" | "allocptr" | "inreg" | "nest" | "noalias" | "nofree" | "nonnull"
                | "noundef" | "readnone" | "readonly" | "returned" | "signext" | "writeonly" | "zeroext" => {
                    (" ", key).put(&mut text)
                }
                "nocapture" => " captures(none)".put(&mut text),
                "align" => (" align ", number()?).put(&mut text),
                "alignstack" | "dereferenceable" | "dereferenceable_or_null" => match number()? {
                    0 => {}
                    bytes => (" ", key, "(", bytes, ")").put(&mut text),
                },
                "byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret" => {
                    let ty = value.cast::<AnyType>().ok_or_else(|| unfit("a type"))?;
                    (" ", key, "(", self.spell(ty)?, ")").put(&mut text);
                }
                "range" => self
                    .range(value.cast::<ConstantRangeAttr>().ok_or_else(|| unfit("a range"))?)?
                    .put(&mut text),
                _ => {}
            }
        }
        Ok(text)
    }

    /// ` range(..)`. One that holds every value says nothing.
    pub(super) fn range(&mut self, range: ConstantRangeAttr<'ir>) -> Result<String> {
        let (lower, upper) = (range.lower(), range.upper());
        if lower == upper && !lower.is_zero() {
            return Ok(String::new());
        }
        let ty = IntegerType::new(self.context, lower.width());
        let [lower, upper] =
            [self.constant(lower, ty)?, self.constant(upper, ty)?].map(|bound| match bound.text {
                "false" => "0",
                "true" => "1",
                number => number,
            });
        Ok((" range(", self.spell(ty)?, " ", lower, ", ", upper, ")").into_string())
    }
}
