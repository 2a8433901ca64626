"""The table with no server: the same page, on the JavaScript runtime in place of the routes."""
