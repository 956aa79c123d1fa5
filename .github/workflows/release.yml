name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  checks:
    # Off until a registry is given: on the public one, the @nexus scope belongs to an unrelated project.
    if: vars.NEXUS_REGISTRY != ''
    uses: ./.github/workflows/ci.yml

  release:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm run package
      - name: Open the version pull request, or publish
        id: changesets
        uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NEXUS_REGISTRY: ${{ vars.NEXUS_REGISTRY }}
          NEXUS_REGISTRY_TOKEN: ${{ secrets.NEXUS_REGISTRY_TOKEN }}
      - name: Attach the tarballs, the extension's zips, the bundle and the plugin
        if: steps.changesets.outputs.published == 'true'
        run: gh release upload --clobber "@nexus/bridge@$(jq -r .version apps/bridge/package.json)" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
