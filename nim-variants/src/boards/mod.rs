//! What the games on one kind of board share.

pub(crate) mod grid;
pub(crate) mod slides;
pub(crate) mod squares;
pub(crate) mod strip;
