//! Bindings: args.
