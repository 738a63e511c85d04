"""All that touches the page. Each part is handed a `Page`, so that a test can hand it a fake."""
