//! One program for all the tests, since each would take seconds to link.

mod definition;
mod heat;
mod large;
mod laws;
mod public_api;
mod rules;
mod steps;
mod text;
mod trees;

fn value(text: &str) -> nim_partizan::GameValue {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}
