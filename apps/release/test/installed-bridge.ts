import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Bridge, connectClient, Site } from '@nexus/testkit';
import { expect, onTestFinished } from 'vitest';
import { PROTOCOL, version } from '../packages.js';
import { AWAY_FROM_THE_CHECKOUT, type Project } from './scratch.js';

const FORM = `<form onsubmit="event.preventDefault(); record(Object.fromEntries(new FormData(this)))">
  <label>Name <input name="name"></label>
  <label><input name="news" type="checkbox"> Newsletter</label>
  <button>Save</button>
</form>`;

/** Runs the project's bridge with `--launch`, and has it fill a form. `script` is a path in `node_modules`. */
export async function expectBridgeToFillAForm(project: Project, script: string): Promise<void> {
  expect((await project.run`nexus-bridge --version`).stdout).toContain(version);

  const cli = realpathSync(join(project.folder, 'node_modules', script));
  const bridge = new Bridge({ cli, env: AWAY_FROM_THE_CHECKOUT });
  const site = new Site();
  onTestFinished(async () => {
    await bridge.dispose();
    await site.stop();
  });
  await Promise.all([site.start(), bridge.start()]);
  expect(await bridge.health()).toMatchObject({
    schemaDir: join(dirname(cli), 'schema'),
    tools: readdirSync(join(PROTOCOL.folder, 'schema')).length,
    notice: null,
  });

  const client = await connectClient(bridge);
  await client.ok('browser_navigate', { url: site.page(FORM) });
  const fields = [
    { target: 'Name', value: 'Ada' },
    { target: 'Newsletter', value: true },
  ];
  await client.ok('browser_fill_form', { fields, submit: 'Save' });
  expect(await site.records()).toEqual([{ name: 'Ada', news: 'on' }]);
  await client.close();
}
