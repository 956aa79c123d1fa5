import { Dice } from '../soak/dice.js';

export interface Entry {
  name: string;
  debit: string;
  credit: string;
  /** A row may lack its button. */
  hasButton: boolean;
}

export interface GeneratedList {
  html: string;
  kind: string;
  entries: Entry[];
  /** Whether the markup has headers, which then have to name the columns. */
  hasHeaders: boolean;
  /** The titles of groups, which are rows of a table but no entries. */
  groups: string[];
  /** Names like those of the entries, which no row has. */
  absent: string[];
}

/** The first name of each family is a part of the others. */
const FAMILIES = [
  [
    'prod-db',
    'prod-db-backup',
    'prod-db-2',
    'old prod-db',
    'prod-db.eu',
    'preprod-db',
    'prod-db (copy)',
    'prod-db/a',
  ],
  [
    'ann@example.com',
    'jo.ann@example.com',
    'ann@example.com.au',
    'joann@example.com',
    'b+ann@example.com',
    'ann@example.community',
  ],
  ['Bob', 'Bob Smith', 'Bobby', 'Jim Bob', 'Bob Jr.', 'Bob, Ann', 'Bob & Co', 'Bob’s team'],
  ['Invoice 7', 'Invoice 70', 'Invoice 7-B', 'Invoice 7.1', 'Re: Invoice 7', 'Invoice 7 7', 'Invoice 77'],
  ['東京', '東京都', '東京 本社', '西東京', '東京 2', '東京駅'],
];

