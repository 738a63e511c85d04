"""What is being played, the settings, the address and the saves. No browser is needed."""
