// The page around the two elements.
