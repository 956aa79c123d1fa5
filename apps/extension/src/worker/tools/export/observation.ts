import * as z from 'zod';
import { Locator } from '../../../shared/locator-parts.js';
import { isCommonValue } from '../../secrets/common-values.js';
import { HIDDEN } from '../../secrets/text-mask.js';

/** The tools that can open a tab or a dialog, or start a download. */
export const ACTS = /^browser_(click|type|press_key|fill_form|hover|drag|upload|dialog|navigate)$/;

/** Missing if Playwright cannot reach the element. */
const locator = Locator.optional();

/** What decides how Playwright has to set a field. */
const FieldTraits = z.object({
  kind: z.string(),
  label: z.string(),
  secret: z.boolean(),
  box: z.boolean(),
  code: z.boolean(),
  terminal: z.boolean(),
  typable: z.boolean(),
  multiline: z.boolean(),
  concealed: z.boolean(),
  searches: z.boolean(),
  focused: z.boolean(),
  hasValue: z.boolean(),
  hasStandIn: z.boolean(),
});

const PointerUse = z.object({
  kind: z.enum(['target', 'click', 'hover', 'drop', 'files']),
  locator,
  /** For `target`, its place among the step's targets. */
  index: z.number().optional(),
  position: z.object({ x: z.number(), y: z.number() }).optional(),
  /** The locator is for the element itself or for its label, and not for a box around it. */
  isOwn: z.boolean().optional(),
});
export type PointerUse = z.infer<typeof PointerUse>;

const FieldUse = z.object({
  kind: z.enum(['fill', 'type', 'pasteBlock']),
  locator,
  field: FieldTraits,
  /** Its place among the values of the step. */
  index: z.number().optional(),
  /** The value, if it is none of those but a part of one. */
  part: z.string().optional(),
  /** The labels of a select's options, if the step spelt them differently. */
  labels: z.array(z.string()).optional(),
});
export type FieldUse = z.infer<typeof FieldUse>;

/** One thing that a step did to the page. Setting a combobox, for example, takes a `fill` and several clicks and keys. */
const Use = z.union([
  PointerUse,
  FieldUse,
  z.object({ kind: z.literal('keys'), key: z.string(), repeat: z.number() }),
  z.object({ kind: z.literal('text'), text: z.string() }),
]);
export type Use = z.infer<typeof Use>;

/** Something that held after a step and not before it. */
const Check = z.union([
  z.object({ is: z.enum(['visible', 'hidden']), locator: Locator, text: z.string() }),
  z.object({ is: z.enum(['checked', 'unchecked']), locator: Locator }),
  z.object({ is: z.enum(['value', 'text']), locator: Locator, text: z.string() }),
  z.object({ is: z.literal('attribute'), locator: Locator, name: z.string(), text: z.string() }),
]);
export type Check = z.infer<typeof Check>;

/** Where Playwright finds a text that a step waited for: in one element, or only in the text of a frame's body. */
const TextPlace = z.object({ frame: Locator, inBody: z.boolean() });
export type TextPlace = z.infer<typeof TextPlace>;

/** What one step did and changed, in Playwright's terms. */
export const Observation = z.object({
  setup: z.object({ width: z.number(), height: z.number(), locale: z.string() }).optional(),
  /** The address before the step, and after it. */
  from: z.string().optional(),
  to: z.string().optional(),
  /** The step led to a new document. */
  loaded: z.boolean().optional(),
  uses: z.array(Use),
  checks: z.array(Check),
  /** The texts of the previous step's checks that had come or gone by themselves, so those checks would be a race. */
  passing: z.array(z.string()).optional(),
  shown: TextPlace.optional(),
  expected: TextPlace.optional(),
  /** The frame that had shown the text whose end the step waited for. */
  goneFrom: Locator.optional(),
  /** The message of the dialog that the step answered. Empty if it would differ in another run. */
  dialog: z.string().optional(),
  /** The name of the file that the step downloaded. Empty if it is not known. */
  download: z.string().optional(),
  opensTab: z.boolean().optional(),
  /** Why the step was not observed to its end. */
  flaw: z.string().optional(),
});
export type Observation = z.infer<typeof Observation>;

/** One performance of a workflow. It has the names of the secret parameters, but never their values. */
export const ObservedRun = z.object({
  values: z.record(z.string(), z.unknown()),
  secrets: z.array(z.string()),
  steps: z.array(Observation.nullable()),
  /** It was put together when the workflow was saved, and lacks some steps. The next run replaces it. */
  isPartial: z.boolean().optional(),
});
export type ObservedRun = z.infer<typeof ObservedRun>;

/** Hides values that were declared secret only after the step, and that no field had given away as such. */
export function withoutSecrets(observation: Observation, secrets: string[]): Observation {
  const hide = <Part>(part: Part, values: string[]): Part =>
    JSON.parse(JSON.stringify(part), (key, text) =>
      typeof text === 'string' && /^(text|part|from|to|dialog|download|\d+)$/.test(key)
        ? values.reduce(
            (rest, value) => rest.replaceAll(value, HIDDEN).replaceAll(encodeURIComponent(value), HIDDEN),
            text,
          )
        : text,
    );
  const { uses, from, ...changes } = observation;
  const values = secrets.map((value) => value.replace(/\p{Cs}/gu, '')).filter(Boolean);
  // A short or common value, such as "password", is in a locator or an address by chance.
  const distinctive = values.filter((value) => value.length > 3 && !isCommonValue(value));
  return { ...hide(changes, values), ...hide({ uses, from }, distinctive) };
}
