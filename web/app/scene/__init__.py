"""What a scene is, and the parts of one that both families use."""
