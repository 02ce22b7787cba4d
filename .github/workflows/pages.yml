# Publishes dist/site/ on GitHub Pages. docs/hosting.md has the one setting that it needs.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment that has begun is left to finish, and only the newest one waits.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      # The runner has Rust. The build adds the wasm target and the npm packages itself.
      - run: npm run build
        env:
          PUZZLE_FILL_PUBLIC_URL: ${{ vars.PUZZLE_FILL_PUBLIC_URL || steps.pages.outputs.base_url }}
      - name: Offer the single file beside the site
        run: cp dist/puzzle-fill.html dist/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
