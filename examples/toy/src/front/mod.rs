//! The front end, which builds IR as it reads.
//!
//! ```text
//! statement = "def" name "(" names ")" "=" sum | "let" name "=" sum | "show" sum
//! sum       = product { ("+" | "-") product }
//! product   = factor { ("*" | "@") factor }
//! factor    = (number | "[" numbers { ";" numbers } "]" | name | name "(" sums ")" | "(" sum ")") { "'" }
//! ```

mod lexer;

use std::collections::{HashMap, HashSet};

use dialect_runtime::prelude::*;
use dialect_runtime::{Diagnostic, Position, Severity};
use dialects::arith::{ARITH, ConstantOp};
use dialects::func::{CallOp, FUNC, FuncOp, ReturnOp};

use crate::TOY;
use crate::ops::*;
use lexer::Token;

const DEEPEST_NESTING: usize = 100;

/// Reads a program. Its `let`s and `show`s become the function `main`, and each `def` a private one.
///
/// # Errors
/// The first mistake in `source`, at its place in `file`.
pub fn parse(file: &str, source: &str) -> Result<Ir> {
    let mut ir = Ir::new(&Context::new([&TOY, &ARITH, &FUNC]));
    ir.edit(|root, edit| {
        let Some(module) = root.cast::<ModuleOp>() else { bail!("expected a module") };
        let (tokens, at) = (lexer::tokens(source), edit.at_end(module.body()));
        let unknown = Matrix::new(edit.context(), Vec::<i64>::new());
        let mut reader = Reader {
            file,
            tokens,
            next: 0,
            depth: 0,
            at,
            unknown,
            names: HashMap::new(),
            arities: HashMap::new(),
        };
        let mut outcome = Ok(());
        FuncOp::build(reader.at(reader.peek()))
            .sym_name("main")
            .function_type(FunctionType::new(edit.context(), Types::default(), [I32]))
            .body(Types::default(), |inside, _| {
                reader.at = inside;
                outcome = reader.program(at);
                ReturnOp::build(inside).operands([ConstantOp::integer(inside, I32, 0).result()]).finish();
            })
            .finish();
        outcome
    })?;
    ir.verify()?;
    Ok(ir)
}

struct Reader<'a, 'ir> {
    file: &'a str,
    tokens: Vec<Token<'a>>,
    next: usize,
    depth: usize,
    /// Where the next op goes.
    at: InsertPoint<'ir>,
    /// The type of every value, since no shape is known yet.
    unknown: Matrix<'ir>,
    names: HashMap<&'a str, Value<'ir>>,
    /// The number of parameters of each function so far. A function cannot call itself or a later one.
    arities: HashMap<&'a str, usize>,
}

impl<'a, 'ir> Reader<'a, 'ir> {
    fn program(&mut self, module: InsertPoint<'ir>) -> Result<()> {
        while !self.peek().text.is_empty() {
            if self.eat("def").is_some() {
                self.function(module)?;
            } else if self.eat("let").is_some() {
                let name = self.name()?;
                self.expect("=")?;
                let value = self.sum()?;
                self.names.insert(name.text, value);
            } else if let Some(at) = self.eat("show") {
                ShowOp::build(at).input(self.sum()?).finish();
            } else {
                return Err(self.expected("`def`, `let` or `show`"));
            }
        }
        Ok(())
    }

    fn function(&mut self, module: InsertPoint<'ir>) -> Result<()> {
        let name = self.name()?;
        if name.text == "main" || self.arities.contains_key(name.text) {
            return Err(self.error(name, format!("there is a function `{}` already", name.text)));
        }
        self.expect("(")?;
        let parameters = self.arguments(Self::name)?;
        let mut seen = HashSet::new();
        if let Some(&again) = parameters.iter().find(|parameter| !seen.insert(parameter.text)) {
            return Err(self.error(again, format!("there is a parameter `{}` already", again.text)));
        }
        self.expect("=")?;

        let (inputs, mut outcome) = (vec![self.unknown; parameters.len()], Ok(()));
        FuncOp::build(module.with_loc(self.at(name).loc()))
            .sym_name(name.text)
            .sym_visibility("private")
            .function_type(FunctionType::new(module.context(), inputs.clone(), [self.unknown]))
            .body(inputs, |at, block| {
                let names =
                    parameters.iter().map(|parameter| parameter.text).zip(block.arguments()).collect();
                let outer = (std::mem::replace(&mut self.at, at), std::mem::replace(&mut self.names, names));
                outcome = self.sum().map(|value| _ = ReturnOp::build(at).operands([value]).finish());
                (self.at, self.names) = outer;
            })
            .finish();
        self.arities.insert(name.text, parameters.len());
        outcome
    }

