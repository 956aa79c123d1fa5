packages:
  - packages/*
  - apps/*
  - examples/*

allowBuilds:
  esbuild: true

catalogs:
  # Many times faster, for the workspaces that tsup does not build.
  native:
    typescript: 7.1.2

catalog:
  "@modelcontextprotocol/sdk": 1.32.3
  "@playwright/test": 1.65.2
  "@types/node": ^20.19.0
  devtools-protocol: 0.0.1781000
  fast-check: ^4.11.1
  gpt-tokenizer: ^4.0.0
  tsup: 8.5.1
  # TypeScript 6 and later break tsup's declaration build.
  typescript: 5.9.3
  vitest: 4.1.12
  ws: ^8.23.4
  zod: ^4.6.7
