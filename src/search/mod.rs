//! Textbook searches that can be watched node by node.
