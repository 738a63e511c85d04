"""Questions for the engine, in the dialect that all three interpreters share."""
