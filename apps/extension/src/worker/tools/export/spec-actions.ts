import { stringArguments, toolNamed } from '@nexus/protocol/tools';
import { completeAddress } from '../../../shared/addresses.js';
import { isRecord } from '../../../shared/json.js';
import { parseChord, parseClickModifier } from '../../../shared/keys.js';
import { stringLiteral } from '../../locator/playwright-source.js';
import type { Input } from '../workflows/placeholders.js';
import type { Check, Observation, PointerUse, TextPlace } from './observation.js';
import {
  fillAll,
  optionsSource,
  positionSource,
  repeated,
  replayed,
  type Scope,
  typeText,
} from './spec-fields.js';
import { NotExportable } from './spec-values.js';

/** As long as `browser_wait` waits by default. */
export const WAIT_MS = 10_000;
const HISTORY: Record<string, string> = { back: 'goBack', forward: 'goForward', reload: 'reload' };
const FAR_PX = 100_000;

type Writer = (input: Input, observation: Observation, scope: Scope) => string[];

export function isHistory(url: unknown): boolean {
  return Object.hasOwn(HISTORY, String(url).trim().toLowerCase());
}

/** The code that does a step, for each tool that works within one page. */
export const WRITERS: Record<string, Writer> = {
  browser_navigate({ url }, { download }, { page, values }) {
    if (isHistory(url)) return [`await ${page}.${HISTORY[String(url).trim().toLowerCase()]}();`];
    const address = values.address(String(url), completeAddress);
    // `goto` fails on an address that is a download.
    return download === undefined
      ? [`await ${page}.goto(${address});`]
      : [`await expect(await ${page}.request.get(${address})).toBeOK();`];
  },

  browser_click(input, { uses }, scope) {
    const click = pointerUse(uses, 'click');
    const [button, count = 1, modifiers] = [input.button, input.count, input.modifiers].map((value) =>
      scope.values.actual(value),
    );
    const held = Array.isArray(modifiers) ? modifiers.map((name) => stringLiteral(modifierName(name))) : [];
    const options = optionsSource({
      button: !!button && button !== 'left' && stringLiteral(String(button)),
      clickCount: count === 3 && '3',
      modifiers: held.length > 0 && `[${held.join(', ')}]`,
      position: positionSource(click),
    });
    const target = scope.values.locator(click.locator, scope.page);
    const before = replayed(uses.slice(0, uses.indexOf(click)), scope);
    return [...before, `await ${target}.${count === 2 ? 'dblclick' : 'click'}(${options});`];
  },

  browser_hover(_, { uses }, scope) {
    return replayed([...uses, { ...pointerUse(uses, 'target'), kind: 'hover' }], scope);
  },

  browser_type({ text, target, ...flags }, { uses }, scope) {
    const [clear, paste, submit] = [flags.clear, flags.paste, flags.submit].map(
      (flag) => !!scope.values.actual(flag),
    );
    return typeText({ text, target, clear, paste, submit }, uses, scope);
  },

  browser_fill_form({ fields, submit }, { uses }, scope) {
    const templates = Array.isArray(fields) ? fields.filter(isRecord).map(({ value }) => value) : [];
    if (submit !== undefined) {
      const click = pointerUse(uses, 'click');
      return [...fillAll(uses.slice(0, uses.indexOf(click)), templates, scope), ...replayed([click], scope)];
    }
    const last = uses.findLast((use) => 'field' in use);
    // A text field fires `change` when it loses the focus.
    const leaves = last?.field.kind === 'text' && !last.field.searches && !last.field.box;
    const blur = leaves ? [`await ${scope.values.locator(last.locator, scope.page)}.blur();`] : [];
    return [...fillAll(uses, templates, scope), ...blur];
  },

  browser_press_key({ key, repeat = 1, target }, { uses }, { page, values }) {
    const name = stringLiteral(keyName(String(values.actual(key))));
    const times = Number(values.actual(repeat));
    const press = repeated(`await ${page}.keyboard.press(${name});`, times);
    if (target === undefined) return [press];
    const element = values.locator(pointerUse(uses, 'target').locator, page);
    return times === 1 ? [`await ${element}.press(${name});`] : [`await ${element}.focus();`, press];
  },

  browser_drag(input, { uses }, { page, values, use }) {
    const targets = stringArguments(toolNamed('browser_drag'), input, 'target');
    const [from, to] = [input.from, input.to ?? input.from].map((target) => {
      const found = uses.find(
        (each) => each.kind === 'target' && each.index === targets.indexOf(String(target)),
      );
      return values.locator(found && 'locator' in found ? found.locator : undefined, page);
    });
    const offset = values.actual(input.offset);
    if (!Array.isArray(offset)) return [`await ${use('drag')}(${from}, ${to});`];
    const [x, y] = offset.map((each) => Number(values.actual(each)));
    return [
      `await ${use('drag')}(${from}, ${input.to === undefined ? 'undefined' : to}, { x: ${x}, y: ${y} });`,
    ];
  },

  browser_upload({ paths }, { uses }, scope) {
    const { page, values, use } = scope;
    const last = pointerUse(uses, 'files', 'drop', 'click');
    const target = values.locator(last.locator, page);
    const list = Array.isArray(paths)
      ? paths.map((path) => `${use('besideTest')}(${values.text(path)})`)
      : undefined;
    const files =
      list?.length === 1
        ? list[0]
        : list
          ? `[${list.join(', ')}]`
          : `${values.any(paths)}.map(${use('besideTest')})`;
    if (last.kind === 'files') return [`await ${target}.setInputFiles(${files});`];
    if (last.kind === 'drop') return [`await ${target}.drop({ files: ${files} });`];
    const chooser = values.variable('chooser');
    return [
      `const ${chooser} = ${page}.waitForEvent('filechooser');`,
      ...replayed(uses, scope),
      `await (await ${chooser}).setFiles(${files});`,
    ];
  },

  browser_wait({ text, textGone, target, url, timeoutMs }, { uses, shown, goneFrom = [] }, scope) {
    const { page, values } = scope;
    const timeout = String(Number(values.actual(timeoutMs) ?? WAIT_MS));
    const options = optionsSource({ timeout });
    const lines: string[] = [];
    if (url !== undefined)
      lines.push(`await expect(${page}).toHaveURL(${values.addressPattern(String(url))}, ${options});`);
    if (text !== undefined) lines.push(expectText(text, shown, scope, timeout));
    if (textGone !== undefined) {
      const gone = `${values.locator(goneFrom, page)}.getByText(${values.text(textGone)}).filter({ visible: true })`;
      lines.push(`await expect(${gone}).toHaveCount(0, ${options});`);
    }
    if (target !== undefined)
      lines.push(
        `await expect(${values.locator(pointerUse(uses, 'target').locator, page)}).toBeVisible(${options});`,
      );
    return lines.length > 0 ? lines : [`await ${page}.waitForTimeout(${timeout});`];
  },

  browser_scroll(input, { uses, setup }, { page, values }) {
    const target = input.target !== undefined && values.locator(pointerUse(uses, 'target').locator, page);
    const [direction, amount] = [input.direction, input.amount].map((value) => values.actual(value));
    if (target && !direction && !amount) return [`await ${target}.scrollIntoViewIfNeeded();`];
    const { width = 1280, height = 720 } = setup ?? {};
    const isSideways = direction === 'left' || direction === 'right';
    const screen = Math.round((isSideways ? width : height) * 0.85);
    const distance = direction === 'top' || direction === 'bottom' ? FAR_PX : Number(amount ?? screen);
    const delta = /^(up|top|left)$/.test(String(direction)) ? -distance : distance;
    return [
      target ? `await ${target}.hover();` : `await ${page}.mouse.move(${width >> 1}, ${height >> 1});`,
      `await ${page}.mouse.wheel(${isSideways ? `${delta}, 0` : `0, ${delta}`});`,
    ];
  },

  browser_download({ url }, _, { page, values }) {
    return [
      `await expect(await ${page}.request.get(${values.address(String(url), completeAddress)})).toBeOK();`,
    ];
  },
};