    fn sum(&mut self) -> Result<Value<'ir>> {
        if self.depth == DEEPEST_NESTING {
            return Err(self.error(self.peek(), format!("expressions nest more than {DEEPEST_NESTING} deep")));
        }
        self.depth += 1;
        let mut lhs = self.product()?;
        loop {
            lhs = if let Some(at) = self.eat("+") {
                AddOp::build(at).lhs(lhs).rhs(self.product()?).result(self.unknown).finish().result()
            } else if let Some(at) = self.eat("-") {
                SubOp::build(at).lhs(lhs).rhs(self.product()?).result(self.unknown).finish().result()
            } else {
                self.depth -= 1;
                return Ok(lhs);
            };
        }
    }

    fn product(&mut self) -> Result<Value<'ir>> {
        let mut lhs = self.factor()?;
        loop {
            lhs = if let Some(at) = self.eat("*") {
                MulOp::build(at).lhs(lhs).rhs(self.factor()?).result(self.unknown).finish().result()
            } else if let Some(at) = self.eat("@") {
                ProductOp::build(at).lhs(lhs).rhs(self.factor()?).result(self.unknown).finish().result()
            } else {
                return Ok(lhs);
            };
        }
    }

    fn factor(&mut self) -> Result<Value<'ir>> {
        let mut value = if self.eat("(").is_some() {
            let inner = self.sum()?;
            self.expect(")").map(|()| inner)?
        } else if self.peek().is_name() {
            self.variable_or_call()?
        } else {
            self.literal()?
        };
        while let Some(at) = self.eat("'") {
            value = TransposeOp::build(at).input(value).result(self.unknown).finish().result();
        }
        Ok(value)
    }

    fn variable_or_call(&mut self) -> Result<Value<'ir>> {
        let name @ Token { text, .. } = self.name()?;
        if self.eat("(").is_none() {
            return self
                .names
                .get(text)
                .copied()
                .ok_or_else(|| self.error(name, format!("there is no matrix `{text}`")));
        }
        let arguments = self.arguments(Self::sum)?;
        match (self.arities.get(text), arguments.len()) {
            (None, _) => Err(self.error(name, format!("there is no function `{text}` before this call"))),
            (Some(&wanted), found) if wanted != found => {
                Err(self.error(name, format!("`{text}` takes {wanted} argument(s), found {found}")))
            }
            _ => {
                let call = CallOp::build(self.at(name)).callee(SymbolRef::new(self.at.context(), text));
                let results = call.operands(arguments).results([self.unknown]).finish().results();
                results.first().ok_or_else(|| self.error(name, "expected a result".into()))
            }
        }
    }

    fn literal(&mut self) -> Result<Value<'ir>> {
        let start = self.peek();
        let rows = match self.eat("[") {
            Some(_) => {
                let rows = self.separated(";", |this| this.separated(",", Self::number))?;
                self.expect("]").map(|()| rows)?
            }
            None => vec![vec![self.number()?]],
        };
        if rows.windows(2).any(|pair| pair[0].len() != pair[1].len()) {
            return Err(self.error(start, "the rows of this matrix differ in length".into()));
        }
        let literal = LiteralOp::build(self.at(start)).elements(&rows.concat()[..]).rows(rows.len() as i64);
        Ok(literal.result(self.unknown).finish().result())
    }

    fn number(&mut self) -> Result<f64> {
        let sign = if self.eat("-").is_some() { -1.0 } else { 1.0 };
        let digits = Some(self.peek()).filter(|token| !token.is_name());
        let number: f64 =
            digits.and_then(|token| token.text.parse().ok()).ok_or_else(|| self.expected("a number"))?;
        self.next += 1;
        Ok(sign * number)
    }

    fn name(&mut self) -> Result<Token<'a>> {
        let name =
            Some(self.peek()).filter(|token| token.is_name()).ok_or_else(|| self.expected("a name"))?;
        self.next += 1;
        Ok(name)
    }

    /// The items after a `(`, and the `)`.
    fn arguments<T>(&mut self, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let items = if self.peek().text == ")" { Vec::new() } else { self.separated(",", item)? };
        self.expect(")").map(|()| items)
    }

    fn separated<T>(&mut self, separator: &str, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator).is_some() {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Nothing takes the last token, which is empty.
    fn peek(&self) -> Token<'a> {
        self.tokens[self.next]
    }

    /// Takes the next token if it is `text`, and gives the place for an op that comes from it.
    fn eat(&mut self, text: &str) -> Option<InsertPoint<'ir>> {
        let token = Some(self.peek()).filter(|token| token.text == text)?;
        self.next += 1;
        Some(self.at(token))
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        self.eat(text).map(drop).ok_or_else(|| self.expected(&format!("`{text}`")))
    }

    fn at(&self, token: Token<'_>) -> InsertPoint<'ir> {
        let location = LocationAttr::file(self.at.context(), self.file, token.line, token.column);
        self.at.with_loc(self.at.editor().location(location))
    }

    fn expected(&self, what: &str) -> Error {
        match self.peek() {
            end @ Token { text: "", .. } => {
                self.error(end, format!("expected {what}, found the end of the file"))
            }
            token => self.error(token, format!("expected {what}, found `{}`", token.text)),
        }
    }

    fn error(&self, token: Token<'_>, message: String) -> Error {
        Diagnostic::new(Severity::Error, Some(Position::new(self.file, token.line, token.column)), message)
            .into()
    }
}
