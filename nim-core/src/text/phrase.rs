use super::token::number;
use super::{clean, count_of, index_of, letter, no_such, quote};
use crate::{Counts, Error, Nat, NimMove, Result};

/// The words of a move, read from left to right in any case. Every arrow reads as `->`.
///
/// ```
/// use nim_core::text::Phrase;
///
/// let (row, by) = Phrase::read("Push 3 in row B.", "push 2 in row A", |phrase| {
///     phrase.expect("push|shove")?;
///     let by = phrase.number()?;
///     phrase.skip("in");
///     Ok((phrase.label("row")?, by))
/// })?;
/// assert_eq!((row, by), (1, 3.into()));
/// # Ok::<(), nim_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Phrase<'a> {
    text: &'a str,
    example: &'a str,
    words: Vec<String>,
    at: usize,
}

impl<'a> Phrase<'a> {
    /// Reads the whole of `text` with `grammar`. If it does not fit, the error shows `example`.
    pub fn read<T>(
        text: &'a str,
        example: &'a str,
        grammar: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut spaced = clean(text).map_err(Error::illegal)?.to_lowercase();
        for arrow in ["-->", "=>", "→", "⟶", "⇒", "↦"] {
            spaced = spaced.replace(arrow, "->");
        }
        let spaced = spaced.trim().trim_matches(['"', '\'']).trim_end_matches(['.', '!']);
        let spaced = spaced.replace("->", " -> ").replace([',', ';'], " , ").replace(':', " : ");
        if spaced.split_whitespace().nth(MOST_WORDS).is_some() {
            return Err(Error::illegal("a move may have at most 5,000,000 words"));
        }
        let words = spaced.split_whitespace().map(String::from).collect();
        let mut phrase = Self { text, example, words, at: 0 };
        let result = grammar(&mut phrase)?;
        if phrase.is_done() { Ok(result) } else { Err(phrase.unreadable()) }
    }

    fn unreadable(&self) -> Error {
        let (text, example) = (quote(self.text), self.example);
        Error::illegal(format!("cannot read {text} as a move; write it like '{example}'"))
    }

    fn word(&self, ahead: usize) -> &str {
        self.words.get(self.at + ahead).map_or("", String::as_str)
    }

