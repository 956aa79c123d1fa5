import { expect, test } from 'vitest';
import { fullToolName, mapArguments, stringArguments, TOOLS, toolNamed } from '../src/tools/index.js';

const FORM = { fields: [{ target: 'Email', value: 'ada@example.com' }], submit: 'Sign in' };

test('arguments are found by their role, at any depth', () => {
  const tool = toolNamed('browser_fill_form');
  expect(stringArguments(tool, FORM, 'target')).toEqual(['Email', 'Sign in']);
  expect(stringArguments(tool, FORM, 'typed')).toEqual(['ada@example.com']);
});

test('mapArguments replaces the values of one role, and keeps the rest', () => {
  const masked = mapArguments(toolNamed('browser_fill_form'), FORM, (_, role) =>
    role === 'typed' ? '***' : undefined,
  );
  expect(masked).toEqual({ fields: [{ target: 'Email', value: '***' }], submit: 'Sign in' });
});

test('an argument that the tool does not have has no role', () => {
  const roles: unknown[] = [];
  mapArguments(toolNamed('browser_click'), { constructor: 'x' }, (_, role) => void roles.push(role));
  expect(roles).toEqual([undefined]);
});

test('every `target` argument is known as one', () => {
  const tools = TOOLS.filter(({ input }) => 'target' in input.shape);
  expect(tools.length).toBeGreaterThan(5);
  for (const tool of tools)
    expect(stringArguments(tool, { target: 'Go' }, 'target'), tool.name).toEqual(['Go']);
});

test.each(['click', 'browser_click', 'mcp__nexus__browser_click'])('a step may name its tool %s', (name) => {
  expect(fullToolName(name)).toBe('browser_click');
});
