"""The only code that imports PyScript. The rest of the app is handed a `Page`."""
