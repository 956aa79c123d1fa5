// @module-tag slow
import { setTimeout } from 'node:timers/promises';
import { refOf, usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { connect, site, bridge } = usePilot();

test('after two idle minutes the same connection drives the same background tab', async () => {
  const { ok } = await connect('patient');
  const url = site.page(`<button onclick="record('pressed'); this.after('!')">Press</button>`);
  const opened = await ok('browser_navigate', { url });
  const logged = bridge.log.length;

  await setTimeout(120_000);

  await ok('browser_click', { target: 'Press' });
  await ok('browser_click', { target: refOf(opened, 'Press') });
  expect(await site.records()).toEqual(['pressed', 'pressed']);
  expect(bridge.log.slice(logged)).not.toContain('lost');
}, 180_000);
