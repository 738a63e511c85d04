"""The Python in the page: input -> session -> engine -> save -> scene -> views."""
