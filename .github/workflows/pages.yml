# Publishes the site with GitHub Pages. docs/site.md says how to turn it on in a fork.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: pages

jobs:
  # A lesson's code runs here, so this job can change nothing.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build the site
        run: |
          if [ -d lessons ]; then set -- --lessons lessons; fi
          python scripts/build-site monojr-site "$@"
      # Jekyll does not run on this, so names may start with "_". Those that start with "." are left out.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: monojr-site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
