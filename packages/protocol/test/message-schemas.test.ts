import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { BridgeMessage, ExtensionMessage } from '../src/index.js';

const SENDERS = [
  { sender: 'extension', messages: ExtensionMessage, arrow: '→' },
  { sender: 'bridge', messages: BridgeMessage, arrow: '←' },
];

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const manual = read('../../../docs/protocol.md');

// `pnpm generate` rewrites these files.
test.for(SENDERS)(
  "the committed schema of the $sender's messages is current",
  async ({ sender, messages }) => {
    // As input, an object may have fields that the schema does not know.
    const schema = z.toJSONSchema(messages.meta({ title: `A message from the ${sender}` }), { io: 'input' });
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../messages/${sender}.json`);
  },
);

test.for(SENDERS)("the $sender's schema takes the manual's examples and new fields, but no gaps", (side) => {
  const validator = new Validator(z.toJSONSchema(side.messages, { io: 'input' }), '2020-12');
  const examples = manual.split('\n').filter((line) => line.startsWith(side.arrow));
  expect(examples).not.toEqual([]);
  for (const message of examples.map((line) => JSON.parse(line.slice(1)))) {
    expect(validator.validate(message).errors).toEqual([]);
    expect(validator.validate({ ...message, addedLater: 1 }).errors).toEqual([]);
    expect(validator.validate({ type: message.type }).valid).toBe(false);
  }
});
