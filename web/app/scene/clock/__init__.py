"""The layout and the words of Clock and the two Watches."""
