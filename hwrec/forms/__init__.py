"""Named fields: the form file, which ink is whose, and the reading of each."""
