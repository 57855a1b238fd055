//! Instructions as words.

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode;

pub(super) const MAGIC: u32 = 0x0723_0203;
pub(super) const HEADER_WORDS: usize = 5;
/// An instruction's length has 16 bits, and counts its first word.
pub(super) const MAX_OPERANDS: usize = u16::MAX as usize - 1;

/// The value of a case of one of SPIR-V's enums, all of which fit a word.
pub(super) const fn word(value: u64) -> u32 {
    value as u32
}

/// The word for a signed or unsigned integer.
pub(super) fn literal(attribute: Attribute<'_>) -> Result<u32> {
    let number = attribute.cast::<IntegerAttr>().and_then(IntegerAttr::to_i64);
    let word =
        number.and_then(|all| u32::try_from(all).ok().or(i32::try_from(all).ok().map(i32::cast_unsigned)));
    word.ok_or_else(|| Error::new(format!("expected an integer that fits 32 bits, found `{attribute}`")))
}

/// The words of a string, which end with a zero byte.
pub(super) fn string(text: impl AsRef<[u8]>) -> Result<Vec<u32>> {
    let mut bytes = text.as_ref().to_vec();
    ensure!(
        !bytes.contains(&0),
        "cannot write the string \"{}\", which has a zero byte",
        bytes.escape_ascii()
    );
    bytes.resize((bytes.len() + 1).next_multiple_of(4), 0);
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

/// Instructions that have been written.
#[derive(Default)]
pub(super) struct Section(pub(super) Vec<u32>);

impl Section {
    pub(super) fn push(&mut self, opcode: Opcode, operands: &[u32]) -> Result<()> {
        self.push_numbered(word(opcode.value()), operands)
    }

    pub(super) fn push_numbered(&mut self, opcode: u32, operands: &[u32]) -> Result<()> {
        let count = operands.len();
        ensure!(
            count <= MAX_OPERANDS,
            "needs {count} operands in one instruction, but the limit is {MAX_OPERANDS}"
        );
        self.0.push((count as u32 + 1) << 16 | opcode);
        self.0.extend_from_slice(operands);
        Ok(())
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }
}

/// An instruction of a binary, less the operands that have been taken.
#[derive(Clone, Copy)]
pub(super) struct Operands<'b> {
    /// How many words stand before the instruction.
    pub(super) offset: usize,
    pub(super) number: u32,
    pub(super) rest: &'b [u32],
}

impl<'b> Operands<'b> {
    pub(super) fn opcode(self) -> Option<Opcode> {
        Opcode::from_value(self.number.into())
    }

    pub(super) fn is(self, opcode: Opcode) -> bool {
        u64::from(self.number) == opcode.value()
    }

    pub(super) fn name(self) -> String {
        self.opcode().map_or_else(|| format!("the opcode {}", self.number), |opcode| format!("`{opcode}`"))
    }

    pub(super) fn is_empty(self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn word(&mut self) -> Result<u32> {
        let Some((&first, rest)) = self.rest.split_first() else {
            bail!("{} has too few operands", self.name())
        };
        self.rest = rest;
        Ok(first)
    }

    pub(super) fn all(&mut self) -> &'b [u32] {
        std::mem::take(&mut self.rest)
    }

    /// A case of the enum that `from_value` belongs to.
    pub(super) fn case<E>(&mut self, from_value: fn(u64) -> Option<E>) -> Result<E> {
        case(self.word()?, from_value)
    }

    pub(super) fn string(&mut self) -> Result<Vec<u8>> {
        let bytes = self.rest.iter().flat_map(|word| word.to_le_bytes());
        let text: Vec<_> = bytes.take_while(|&byte| byte != 0).collect();
        let Some(rest) = self.rest.get(text.len() / 4 + 1..) else {
            bail!("{} has a string with no end", self.name())
        };
        self.rest = rest;
        Ok(text)
    }

    pub(super) fn end(self) -> Result<()> {
        ensure!(
            self.is_empty(),
            "{} has {} more operand(s) than the dialect can hold",
            self.name(),
            self.rest.len()
        );
        Ok(())
    }
}

pub(super) fn case<E>(value: u32, from_value: fn(u64) -> Option<E>) -> Result<E> {
    let name = std::any::type_name::<E>().rsplit(':').next().unwrap_or_default();
    from_value(value.into()).ok_or_else(|| Error::new(format!("{value} is not a known `{name}`")))
}
