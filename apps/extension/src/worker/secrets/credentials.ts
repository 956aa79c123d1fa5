import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { fitsKind, isExpression, isGeneratedSecret, looksRandom } from '../../shared/secret-values.js';
import { HIDDEN, hideSpans, type Span } from './spans.js';

/**
 * The rules that are left out need a file, or look at the text around a value, which `named-values.ts` and the
 * patterns below do for any service. The last one would let a page switch masking off with a comment.
 */
const UNUSED_RULES = /-(?:aws|gcp|privatekey|basicauth|database-connection-string|filter-comments)$/;

/** Formats that secretlint has no rule for, or knows in only one length. The secret is the whole match. */
const OTHER_FORMATS = new RegExp(
  String.raw`(?<![\w-])(?:${[
    String.raw`eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?`,
    String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
    String.raw`(?:AIza|GOCSPX-|ya29\.)[\w-]{24,}`,
    String.raw`[sr]k_(?:live|test)_\w{10,}|sk-ant-[\w-]{24,}`,
    String.raw`(?:sk|rk|whsec|gh[pousr]|github_pat)[_-](?=[\w-]{0,40}(?![a-z]{16})[a-zA-Z\d]{16})[\w-]+`,
  ].join('|')})`,
  'g',
);
const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[nr]){0,100})[A-Za-z\d+/]{40}(?:[A-Za-z\d+/=\s\\]{0,20000}(?<!\\)[A-Za-z\d+/=])?/g;
const BEARER = /(\bBearer |uthorization: Basic )([\w.~+/-]{8,4096}=*)/g;
const ASSIGNED = /[:=] {0,3}\\?["'`]?(\w[\w.~+/-]{15,4096}={0,2})/g;
const NAME_AT_END = /(?:[\p{L}\p{N}_-]+ )?[\p{L}\p{N}_-]+(?=\\?["']? {0,3}$)/u;

/** A run of characters that is long enough for a credential. An escape such as `\n` or `%3D` is not its start. */
const RUN = /\\[nrt]|%[\dA-F]{2}|[\w.+/=:-]{20,8192}/g;
const MIN_RUN = 20;

/** Hides what has the shape of a credential, such as `ghp_…`, a JSON Web Token or `API_KEY=` and a random value. */
export function hideCredentials(text: string): string {
  if (text.length < 15) return text;
  const masked = hideKnownFormats(
    text
      .replace(PRIVATE_KEY, `$1${HIDDEN}`)
      .replace(BEARER, (whole, scheme: string, token: string) =>
        fitsKind('token', token) && (/\d/.test(token) || looksRandom(token)) ? scheme + HIDDEN : whole,
      ),
  );
  return hideSpans(masked, assignedSecrets(masked));
}

/** The rules read only the long runs, so prose costs them nothing, and no pattern can take long over one match. */
function hideKnownFormats(text: string): string {
  const runs = (text.match(RUN) ?? []).filter(({ length }) => length >= MIN_RUN).join('\n');
  if (runs === '') return text;
  const others = [...runs.matchAll(OTHER_FORMATS)].map(
    ({ 0: found, index }): Span => [index, index + found.length],
  );
  const spans = [...secretlintSpans(runs), ...others].filter((span) => !isExample(runs.slice(...span)));
  if (spans.length === 0) return text;
  const masked = hideSpans(runs, spans).split('\n').values();
  return text.replace(RUN, (run) => (run.length >= MIN_RUN ? (masked.next().value ?? HIDDEN) : run));
}

/** Manuals write `ghp_xxxxxxxxxxxx` or `xoxb-your-bot-token`. */
function isExample(found: string): boolean {
  return /x{12}/i.test(found) || !(/\d/.test(found) || looksRandom(found));
}

/** Runs the rules directly, since secretlint's own engine is asynchronous and needs Node. */
function secretlintSpans(content: string): Span[] {
  const spans: Span[] = [];
  const context: Parameters<(typeof rules)[number]['create']>[0] = {
    sharedOptions: {},
    createTranslator: () => (messageId) => ({ message: '', messageId: String(messageId), data: undefined }),
    ignore: () => {},
    report: ({ range: [start, end] }) => {
      // A match ends with its run.
      const [found = ''] = content.slice(start, end).split('\n', 1);
      spans.push([start, start + found.length]);
    },
  };
  const nowhere = { line: 1, column: 0 };
  const source = {
    hasBOM: false,
    content,
    filePath: undefined,
    physicalFilePath: undefined,
    contentType: 'text' as const,
    ext: '',
    getFilePath: () => undefined,
    getPhysicalFilePath: () => undefined,
    locationToRange: () => [0, 0] as const,
    rangeToLocation: () => ({ start: nowhere, end: nowhere }),
    positionToIndex: () => 0,
    indexToPosition: () => nowhere,
  };
  for (const rule of rules)
    if (!UNUSED_RULES.test(rule.meta.id)) void rule.create(context, {}).file?.(source);
  return spans;
}

function* assignedSecrets(text: string): Generator<Span> {
  for (const { 0: whole, 1: value = '', index } of text.matchAll(ASSIGNED)) {
    if (whole.endsWith(` ${value}`) && isExpression(value)) continue;
    const name = NAME_AT_END.exec(text.slice(Math.max(index - 40, 0), index))?.[0];
    const end = index + whole.length;
    // A full stop after the value ends the sentence.
    if (name && isGeneratedSecret(name, value)) yield [end - value.length, end - Number(value.endsWith('.'))];
  }
}
