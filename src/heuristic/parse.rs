//! Reads a formula. Each rule of the grammar is a function.
//!
//! ```text
//! formula    = term [":" number] {("+" | ",") term [":" number]}
//! sum        = term {"+" term}
//! term       = [number "*"] form
//! form       = name | "(" sum ")" | "max(" sum {"," sum} ")"
//!            | ("tiles" | "blank") "(" expression ")" | ("pattern" | "additive") "(" tiles ")"
//! expression = total [("<" | "<=" | "=" | ">=" | ">") total]
//! total      = product {("+" | "-") product}
//! product    = value {("*" | "/") value}
//! value      = ["-"] (number | "dx" | "dy" | "tile" | "(" expression ")"
//!            | "sqrt(" expression ")" | ("min" | "max") "(" expression {"," expression} ")")
//! ```

use std::{collections::BTreeMap, ops::Range};

use winnow::{
    LocatingSlice, ModalParser, ModalResult, Parser,
    ascii::{digit1, space0},
    combinator::{
        alt, cut_err, delimited, eof, opt, preceded, repeat, separated, separated_foldl1,
        terminated,
    },
    error::ContextError,
    token::take_while,
};

use super::{
    HeuristicName,
    expression::{Expression, Operator},
    fault::Fault,
    term::{Form, Term},
};
use crate::Error;

const MAX_CHARACTERS: usize = 1000;
const MAX_DEPTH: i32 = 20;

type Input<'a> = LocatingSlice<&'a str>;
type Parsed<T> = ModalResult<T, ContextError<Fault>>;

/// A parser of this grammar. Each one also takes the spaces after what it reads.
trait Rule<'a, T>: ModalParser<Input<'a>, T, ContextError<Fault>> {}
impl<'a, T, P: ModalParser<Input<'a>, T, ContextError<Fault>>> Rule<'a, T> for P {}

pub(super) fn parse(text: &str) -> Result<Term, Error> {
    let plain: String = text.chars().take(MAX_CHARACTERS + 1).map(plain).collect();
    let mut depth = 0;
    for (c, column) in plain.chars().zip(1..) {
        depth += i32::from(c == '(') - i32::from(c == ')');
        if depth > MAX_DEPTH {
            return Err(Fault::Depth.at(text, column));
        } else if column > MAX_CHARACTERS {
            return Err(Fault::Length.at(text, column));
        }
    }
    let mut whole = delimited(space0, written(formula), expect(eof, Fault::Plus));
    let formula = whole.parse(Input::new(&plain)).map_err(|error| {
        // The innermost rule that has failed comes first.
        let fault = error.inner().context().next().unwrap_or(&Fault::Term);
        fault.at(text, error.offset() + 1)
    })?;
    match formula.form {
        Form::Sum(terms) if !plain.contains(['+', '*', '(']) => in_standard_order(&terms, text),
        _ => Ok(formula),
    }
}

/// A character's plain form, such as `(` for the `（` of a Chinese keyboard. Each becomes one ASCII
/// character, so the parser's byte offsets are columns.
fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8).to_ascii_lowercase(),
        '、' => ',',
        '×' | '·' => '*',
        '−' => '-',
        _ if c.is_whitespace() => ' ',
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        _ => '?',
    }
}

/// A list of names, such as `sequence:3, manhattan`, has one way to be printed: with each name once
/// and in the menu's order, as in `manhattan:1,sequence:3`.
fn in_standard_order(terms: &[Term], text: &str) -> Result<Term, Error> {
    let mut names: BTreeMap<HeuristicName, Term> = BTreeMap::new();
    for term in terms.iter().filter(|term| term.weight > 0.0) {
        let Form::Name(name) = term.form else { continue };
        let first = || Term { weight: 0.0, column: term.column, ..Form::Name(name).alone(name) };
        let merged = names.entry(name).or_insert_with(first);
        merged.weight = to_three_decimals(merged.weight + term.weight);
        if !is_plain_weight(&merged.weight) {
            return Err(Fault::Weight.at(text, term.column));
        }
    }
    let terms: Vec<Term> = names.into_values().collect();
    let with_weight = |term: &Term| format!("{}:{}", term.text, term.weight);
    let text = match &terms[..] {
        [] => "manhattan:0".into(),
        [only] if only.weight == 1.0 => only.text.clone(),
        _ => terms.iter().map(with_weight).collect::<Vec<_>>().join(","),
    };
    Ok(Form::Sum(terms).alone(text))
}

fn to_three_decimals(weight: f64) -> f64 {
    (weight * 1000.0).round() / 1000.0
}

/// Whether a weight may follow a colon.
fn is_plain_weight(&weight: &f64) -> bool {
    weight <= 1000.0 && to_three_decimals(weight) == weight
}

fn formula(input: &mut Input) -> Parsed<Form> {
    let weight = preceded(sign(":"), expect(number.verify(is_plain_weight), Fault::Weight));
    let term = (term, opt(weight)).map(|(term, weight)| times(weight, term));
    separated(1.., term, alt((sign("+"), sign(",")))).map(Form::Sum).parse_next(input)
}

fn sum(input: &mut Input) -> Parsed<Form> {
    separated(1.., term, sign("+")).map(Form::Sum).parse_next(input)
}

