"""Test vectors for sigfold's formats, and a second verifier that checks them."""
