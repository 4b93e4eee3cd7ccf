"""What the site's pages run in a web worker, with no notebook. See js/src/site."""
