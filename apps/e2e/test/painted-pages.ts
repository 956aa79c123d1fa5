import { Dice } from '../soak/dice.js';

/** The page is a grid of cells that cannot paint outside themselves, so one screenshot judges all of them. */
export const GRID = { columns: 8, rows: 7, width: 120, height: 80 };

export interface Cell {
  word: string;
  html: string;
}

const PHOTO = `url('data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22%3E%3Crect width=%22999%22 height=%22999%22 fill=%22teal%22/%3E%3C/svg%3E')`;
const COLOURS = ['white', 'black', 'navy', 'oklch(1 0 0)', '#fefefe'];
const each = (values: string[], style: (value: string) => string) => values.map(style);

/** Styles by kind, so that a kind with many spellings is not drawn more often. */
const STYLES = [
  each([...COLOURS, 'transparent', 'rgb(0 0 0 / 1%)', 'gray'], (colour) => `color: ${colour}`),
  each(
    [...COLOURS, 'rgb(0 0 0 / 50%)', PHOTO, 'linear-gradient(red, green)'],
    (paint) => `background: ${paint}`,
  ),
  each(COLOURS, (colour) => `color: ${colour}; background: ${colour}`),
  [
    'color: transparent; background: linear-gradient(red, green); background-clip: text',
    'color: white; text-shadow: 1px 1px red',
    'color: transparent; -webkit-text-stroke: 1px red',
    '-webkit-text-fill-color: transparent',
  ],
  ['opacity: 0', 'opacity: 0.01', 'opacity: 0.6', 'filter: opacity(0)', 'filter: opacity(0.7)'],
  [
    'visibility: hidden',
    'visibility: visible',
    'display: none',
    'display: contents',
    'display: flex',
    'content-visibility: hidden',
  ],
  [
    'font-size: 0',
    'font-size: 12px',
    'font-size: 16px',
    'text-indent: -9999px',
    'text-indent: 8px',
    'text-indent: 300px',
  ],
  each(['hidden', 'clip', 'auto'], (overflow) => `overflow: ${overflow}`).concat('contain: paint'),
  each(['height: 0', 'width: 0', 'height: 24px'], (size) => `${size}; overflow: hidden`).concat('height: 0'),
  each(
    [
      'inset(100%)',
      'inset(50%)',
      'inset(0 100% 0 0)',
      'inset(2px)',
      'circle(0)',
      'circle(90%)',
      'polygon(0 0, 0 0, 0 0)',
      'inset(calc(100% - 10px) 0 0)',
    ],
    (shape) => `clip-path: ${shape}`,
  ).concat(
    'mask-image: linear-gradient(transparent, transparent)',
    'mask-image: linear-gradient(black, transparent)',
  ),
  each(
    ['rect(0 0 0 0)', 'rect(1px, 1px, 1px, 1px)', 'rect(0 60px 40px 0)', 'rect(40px auto auto 0)'],
    (clip) => `position: absolute; clip: ${clip}`,
  ),
  ['relative', 'absolute', 'fixed'].flatMap((position) =>
    each(
      ['top: 0; left: 0', 'top: 30px', 'left: -9999px', 'top: -400px', 'left: 400px', 'z-index: -1'],
      (place) => `position: ${position}; ${place}`,
    ),
  ),
  ['margin-top: 30px', 'margin-top: 200px', 'margin-left: -500px', 'padding-top: 30px'],
  each(
    [
      'scale(0)',
      'scaleY(0)',
      'scale(0.8)',
      'translateX(-400px)',
      'translateY(30px)',
      'rotate(180deg)',
      'rotateY(90deg)',
    ],
    (move) => `transform: ${move}`,
  ).concat('scale: 0', 'translate: 0 -300px', 'transform: rotateY(180deg); backface-visibility: hidden'),
];

const FILL = 'position: absolute; inset: 0; width: 100%; height: 100%';
/** Markup that puts something under, over or around its content. */
const SCENES: ((content: string) => string)[] = [
  (content) =>
    `<div style="position: relative; color: white"><div style="${FILL}; background: ${PHOTO}"></div><div style="position: relative">${content}</div></div>`,
  (content) => `<div class="tinted"><div style="position: relative">${content}</div></div>`,
  (content) =>
    `<div style="position: relative">${content}<div style="${FILL}; background: white"></div></div>`,
  (content) => `<div style="overflow: auto"><div style="height: 300px"></div>${content}</div>`,
];

/** A page of words, each inside a few elements that clip, move, colour or transform it. */
export function paintedPage(seed: number): { html: string; cells: Cell[] } {
  const dice = new Dice(`painted page ${seed}`);
  const pick = <Item>(items: Item[]) => dice.weighted(items.map((item): [Item, number] => [item, 1]));
  const cells = Array.from({ length: GRID.columns * GRID.rows }, (_, index) => {
    const word = `w${index}x`;
    // The blocks put ink into every corner of the text's box, whichever font the machine has.
    let html = `<span class="word">█${word}█</span>`;
    for (let depth = 1 + dice.below(3); depth > 0; depth--)
      html = dice.below(8) === 0 ? pick(SCENES)(html) : `<div style="${pick(pick(STYLES))}">${html}</div>`;
    return { word, html };
  });
  const html = `<meta charset="utf-8"><style>
    body { margin: 0; display: grid; grid-template-columns: repeat(${GRID.columns}, ${GRID.width}px); font: 16px/20px monospace }
    section { height: ${GRID.height}px; overflow: hidden; transform: translateX(0) }
    div { width: 110px; height: 60px; flex: none; scrollbar-width: none; white-space: nowrap }
    .tinted { position: relative; color: white }
    .tinted::before { content: ""; ${FILL}; background: teal }
  </style>${cells.map((cell) => `<section>${cell.html}</section>`).join('')}`;
  return { html, cells };
}
