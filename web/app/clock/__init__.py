"""Clock and the two Watches: their hand, layout, captions and speech."""
