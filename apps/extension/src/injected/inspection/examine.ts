import type { Point } from '../../shared/geometry.js';
import { retarget } from '../actions/retarget.js';
import { closest, parentOf } from '../dom/flat-tree.js';
import type { ElementCache } from '../element-cache.js';
import { type Finding, tagOf, tagWithRef } from './findings.js';
import { type Namer, whyUnseen } from './invisibility.js';
import { hitTest, whySwitchedOff } from './obstacles.js';

const LAYOUT = [
  'display',
  'flex-direction',
  'flex-wrap',
  'grid-template-columns',
  'grid-template-rows',
  'align-items',
  'justify-content',
  'justify-items',
  'column-gap',
  'row-gap',
];

/**
 * What can be said about an element without the style sheets' sources. It changes nothing, and does not scroll.
 * @param frame Set if the element is a frame around the inspected one, with the point at which that is clicked.
 */
export function examine(element: Element, cache: ElementCache, frame?: { point: Point | undefined }) {
  const name: Namer = (other) =>
    other === element ? (frame ? 'the frame' : 'it') : tagWithRef(other, cache);
  const findings = [...whyUnseen(element, name), ...whySwitchedOff(element, name)];
  const isReachable = findings.every(({ kind }) => kind !== 'not visible' && kind !== 'not clickable');
  const hit = isReachable && (!frame || frame.point) ? hitTest(element, name, frame?.point) : undefined;
  if (hit && 'kind' in hit) findings.push(hit);
  if (!frame) findings.push(...layoutOf(element, name));
  const { x, y, width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const control = cache.controlAround(element)?.element ?? element;
  const standIn = retarget(element, cache);
  return {
    title: `${cache.describe(element)} ${tagOf(element)}`,
    tag: tagWithRef(element, cache),
    control: control === element ? undefined : cache.describe(control),
    standIn: standIn === element ? undefined : tagWithRef(standIn, cache),
    box: element.getClientRects().length > 0 ? { x, y, width, height } : undefined,
    spacing: { margin: style.margin, border: style.borderWidth, padding: style.padding },
    point: hit && 'point' in hit ? hit.point : undefined,
    findings: findings.map(({ suspects, ...finding }) => ({
      ...finding,
      suspects: [...new Set(suspects.map((suspect) => suspect.element))].map((each) => ({
        id: cache.memory.ids.idOf(each),
        tag: tagOf(each),
        properties: suspects.flatMap((suspect) => (suspect.element === each ? suspect.properties : [])),
      })),
    })),
  };
}

export type Examination = ReturnType<typeof examine>;

/** The flex or grid container that places the element, which is where a misalignment often comes from. */
function layoutOf(element: Element, name: Namer): Finding[] {
  const parent = parentOf(element);
  const container = parent && closest(parent, (outer) => getComputedStyle(outer).display !== 'contents');
  const kind = container && /flex|grid/.exec(getComputedStyle(container).display)?.[0];
  if (!container || !kind) return [];
  const suspects = [{ element: container, properties: LAYOUT }];
  return [{ kind: 'layout', text: `a ${kind} item of ${name(container)}`, suspects }];
}
