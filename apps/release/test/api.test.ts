import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { LIBRARIES, root } from '../packages.js';
import { useScratch } from './scratch.js';

const scratch = useScratch();

const ENTRIES = LIBRARIES.flatMap(({ name, folder, exports }) =>
  Object.entries(exports).flatMap(([path, target]) => {
    if (typeof target === 'string') return [];
    const report = `${path === '.' ? 'index' : path.slice(2)}.api.md`;
    return { entry: name + path.slice(1), folder, types: join(folder, target.types), report };
  }),
);

/** The compiler lists an enum's members in the order in which it met them, which differs from build to build. */
function withSortedEnums(report: string): string {
  return report.replace(/(?<=ZodEnum<\{\n)[^}]+;(?=\n *\})/g, (members) =>
    members.split('\n').sort().join('\n'),
  );
}

test.for(ENTRIES)('the API report of $entry is current', async ({ folder, types, report }) => {
  const reportFolder = scratch.folder();
  const typeRoots = [join(root, 'apps/release/node_modules/@types')];
  const compilerOptions = {
    target: 'ES2023',
    module: 'NodeNext',
    skipLibCheck: true,
    types: ['node'],
    typeRoots,
  };
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: report,
        reportFolder,
        reportTempFolder: scratch.folder(),
        includeForgottenExports: true,
      },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
  });
  const { errorCount } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      message.handled = message.logLevel !== 'error';
    },
  });

  expect(errorCount).toBe(0);
  const current = withSortedEnums(readFileSync(join(reportFolder, report), 'utf8'));
  await expect(current).toMatchFileSnapshot(join(folder, 'api', report), 'Run `npm run api`');
});
