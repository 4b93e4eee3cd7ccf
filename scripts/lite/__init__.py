"""The site with no install. `scripts/build-site` runs this in its own environment."""
