"""Clock and the two Watches. They alone have exact odds, and loops that explain a loss."""
