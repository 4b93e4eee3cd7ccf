"""A game as one HTML file that needs no Python and no network. `page.page` is the way in."""
