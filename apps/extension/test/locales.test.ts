import { TOOLS } from '@nexus/protocol/tools';
import { expect, test } from 'vitest';
import de from '../static/_locales/de/messages.json';
import en from '../static/_locales/en/messages.json';

const placeholders = (messages: Record<string, { message: string }>) =>
  Object.entries(messages).map(([key, { message }]) => [key, message.match(/\$\d/g)?.sort()]);

test('German has every English message, with the same placeholders', () => {
  expect(placeholders(de)).toEqual(placeholders(en));
});

test('the panel has words for every tool', () => {
  expect(TOOLS.map(({ name }) => name).filter((name) => !(`tool_${name}` in en))).toEqual([]);
});
