"""The steps that turn the engine, the app and the static files into the site."""
