"""The prose of a worked solution, built from the facts that Rust gives."""
