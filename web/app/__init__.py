"""The Python that runs in the page. Input goes to `play`, which saves and then tells the views."""
