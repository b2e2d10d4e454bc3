# Publishes the static copy on GitHub Pages. Under Settings → Pages, the source must be GitHub Actions.
name: Publish site

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      tonight:
        description: >-
          Optional: invitation links with variants or house rules, so that they open at once too.
          선택 사항: 변형 규칙이나 하우스 룰이 담긴 초대장 링크를 넣으면 그 링크도 바로 열려요.
        type: string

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
        uses: actions/configure-pages@v6
      - run: pip install .
      - name: Export, with box.toml if the repository has one
        run: explainer export "$RUNNER_TEMP/site" --tonight="$TONIGHT"
        env:
          TONIGHT: ${{ inputs.tonight }}
          EXPLAINER_REPOSITORY: ${{ github.repository }}
          EXPLAINER_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
          EXPLAINER_BOX: ${{ hashFiles('box.toml') && 'box.toml' || '' }}
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
