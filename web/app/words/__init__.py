"""The catalogue, and the words that several parts of the page share."""
