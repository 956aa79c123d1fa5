import { type Box, into, isEmpty, outOf, overlap, type Placement } from '../page/images/boxes.js';
import type { Mark } from '../page/images/marks.js';
import { revealListeners } from '../reading/listeners.js';
import { isFrameVisible, nesting, ownerOf, toTabPoint } from '../tabs/frame-elements.js';
import type { Frame } from '../tabs/frames.js';
import type { Page } from '../tabs/page.js';
import type { Canvas } from './canvas.js';

/** More labels than this hide the page. */
export const MAX_MARKS = 300;
const LABEL_HEIGHT = 14;
/** Dark enough for white text. Neighbours differ, so that a label is seen to belong to its box. */
const COLOURS = ['#c2185b', '#1565c0', '#2e7d32', '#6a1b9a', '#bf360c', '#00695c'];

/** The controls in an area of the tab's viewport, in every frame, from the top down. */
export async function findMarks(page: Page, area: Box): Promise<Mark[]> {
  const answers = await page.askAll(page.frames(), (frame) => marksOf(page, frame, area));
  return answers.flatMap(({ value }) => value).sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
}

async function marksOf(page: Page, frame: Frame, area: Box): Promise<Mark[]> {
  if (!(await isFrameVisible(page, frame))) return [];
  const [origin] = await Promise.all([toTabPoint(page, frame, { x: 0, y: 0 }), revealListeners(page, frame)]);
  let marks = await page.ask(frame, 'marks', into(origin, area), MAX_MARKS + 1);
  for (const inner of nesting(page, frame)) {
    const owner = await ownerOf(page, inner);
    const place = await page.ask(owner, 'placeOfFrame', owner.id);
    marks = marks.map((mark) => ({ ...mark, box: outOf(place, mark.box) }));
    const covered = await page.ask(
      owner,
      'covered',
      owner.id,
      marks.map(({ box }) => box),
    );
    marks = marks.filter((_, index) => !covered[index]);
  }
  return marks;
}

/** Draws on the image, never into the page. @param place Where the tab's viewport lies on the canvas. */
export function drawMarks(canvas: Canvas, marks: Mark[], place: Placement): void {
  const whole = { x: 0, y: 0, width: canvas.canvas.width, height: canvas.canvas.height };
  const shown = marks
    .map(({ ref, box }, index) => ({
      ref,
      box: overlap(outOf(place, box), whole),
      colour: COLOURS[index % COLOURS.length] ?? '',
    }))
    .filter(({ box }) => !isEmpty(box));
  canvas.lineWidth = 2;
  for (const { box, colour } of shown) {
    canvas.strokeStyle = colour;
    canvas.strokeRect(box.x, box.y, box.width, box.height);
  }
  canvas.font = 'bold 12px sans-serif';
  const taken: Box[] = [];
  for (const { ref, box, colour } of shown) {
    const label = placeLabel(box, Math.ceil(canvas.measureText(ref).width) + 4, whole, taken);
    taken.push(label);
    canvas.fillStyle = colour;
    canvas.fillRect(label.x, label.y, label.width, label.height);
    canvas.fillStyle = '#fff';
    canvas.fillText(ref, label.x + 2, label.y + LABEL_HEIGHT - 3);
  }
}

/** At the first corner where it hides no other label, outside the box if there is room. */
function placeLabel(box: Box, width: number, whole: Box, taken: Box[]): Box {
  const at = (x: number, y: number) => ({
    x: Math.max(Math.min(x, whole.width - width), 0),
    y: Math.max(Math.min(y, whole.height - LABEL_HEIGHT), 0),
    width,
    height: LABEL_HEIGHT,
  });
  const first = at(box.x - 1, box.y - LABEL_HEIGHT);
  const right = box.x + box.width - width;
  const corners = [
    first,
    at(right, box.y - LABEL_HEIGHT),
    at(box.x - 1, box.y + box.height),
    at(right, box.y),
  ];
  return corners.find((corner) => taken.every((other) => isEmpty(overlap(corner, other)))) ?? first;
}
