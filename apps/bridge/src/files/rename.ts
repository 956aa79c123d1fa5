import fs from 'stubborn-fs';

/** On Windows a rename fails while a virus scanner or the indexer has the file open. Elsewhere a failure is final. */
const timeoutOn = (platform: NodeJS.Platform) => (platform === 'win32' ? 2000 : 0);

export function rename(from: string, to: string, platform = process.platform): void {
  fs.retry.renameSync({ timeout: timeoutOn(platform) })(from, to);
}
