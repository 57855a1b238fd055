//! Reads and writes the bare case of an enum, or a set of flags.

use crate::definition::EnumDef;
use crate::lexer::{TokenKind, is_word};
use crate::{Attribute, Parser, Printer, Result};

impl EnumDef {
    /// Reads a case or a set of flags, as the attribute that holds it.
    pub fn parse<'c>(&self, parser: &mut Parser<'c>) -> Result<Attribute<'c>> {
        let list_separator =
            self.flags.filter(|flags| flags.is_list()).map(|flags| flags.separator.trim_ascii());
        let mut value = self.parse_token(parser)?;
        while list_separator.is_some_and(|separator| parser.eat(separator)) {
            value |= self.parse_token(parser)?;
        }
        Ok(self.make(parser.context, value))
    }

    fn parse_token(&self, parser: &mut Parser<'_>) -> Result<u64> {
        if !matches!(parser.token.kind, TokenKind::Word | TokenKind::String) {
            return Err(parser.unexpected(self.choices()));
        }
        let mark = parser.mark();
        let text = parser.take_text();
        self.value_spelled(&text).map_err(|wrong| parser.error_at(mark, self.wrong_case(wrong)))
    }

    /// Writes the case or the set of flags in `attribute`. One that is neither is written in full.
    pub fn print<'c>(&self, printer: &mut Printer<'c>, attribute: Attribute<'c>) {
        let Some(value) = self.value_of(attribute) else { return printer.attribute(attribute) };
        let Some(flags) = self.flags else { return printer.keyword_or_string(self.spelling(value)) };
        let mut parts = self.parts(value).peekable();
        if flags.is_list() && parts.peek().is_some() {
            while let Some(case) = parts.next() {
                printer.keyword_or_string(case.spelling);
                if parts.peek().is_some() {
                    printer.bytes(flags.separator.as_bytes());
                }
            }
            return;
        }
        // In an op's format, ODS quotes all but a single bit of an integer enum: the empty set and groups too.
        let may_be_bare = !flags.one_token || value.is_power_of_two();
        match (parts.next(), parts.next()) {
            (Some(only), None) if may_be_bare && is_word(only.spelling.as_bytes()) => {
                printer.text(only.spelling)
            }
            _ => printer.string(self.joined(value)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::definition::Syntax;
    use crate::{Constraint, Context, Keyword, Parser, Printer, Source, bit_enum_attr, enum_attr};

    #[enum_attr(int = i32)]
    enum Shape {
        Line,
        #[name = "2d"]
        Plane,
    }

    #[bit_enum_attr(int = i32)]
    enum Control {
        None,
        Inline,
        Pure,
    }

    #[bit_enum_attr(dialect = "demo", mnemonic = "wrap", separator = ", ")]
    enum Wrap {
        Signed,
        #[name = "un-signed"]
        Unsigned,
    }

    #[bit_enum_attr(dialect = "demo", mnemonic = "io", quoted, groups_first)]
    enum Io {
        None,
        Read,
        Write,
        Sync,
        Both = Read | Write,
    }

    /// How `C` writes what it reads at the start of `text`, or the message of its error.
    fn reprint<C: Constraint>(text: &str) -> String {
        let Syntax::Enum(def) = C::DEF.syntax else { panic!("expected a bare enum") };
        let (context, source) = (Context::new([]), Source::new("test", text));
        let lines = source.lines();
        let mut printer = Printer::new(&context);
        match def.parse(&mut Parser::new(&context, source, &lines)) {
            Ok(attribute) => def.print(&mut printer, attribute),
            Err(error) => return error.message().to_owned(),
        }
        String::from_utf8(printer.out).unwrap()
    }

    #[test]
    fn a_case_is_quoted_only_if_it_is_no_identifier() {
        assert_eq!([r#""line""#, r#""2d""#].map(reprint::<Shape>), ["line", r#""2d""#]);
        assert_eq!(reprint::<Shape>("1"), "expected a case of `Shape` (`line`, `2d`), found `1`");
    }

    #[test]
    fn an_integer_set_is_one_token_and_bare_only_with_one_flag() {
        let texts = ["none", "pure | inline", r#""pure | inline""#];
        assert_eq!(texts.map(reprint::<Control>), [r#""none""#, "pure", r#""inline|pure""#]);
        assert_eq!(texts.map(reprint::<Keyword<Control>>), ["none", "inline|pure", "inline|pure"]);
    }

    #[test]
    fn a_list_quotes_each_flag_by_itself() {
        assert_eq!(reprint::<Keyword<Wrap>>(r#""un-signed",signed"#), r#"signed, "un-signed""#);
        assert_eq!(reprint::<Keyword<Wrap>>(r#""""#), r#""""#);
    }

    #[test]
    fn a_quoted_set_is_bare_if_one_case_names_it() {
        let texts = ["none", r#""read|write""#, r#""sync|both""#];
        assert_eq!(texts.map(reprint::<Keyword<Io>>), ["none", "both", r#""both|sync""#]);
    }
}