    fn is_number(&self, ahead: usize) -> bool {
        self.word(ahead).trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether every word has been read.
    pub fn is_done(&self) -> bool {
        self.at == self.words.len()
    }

    /// Reads the next word if it is one of `choices`, which are separated by `|`.
    pub fn skip(&mut self, choices: &str) -> bool {
        let found = choices.split('|').any(|choice| choice == self.word(0)) && !self.is_done();
        self.at += usize::from(found);
        found
    }

    /// Reads the next word if it is `word` and one of `followers` comes after it.
    pub fn skip_before(&mut self, word: &str, followers: &str) -> bool {
        followers.split('|').any(|follower| follower == self.word(1)) && self.skip(word)
    }

    /// Reads the next word, which must be one of `choices`.
    pub fn expect(&mut self, choices: &str) -> Result<()> {
        if self.skip(choices) { Ok(()) } else { Err(self.unreadable()) }
    }

    /// Reads a number.
    pub fn number(&mut self) -> Result<Nat> {
        const WORDS: [&str; 10] =
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        let value = match (1..).zip(WORDS).find(|(_, word)| *word == self.word(0)) {
            Some((value, _)) => Nat::from(value),
            None if self.is_number(0) => number(self.word(0)).map_err(Error::illegal)?,
            None => return Err(self.unreadable()),
        };
        self.at += 1;
        Ok(value)
    }

    /// Reads "heap B", or just "B", as an index. `nouns` are separated by `|`.
    pub fn label(&mut self, nouns: &str) -> Result<usize> {
        let named = self.skip(nouns);
        if self.is_number(0) {
            let noun = nouns.split('|').next().unwrap_or(nouns);
            return Err(Error::illegal(format!(
                "'{noun} {}' could count from 0 or from 1; {noun}s go by letter, from {noun} A",
                self.word(0)
            )));
        }
        let index = index_of(self.word(0)).filter(|_| named || self.word(0).len() == 1);
        let index = index.ok_or_else(|| self.unreadable())?;
        self.at += 1;
        Ok(index)
    }

    /// Reads one or more items, separated by commas or "and".
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.skip(",") | self.skip("and|&") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads "heap B", or, given the `heaps`, "the pile of 13": the first such that is not `used`.
    pub fn heap(&mut self, heaps: Option<&Counts>, used: &[usize]) -> Result<usize> {
        const HEAP: &str = "heap|pile|row|stack";
        if HEAP.split('|').any(|noun| noun == self.word(1)) {
            self.skip("the|a|one|another");
        }
        let sized =
            matches!(self.word(1), "of" | "with") && (self.is_number(2) || self.word(2) == "size");
        if !(sized && self.skip(HEAP)) {
            return self.label(HEAP);
        }
        self.at += 1;
        self.skip("size");
        let size = self.number()?;
        self.skip(COUNTERS);
        self.heap_of_size(&size, heaps, used)
    }

    fn heap_of_size(&self, size: &Nat, heaps: Option<&Counts>, used: &[usize]) -> Result<usize> {
        let heaps = heaps.ok_or_else(|| self.unreadable())?;
        let found = (0..heaps.len()).find(|heap| heaps.at(*heap) == *size && !used.contains(heap));
        let other = if heaps.iter().any(|other| other == *size) { " other" } else { "" };
        found.ok_or_else(|| {
            Error::illegal(format!("no{other} heap has {}", count_of(size, "counter")))
        })
    }

    /// Reads "take 4 from heap A", or, given the `heaps`, "13 -> 4" or "reduce heap A to 4".
    pub fn take_from_heap(&mut self, heaps: Option<&Counts>, used: &[usize]) -> Result<NimMove> {
        let size_of = |phrase: &Self, heap| {
            let heaps = heaps.ok_or_else(|| phrase.unreadable())?;
            heaps.get(heap).ok_or_else(|| no_such("heap", heap, heaps.len()))
        };
        let taking = self.skip("take|remove");
        if self.skip("all|everything") {
            self.skip(COUNTERS);
            self.expect("from|of")?;
            let heap = self.heap(heaps, used)?;
            return Ok(NimMove::new(heap, size_of(self, heap)?));
        }
        if taking || (self.is_number(0) && !matches!(self.word(1), "->" | "to")) {
            let take = self.number()?;
            self.skip(COUNTERS);
            if self.skip("from|off") {
                return Ok(NimMove::new(self.heap(heaps, used)?, take));
            }
            let is_only_heap = taking && heaps.is_some_and(|heaps| heaps.len() == 1);
            return if is_only_heap { Ok(NimMove::new(0, take)) } else { Err(self.unreadable()) };
        }
        self.skip("reduce|lower|cut");
        let heap = if self.is_number(0) {
            let size = self.number()?;
            self.heap_of_size(&size, heaps, used)?
        } else {
            self.heap(heaps, used)?
        };
        let size = size_of(self, heap)?;
        let has = format!("heap {} has {}", letter(heap), count_of(&size, "counter"));
        if self.skip(":|from") {
            let said = self.number()?;
            if said != size {
                return Err(Error::illegal(format!("{has}, not {said}")));
            }
        }
        self.expect("->|to")?;
        let left = self.number()?;
        let take = size.checked_sub(&left);
        let take =
            take.ok_or_else(|| Error::illegal(format!("{has}, and cannot grow to {left}")))?;
        Ok(NimMove { heap, take })
    }
}

const MOST_WORDS: usize = 5_000_000;

const COUNTERS: &str =
    "counter|counters|coin|coins|chip|chips|stone|stones|match|matches|stick|sticks|token|tokens";