/// A term that is missing or unknown is an error, since only a term can follow `+` or a bracket.
fn term(input: &mut Input) -> Parsed<Term> {
    let weight = opt(terminated(number, expect(sign("*"), Fault::Times))).parse_next(input)?;
    Ok(times(weight, expect(written(form), Fault::Term).parse_next(input)?))
}

fn times(weight: Option<f64>, term: Term) -> Term {
    Term { weight: weight.unwrap_or(1.0) * term.weight, ..term }
}

fn form(input: &mut Input) -> Parsed<Form> {
    let pattern = |is_additive| move |tiles| Form::Pattern { tiles, is_additive };
    let name = take_while(1.., ('a'..='z', '-')).verify_map(|name: &str| name.parse().ok());
    alt((
        bracketed(sum),
        call("max", separated(1.., written(sum), sign(","))).map(Form::Max),
        call("tiles", expression).map(Form::Tiles),
        call("blank", expression).map(Form::Blank),
        call("pattern", tiles).map(pattern(false)),
        call("additive", tiles).map(pattern(true)),
        terminated(name, space0).map(Form::Name),
    ))
    .parse_next(input)
}

/// The tiles of a pattern, in rising order. The blank and a repeated tile are refused.
fn tiles(input: &mut Input) -> Parsed<Vec<u8>> {
    let tile = terminated(digit1, (space0, opt(sign(","))));
    let distinct = |numbers: Vec<&str>| {
        let is_listed = |tile: &u8| numbers.iter().any(|number| number.parse() == Ok(*tile));
        let tiles: Vec<u8> = (1..=u8::MAX).filter(is_listed).collect();
        (tiles.len() == numbers.len()).then_some(tiles)
    };
    expect(repeat(1.., tile).verify_map(distinct), Fault::Tile).parse_next(input)
}

/// A second comparison is refused, because `0 < dx < 2` would not mean what it seems to.
fn expression(input: &mut Input) -> Parsed<Expression> {
    let comparison = alt((
        operator("<=", |a, b| f64::from(a <= b)),
        operator(">=", |a, b| f64::from(a >= b)),
        operator("<", |a, b| f64::from(a < b)),
        operator(">", |a, b| f64::from(a > b)),
        operator("=", |a, b| f64::from(a == b)),
    ));
    Ok(match (total, opt((comparison, total))).parse_next(input)? {
        (left, Some((comparison, right))) => Expression::binary(left, comparison, right),
        (only, None) => only,
    })
}

fn total(input: &mut Input) -> Parsed<Expression> {
    let operators = alt((operator("+", |a, b| a + b), operator("-", |a, b| a - b)));
    separated_foldl1(product, operators, Expression::binary).parse_next(input)
}

fn product(input: &mut Input) -> Parsed<Expression> {
    let operators = alt((operator("*", |a, b| a * b), operator("/", |a, b| a / b)));
    separated_foldl1(value, operators, Expression::binary).parse_next(input)
}

fn value(input: &mut Input) -> Parsed<Expression> {
    let extreme = |name, of_two| {
        call(name, separated_foldl1(expression, operator(",", of_two), Expression::binary))
    };
    let unsigned = alt((
        number.map(Expression::Number),
        word("dx").map(|_| Expression::Dx),
        word("dy").map(|_| Expression::Dy),
        word("tile").map(|_| Expression::Tile),
        bracketed(expression),
        call("sqrt", expression).map(|square| Expression::Unary(f64::sqrt, square.into())),
        extreme("min", f64::min as Operator),
        extreme("max", f64::max),
    ));
    Ok(match (opt(sign("-")), expect(unsigned, Fault::Value)).parse_next(input)? {
        (Some(()), value) => Expression::Unary(|value| -value, value.into()),
        (None, value) => value,
    })
}

fn number(input: &mut Input) -> Parsed<f64> {
    terminated(take_while(1.., ('0'..='9', '.')).parse_to(), space0).parse_next(input)
}

fn sign<'a>(text: &'static str) -> impl Rule<'a, ()> {
    (text, space0).void()
}

fn operator<'a>(text: &'static str, operator: Operator) -> impl Rule<'a, Operator> {
    sign(text).value(operator)
}

fn word<'a>(text: &'static str) -> impl Rule<'a, ()> {
    (take_while(1.., 'a'..='z').verify(move |word: &str| word == text), space0).void()
}

fn bracketed<'a, T>(inside: impl Rule<'a, T>) -> impl Rule<'a, T> {
    delimited(sign("("), inside, expect(sign(")"), Fault::Closing))
}

fn call<'a, T>(name: &'static str, arguments: impl Rule<'a, T>) -> impl Rule<'a, T> {
    preceded(word(name), expect(bracketed(arguments), Fault::Opening))
}

/// If this rule does not fit, the formula is wrong here, and no other rule is tried.
fn expect<'a, T>(rule: impl Rule<'a, T>, fault: Fault) -> impl Rule<'a, T> {
    cut_err(rule).context(fault)
}

/// A form with its text and its column.
fn written<'a>(form: impl Rule<'a, Form>) -> impl Rule<'a, Term> {
    form.with_taken().with_span().map(|((form, text), span): ((Form, &str), Range<usize>)| {
        let words: Vec<&str> = text.split_whitespace().collect();
        Term { column: span.start + 1, ..form.alone(words.join(" ")) }
    })
}
