"""Makes the vector files: valid cases by driving sigfold, and invalid ones by crafting them."""
