//! What the games on one kind of board share.

pub(crate) mod coin_words;
pub(crate) mod faces;
pub(crate) mod grid;
pub(crate) mod pairs;
pub(crate) mod slides;
pub(crate) mod squares;
pub(crate) mod strip;
