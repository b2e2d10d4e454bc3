# Publishes the static copy on GitHub Pages. Under Settings → Pages, the source must be GitHub Actions.
name: Publish site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  export:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - run: pip install .
      - name: Export, with box.toml if the repository has one
        run: explainer export "$RUNNER_TEMP/site"
        env:
          EXPLAINER_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
          EXPLAINER_BOX: ${{ hashFiles('box.toml') && 'box.toml' || '' }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: export
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v4
