import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['soak/*.soak.ts'], disableConsoleIntercept: true } });
