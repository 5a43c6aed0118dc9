//! Splits source code or JSON into brackets and values. Commas and comments are passed over.

use std::ops::Range;

#[derive(PartialEq)]
pub(super) enum Token {
    Open,
    Close,
    /// A number, a bare word or a quoted character.
    Cell(Range<usize>),
    /// A longer string.
    Row(Range<usize>),
    /// Something that no array literal holds.
    Code,
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
}

impl Tokens<'_> {
    fn skip_past(&mut self, end: &[u8]) {
        let found = self.bytes[self.at..].windows(end.len()).position(|part| part == end);
        self.at = found.map_or(self.bytes.len(), |distance| self.at + distance + end.len());
    }

    fn take_bytes(&mut self, mut keep: impl FnMut(u8) -> bool) -> Range<usize> {
        let from = self.at;
        self.at += self.bytes[from..].iter().take_while(|&&byte| keep(byte)).count();
        from..self.at
    }

    /// Moves to the start of the next token.
    pub fn skip_gap(&mut self) {
        loop {
            self.take_bytes(|byte| byte.is_ascii_whitespace() || byte == b',');
            match self.bytes[self.at..] {
                [b'/', b'/', ..] | [b'#', ..] => self.skip_past(b"\n"),
                [b'/', b'*', ..] => self.skip_past(b"*/"),
                // Java and C# may name each row's type: `new int[] {`.
                [b'n', b'e', b'w', b' ' | b'[', ..] => {
                    self.take_bytes(|byte| byte != b'{' && byte != b';');
                }
                _ => return,
            }
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.skip_gap();
        let first = *self.bytes.get(self.at)?;
        let is_word = |byte: u8| !byte.is_ascii_whitespace() && !b",[]{}()\"';=:#/".contains(&byte);
        if is_word(first) {
            return Some(Token::Cell(self.take_bytes(is_word)));
        }
        self.at += 1;
        Some(match first {
            b'[' | b'{' | b'(' => Token::Open,
            b']' | b'}' | b')' => Token::Close,
            b'"' | b'\'' => {
                let mut is_escaped = false;
                let inside = self.take_bytes(|byte| {
                    let goes_on = byte != b'\n' && (byte != first || is_escaped);
                    is_escaped = byte == b'\\' && !is_escaped;
                    goes_on
                });
                self.at = (self.at + 1).min(self.bytes.len());
                if inside.len() > 1 { Token::Row(inside) } else { Token::Cell(inside) }
            }
            _ => Token::Code,
        })
    }
}
