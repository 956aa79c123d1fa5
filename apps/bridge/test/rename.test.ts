import { expect, test, vi } from 'vitest';
import { rename } from '../src/files/rename.js';

const { renameSync } = vi.hoisted(() => {
  // The library takes the function from Node's module when it loads.
  const fs = process.getBuiltinModule('node:fs');
  return { renameSync: vi.spyOn(fs, 'renameSync') };
});

const held = () => {
  throw Object.assign(new Error('EPERM: operation not permitted'), { code: 'EPERM' });
};

test('on Windows a rename outlasts a scanner that holds the file, and elsewhere it fails at once', () => {
  renameSync.mockImplementationOnce(held).mockImplementationOnce(held).mockReturnValueOnce(undefined);
  rename('a', 'b', 'win32');
  expect(renameSync).toHaveBeenCalledTimes(3);

  renameSync.mockImplementationOnce(held);
  expect(() => rename('a', 'b', 'linux')).toThrow('EPERM');
});
