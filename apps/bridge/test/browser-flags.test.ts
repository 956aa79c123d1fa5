import { expect, test } from 'vitest';
import { browserFlags } from '../src/launch/browser-flags.js';

test("the operator's feature lists add to the launcher's, and other flags come after the launcher's", () => {
  const flags = browserFlags('profile', true, [
    '--enable-features=A,B',
    '--disable-blink-features=C',
    '--window-size=800,600',
    '--disable-features=D',
    '--disable-features=E',
  ]);
  expect(flags.filter((flag) => flag.includes('-features='))).toEqual([
    '--disable-blink-features=AutomationControlled,C',
    '--enable-features=CDPScreenshotNewSurface,A,B',
    '--disable-features=msImplicitSignin,HttpsFirstBalancedModeAutoEnable,D,E',
  ]);
  expect(flags.slice(-2)).toEqual(['--window-size=800,600', 'about:blank']);
});

test('on Windows, the browser is kept from starting itself again', () => {
  const flags = ['--do-not-de-elevate', '--edge-skip-compat-layer-relaunch'];
  expect(browserFlags('profile', false, [], 'win32')).toEqual(expect.arrayContaining(flags));
  expect(browserFlags('profile', false, [], 'linux').filter((flag) => flags.includes(flag))).toEqual([]);
});

test('a browser with a window keeps its question before plain HTTP', () => {
  expect(browserFlags('profile', false, []).join()).not.toContain('HttpsFirst');
});
