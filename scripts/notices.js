import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;

/** Writes the licence of each package that esbuild put into a bundle, as its metafiles tell. */
export function writeNotices(metafiles, outDir) {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap((o) => Object.keys(o.inputs)),
  );
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  const text = ['This build includes the following packages.', ...notices].join(`\n\n${'-'.repeat(72)}\n\n`);
  writeFileSync(join(outDir, 'THIRD-PARTY-NOTICES.txt'), `${text}\n`);
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  const credit = `By ${author?.name ?? author ?? 'its authors'}. The package has no licence file.`;
  const texts = files.length > 0 ? files.sort().map(read) : [credit];
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
