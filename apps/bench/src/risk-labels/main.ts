import { parseArgs } from 'node:util';
import { isRiskyControl } from '../../../extension/src/worker/policy/risky-names.js';
import { LANGUAGES } from '../../../extension/src/worker/policy/words/languages/index.js';
import { APPLICATIONS, type Application, translationsOf } from './applications.js';
import { type Kind, kindOf } from './labelling.js';

interface Label {
  application: Application;
  language: string;
  english: string;
  text: string;
  kind: Kind;
  asks: boolean;
}

const TAGS = LANGUAGES.flatMap(({ tags }) => tags.slice(0, 1));

/** Each distinct label of each language, judged as a button that stands alone on a page without `lang`. */
async function labelsOf(application: Application): Promise<Label[]> {
  const translations = await translationsOf(application);
  const source = translations.find(({ language }) => language === 'en')?.messages ?? [];
  const labels = new Map<string, Label>();
  for (const [key, english] of source) {
    const kind = kindOf(key, english);
    for (const { language, messages } of translations) {
      const text = messages.get(key)?.trim();
      const untranslated = language !== 'en' && text === english.trim();
      if (!kind || !text || untranslated || !TAGS.includes(language)) continue;
      const asks = isRiskyControl({ role: 'button', name: text, text, hint: '' });
      labels.set(`${language} ${kind} ${text}`, { application, language, english, text, kind, asks });
    }
  }
  return [...labels.values()];
}

function share(labels: Label[], kind: Kind): string {
  const all = labels.filter((label) => label.kind === kind);
  const asked = all.filter(({ asks }) => asks).length;
  return all.length === 0 ? '' : `${((100 * asked) / all.length).toFixed(1)}% (${asked} of ${all.length})`;
}

function printTable(title: string, labels: Label[]): void {
  const row = (name: string, some: Label[]) =>
    `| ${name} | ${share(some, 'risky')} | ${share(some, 'harmless')} |`;
  const rows = (names: string[], nameOf: (label: Label) => string) =>
    names.map((name) =>
      row(
        name,
        labels.filter((label) => nameOf(label) === name),
      ),
    );
  const applications = [...new Set(labels.map(({ application }) => application.name))];
  const lines = [
    `| ${title} | Risky labels that ask | Harmless labels that ask |`,
    '| --- | --- | --- |',
    row('All', labels),
    ...rows(applications, ({ application }) => application.name),
    ...rows(TAGS, ({ language }) => language),
  ];
  console.log(`${lines.join('\n')}\n`);
}

const { values } = parseArgs({ options: { errors: { type: 'boolean', default: false } } });
// Listing the errors is for tuning, so it leaves the held-out applications unread.
const chosen = APPLICATIONS.filter(({ heldOut }) => !(values.errors && heldOut));
const labels = (await Promise.all(chosen.map(labelsOf))).flat();

printTable(
  'Tuned on',
  labels.filter(({ application }) => !application.heldOut),
);
if (values.errors) {
  const errors = labels
    .filter(({ kind, asks }) => asks !== (kind === 'risky'))
    .map(
      ({ asks, language, text, english }) => `${asks ? 'asks' : 'missed'} ${language}: ${text} (${english})`,
    );
  console.log([...new Set(errors)].sort().join('\n'));
} else
  printTable(
    'Held out',
    labels.filter(({ application }) => application.heldOut),
  );