/** A table or list of cards with known content, in markup that follows from the seed. */
export function generateList(seed: number): GeneratedList {
  const dice = new Dice(`list ${seed}`);
  const pick = <Item>(...items: Item[]) => dice.weighted(items.map((item): [Item, number] => [item, 1]));
  const oneIn = (count: number) => dice.below(count) === 0;
  const [stem = '', ...longer] = pick(...FAMILIES);
  const names = dice.shuffled([
    ...(oneIn(2) ? [stem] : []),
    ...dice.shuffled(longer).slice(0, 3 + dice.below(4)),
  ]);
  const entries = names.map((name, index): Entry => {
    const amount = `${100 + index * 100 + dice.below(100)}.50`;
    const [debit, credit] = oneIn(2) ? [amount, ''] : ['', amount];
    return { name, debit, credit, hasButton: !oneIn(6) };
  });

  const highlight = pick('', '', 'mark', 'b', 'span');
  const isLink = oneIn(4);
  const label = ({ name }: Entry) => {
    const text = name.replaceAll('&', '&amp;');
    const marked = highlight ? text.replace(stem, `<${highlight}>${stem}</${highlight}>`) : text;
    return isLink ? `<a href="#">${marked}</a>` : marked;
  };
  const control = pick(
    '<button %>Delete</button>',
    '<a href="#" %>Delete</a>',
    '<button aria-label="Delete" %>×</button>',
    '<a href="#">Edit</a> <button %>Delete</button>',
  );
  const action = (entry: Entry) =>
    entry.hasButton ? control.replace('%', `data-row="${entries.indexOf(entry)}"`) : '';
  const blank = pick('>', '>', ' style="visibility: hidden">0.00', ' hidden>0.00');
  const value = (tag: string, attributes: string, text: string) =>
    `<${tag} ${attributes}${text ? `>${text}` : blank}</${tag}>`;

  const HEADERS = ['Name', 'Debit', 'Credit', 'Action'];
  const groups: string[] = [];
  const headRow = `<tr>${HEADERS.map((header) => `<th>${header}`).join('')}</tr>`;
  const bodyRows = () => {
    const [first, grouped] = [pick('td', 'th scope="row"'), pick('', '', 'th', 'td')];
    const row = (entry: Entry, index: number) => {
      const title = grouped && index % 3 === 0 && `Group ${groups.push(`Group ${groups.length + 1}`)}`;
      return `${title ? `<tr><${grouped} colspan="4">${title}` : ''}<tr><${first}>${label(entry)}
        ${value('td', '', entry.debit)}${value('td', '', entry.credit)}<td>${action(entry)}`;
    };
    return entries.map(row).join('');
  };
  const cards = (tag: string) => {
    const [odd, oddity] = [dice.below(entries.length), pick('', 'class', 'tag', 'badge')];
    const title = pick('h3', 'div');
    const amounts = pick(['class="debit"', 'class="credit"'], ['', '']);
    return entries.map((entry, index) => {
      const kind = index === odd ? oddity : '';
      const own = kind === 'tag' && tag === 'div' ? 'article' : tag;
      return `<${own} class="${kind ? 'featured' : 'box'}">${kind === 'badge' ? '<em class="badge">New</em>' : ''}
        <${title} class="name">${label(entry)}</${title}>
        <p>${value('span', amounts[0] ?? '', entry.debit)} ${value('span', amounts[1] ?? '', entry.credit)}</p>
        <div class="actions">${action(entry)}</div></${own}>`;
    });
  };
  const tables = {
    table: () => `<table>${headRow}${bodyRows()}</table>`,
    'table with a head': () => `<table><thead>${headRow}</thead><tbody>${bodyRows()}</tbody></table>`,
    'two tables': () =>
      `<div><div><table><thead>${headRow}</table></div><div><table>${bodyRows()}</table></div></div>`,
    'ARIA table': () => {
      const row = (cells: string) => `<div role="row" class="line">${cells}</div>`;
      const cell = (text: string) => value('div', 'role="cell"', text);
      const head = row(HEADERS.map((header) => `<div role="columnheader">${header}</div>`).join(''));
      const rows = entries.map((entry) =>
        row(
          `${[label(entry), entry.debit, entry.credit].map(cell).join('')}<div role="cell">${action(entry)}</div>`,
        ),
      );
      return `<div role="table">${head}${rows.join('')}</div>`;
    },
  };
  const lists = {
    'list items': () => `<ul>${cards('li').join('')}</ul>`,
    cards: () => `<div class="${pick('line', 'stack')}">${cards('div').join('')}</div>`,
    'cards in lines': () => {
      const [all, width, inColumns] = [cards('div'), pick(2, 3), oneIn(2)];
      const placed = all.map((card) => (inColumns ? `<div class="col">${card}</div>` : card));
      const lines = placed.flatMap((_, index) =>
        index % width ? [] : placed.slice(index, index + width).join(''),
      );
      return `<div>${lines.map((line) => `<div class="line">${line}</div>`).join('')}</div>`;
    },
    'rows of blocks': () => {
      const cell = pick('', 'class="cell"');
      const row = (entry: Entry) => `<div class="line"><div ${cell}>${label(entry)}</div>
        ${value('div', cell, entry.debit)}${value('div', cell, entry.credit)}<div ${cell}>${action(entry)}</div></div>`;
      return `<div>${entries.map(row).join('')}</div>`;
    },
  };
  const [kind, draw] = pick(...Object.entries({ ...tables, ...lists }));
  const menu = `<div hidden>${'<a href="#">An entry of a closed menu</a>'.repeat(6)}</div>`;
  const above = pick(
    '',
    `<h1>${stem}</h1>`,
    `<h2>${stem}</h2>`,
    `<input aria-label="Search" value="${stem}">`,
    `<p>${stem}</p>`,
    `<div hidden>${stem} <button data-row="hidden">Delete</button></div>`,
    `<div class="line">${['Label', 'Author', 'Project', 'Owner', 'Sort'].map((name) => `<div class="tool">${name}${menu}</div>`).join('')}</div>`,
  );
  const html = `<style>.line { display: flex; gap: 12px }</style><main>${above}${draw()}</main>`;
  const absent = [stem, ...longer].filter((name) => !names.includes(name));
  return { html, kind, entries, hasHeaders: kind in tables, groups, absent };
}
