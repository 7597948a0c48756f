"""Where everything goes on a page."""
