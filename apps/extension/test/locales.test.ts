import { TOOLS } from '@nexus/protocol/tools';
import { expect, test } from 'vitest';
import de from '../static/_locales/de/messages.json';
import en from '../static/_locales/en/messages.json';

const placeholders = (messages: Record<string, { message: string }>) =>
  Object.entries(messages).map(([key, { message }]) => [key, message.match(/\$\d/g)?.sort()]);

test('German has every English message, with the same placeholders', () => {
  expect(placeholders(de)).toEqual(placeholders(en));
});

test('each phrase for a tool names a tool that exists', () => {
  const named = Object.keys(en).flatMap((key) => /^tool_(.+?)(?:__.+)?$/.exec(key)?.[1] ?? []);
  expect(TOOLS.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
});
