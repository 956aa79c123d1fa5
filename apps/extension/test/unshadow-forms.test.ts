import { expect, test } from 'vitest';
import { formMembers } from '../plugins/form-members.js';
import { guardAccesses } from '../plugins/unshadow-forms.js';

/** Runs the code on an object whose every property is `shadowed`, unless it is read through the guard. */
async function run(code: string): Promise<unknown> {
  const form = { id: 'shadowed', parentNode: 'shadowed', labels: 'shadowed' };
  const view = { id: 'own', parentNode: form };
  const compiled = await guardAccesses(`const result = ${code};`, formMembers(), 'example.ts');
  const guard = (value: unknown) => (value === form ? view : value);
  return new Function('$unshadowed', 'form', `${compiled}; return result;`)(guard, form);
}

test.each([
  'form.id',
  'form?.parentNode?.parentNode.id',
  `form[['id'][0]]`,
  '(() => { const { id } = form; return id; })()',
  '(({ id }) => id)(form)',
  '(({ id: renamed } = form) => renamed)()',
  '(({ parentNode: { id } }) => id)(form)',
  '(([{ id }], other = []) => id)([form])',
  '(() => { for (const { id } of [form]) return id; })()',
  '(() => { const [{ id }] = [form], copy = id; return copy; })()',
  `'labels' in form ? 'shadowed' : 'own'`,
])('%s reads the form’s own property', async (code) => {
  expect(await run(code)).toBe('own');
});

test('an optional chain still ends early', async () => {
  expect(await run('form.missing?.parentNode.id')).toBeUndefined();
});

test.each(['(({ id }, name = id) => name)(form)', '((id) => ({ id } = form))()'])(
  '%s, which cannot be guarded, fails the build',
  async (code) => {
    await expect(run(code)).rejects.toThrow('example.ts');
  },
);

test('the members of a form include those of each interface that it inherits', () => {
  expect([...formMembers()]).toEqual(
    expect.arrayContaining(['elements', 'innerText', 'children', 'ariaLabel', 'firstChild', 'dispatchEvent']),
  );
});
