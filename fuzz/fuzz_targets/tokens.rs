//! Mutates whole tokens, which leaves far more inputs valid than mutating bytes does.

use fastrand::Rng;

/// Values at the edges of what the syntax allows, separated by spaces.
const EDGES: &str = r#"0 1 -1 2 64 129 2147483648 9223372036854775807 -9223372036854775808 0x7FFF 0.0 -0.0 1.0e400
    ? * i0 i1 si1 ui8 i129 index f16 f80 f8E8M0FNU none "" "0x01" "\00" "a.b" @"" unit true [] {} () {t.tag}
    {operandSegmentSizes=array<i32>} {sym_name="s"} {arg_attrs=[{}]} {res_attrs=[]} loc(unknown) !t<> #t<a> : , ->"#;

fn is_word_part(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_.%^@#!".contains(&byte)
}

/// Tokens of one class can often stand for each other.
fn class(token: &[u8]) -> u8 {
    match token[0] {
        b'0'..=b'9' => b'0',
        first if first.is_ascii_alphabetic() && token.contains(&b'.') => b'.',
        first if first.is_ascii_alphabetic() => b'a',
        first => first,
    }
}

/// `text` with one token, or a run of them, replaced, repeated or left out.
pub fn mutate(text: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let mut tokens: Vec<&[u8]> = text.chunk_by(|&a, &b| is_word_part(a) && is_word_part(b)).collect();
    let places: Vec<usize> = (0..tokens.len()).filter(|&at| !tokens[at][0].is_ascii_whitespace()).collect();
    let (at, from) = (*random.choice(&places)?, *random.choice(&places)?);
    let length = random.usize(1..12);
    let [run, other_run] = [at, from].map(|start| start..tokens.len().min(start + length));
    let edge = random.choice(EDGES.split_whitespace().collect::<Vec<_>>())?.as_bytes();
    match random.u8(..8) {
        0 => drop(tokens.drain(run)),
        1 => drop(tokens.splice(at..at, tokens[other_run].to_vec())),
        2 => tokens.insert(at, edge),
        3 => tokens[at] = edge,
        // Changing every use of a type or number keeps an op well typed.
        4 | 5 => {
            let old = tokens[at];
            tokens.iter_mut().filter(|token| **token == old).for_each(|token| *token = edge);
        }
        _ => {
            let alike = tokens.iter().filter(|token| class(token) == class(tokens[at]));
            tokens[at] = random.choice(alike.copied().collect::<Vec<_>>())?;
        }
    }
    Some(tokens.concat())
}
