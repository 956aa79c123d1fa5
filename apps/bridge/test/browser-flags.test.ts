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
    '--disable-features=D,E',
  ]);
  expect(flags.slice(-2)).toEqual(['--window-size=800,600', 'about:blank']);
});