/** The last thing of these kinds that the step did. */
function pointerUse(uses: Observation['uses'], ...kinds: PointerUse['kind'][]): PointerUse {
  const use = uses.findLast((each): each is PointerUse => kinds.some((kind) => kind === each.kind));
  if (!use) throw new NotExportable('no single element was observed for its target');
  return use;
}

/** `Mod` is the only name that differs between systems. */
function modifierName(name: string): string {
  return /^\s*(mod|controlormeta)\s*$/i.test(name) ? 'ControlOrMeta' : parseClickModifier(name, false);
}

function keyName(written: string): string {
  const { modifiers, key } = parseChord(written, false);
  if (!key.code) throw new NotExportable("Playwright's keyboard has no such key");
  const isMod = /(^|\+)\s*(mod|controlormeta)\s*\+/i.test(written);
  const held = modifiers.map((name) => (isMod && name === 'Control' ? 'ControlOrMeta' : name));
  return [...held, key.key === ' ' ? 'Space' : key.key].join('+');
}

/** Asserts a text that a step waits for or expects. As in those, it may be a part of a longer one, in any case. */
export function expectText(
  template: unknown,
  found: TextPlace | undefined,
  scope: Scope,
  timeout?: string,
): string {
  if (!found) throw new NotExportable('Playwright does not find the text that it waits for');
  const [frame, text] = [scope.values.locator(found.frame, scope.page), scope.values.text(template)];
  if (!found.inBody)
    return `await expect(${frame}.getByText(${text}).filter({ visible: true }).first()).toBeVisible(${optionsSource({ timeout })});`;
  const options = optionsSource({ useInnerText: 'true', ignoreCase: 'true', timeout });
  return `await expect(${frame}.locator('body')).toContainText(${text}, ${options});`;
}

export function assertion(check: Check, { page, values }: Scope): string {
  const subject = `await expect(${values.locator(check.locator, page)})`;
  switch (check.is) {
    case 'visible':
      return `${subject}.toBeVisible();`;
    case 'hidden':
      return `${subject}.toBeHidden();`;
    case 'checked':
      return `${subject}.toBeChecked();`;
    case 'unchecked':
      return `${subject}.not.toBeChecked();`;
    case 'value':
      return `${subject}.toHaveValue(${values.seen(check.text)});`;
    case 'text':
      return `${subject}.toHaveText(${values.seen(check.text)});`;
    case 'attribute':
      return `${subject}.toHaveAttribute(${stringLiteral(check.name)}, ${values.seen(check.text)});`;
  }
}
