"""A verifier written from docs/encodings.md. It shares no code with sigfold."""
