//! Reading a move from a `Split`, which is mostly said as a move in one part.

use nim_core::Solve;
use nim_core::text::moves::{Misread, Reading};
use nim_core::text::{index_of, letter, no_such};

use super::reading::{
    as_next_state, fits_several_moves, in_own_words, is_bare_number, without_start,
};
use super::{MoveTo, Node};

pub(super) fn read(node: &Node, text: &str) -> Reading<MoveTo> {
    let text = text.trim();
    let Some(parts) = node.parts_in_order() else {
        return in_own_words(node, text)?.map_or_else(|| as_next_state(node, text), Ok);
    };
    let whole = Whole { node, parts };
    if let Some((place, rest)) = leading_part(text) {
        let no_part = || Misread::illegal(no_such("part", place, whole.parts.len()));
        let part = whole.parts.get(place).ok_or_else(no_part)?;
        return Ok(whole.moved(place, &read(&node.at(*part), rest)?));
    }
    if let Some(mv) = whole.in_one_part(text, |part| in_own_words(part, text))? {
        return Ok(mv);
    }
    match as_next_state(node, text) {
        Err(why) if !is_bare_number(text) => {
            whole.in_one_part(text, |part| Ok(as_next_state(part, text).ok()))?.ok_or(why)
        }
        reading => reading,
    }
}

/// The index in "in part B, …" or "part B: …", and the rest.
fn leading_part(text: &str) -> Option<(usize, &str)> {
    let named = without_start(without_start(text, "in ").unwrap_or(text), "part ")?;
    let (name, rest) = named.split_once([',', ':', ' '])?;
    Some((index_of(name)?, rest))
}

struct Whole<'a> {
    node: &'a Node,
    parts: Vec<u32>,
}

impl Whole<'_> {
    /// The move of the whole. It keeps the part's letter, since an equal part gives the same move.
    fn moved(&self, place: usize, mv: &MoveTo) -> MoveTo {
        let whole = self.node.move_of_whole(&self.node.at(self.parts[place]), mv);
        let said = format!("in part {}, {}", letter(place), mv.as_shown());
        MoveTo { said: Some(said.into()), ..whole.expect("the part is one of the whole's own") }
    }

    /// The one move that `read` finds in any of the parts.
    fn in_one_part(
        &self,
        text: &str,
        read: impl Fn(&Node) -> Reading<Option<MoveTo>>,
    ) -> Reading<Option<MoveTo>> {
        let mut found = None::<MoveTo>;
        for (place, part) in self.parts.iter().enumerate() {
            let Some(mv) = read(&self.node.at(*part))? else { continue };
            let mv = self.moved(place, &mv);
            let first = found.get_or_insert_with(|| mv.clone());
            if *first != mv {
                return Err(fits_several_moves(text, &first.as_shown()));
            }
        }
        Ok(found)
    }
}
