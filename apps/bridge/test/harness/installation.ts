import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildIdOf, hashFiles, writeBuildStamp } from '../../../../scripts/build-stamp.js';
import { readStamp } from '../../src/updates/builds.js';

const BUILT = fileURLToPath(new URL('../../dist', import.meta.url));

/** A copy of the built program, whose files a test can replace while it runs. */
export class Installation {
  readonly #folder = mkdtempSync(join(tmpdir(), 'nexus-installed-'));
  readonly #dist = join(this.#folder, 'dist');
  readonly cli = join(this.#dist, 'cli.js');
  readonly extension = join(this.#dist, 'extension');

  constructor(source = BUILT) {
    writeFileSync(join(this.#folder, 'package.json'), '{ "type": "module" }');
    this.install(source);
  }

  get extensionBuild(): string {
    return readStamp(this.extension)?.id ?? '';
  }

  /** Empties the folder and fills it again, as a build does. */
  install(source = BUILT): void {
    rmSync(this.#dist, { recursive: true, force: true });
    cpSync(source, this.#dist, { recursive: true });
  }

  /** Makes another build of the extension, whose worker, page code and panel each set `globalThis.mark`. */
  changeExtension(mark: string): string {
    const inside = (name: string) => join(this.extension, name);
    const [old, id] = [this.extensionBuild, buildIdOf([this.extensionBuild, mark])];
    renameSync(inside(`worker-${old}.js`), inside(`worker-${id}.js`));
    renameSync(inside(`build-${old}`), inside(`build-${id}`));
    for (const file of [`worker-${id}.js`, `build-${id}/injected.js`, `build-${id}/panel.js`])
      appendFileSync(inside(file), `\nglobalThis.mark = ${JSON.stringify(mark)};\n`);
    writeFileSync(inside('manifest.json'), readFileSync(inside('manifest.json'), 'utf8').replace(old, id));
    rmSync(inside('build.json'));
    writeBuildStamp(this.extension, hashFiles(this.extension), id);
    return id;
  }

  /** Makes another build of the bridge. */
  changeBridge(file = 'cli.js'): string {
    appendFileSync(join(this.#dist, file), '\n// changed\n');
    const names = Object.keys(readStamp(this.#dist)?.files ?? {});
    writeBuildStamp(
      this.#dist,
      hashFiles(this.#dist, (name: string) => names.includes(name)),
    );
    return readStamp(this.#dist)?.id ?? '';
  }

  dispose(): void {
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
