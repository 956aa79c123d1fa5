import * as z from 'zod';
import { defineTool } from './define.js';
import { keyword, pageInput, target, typedText } from './fields.js';
import { withRole } from './roles.js';

const click = defineTool({
  name: 'browser_click',
  description:
    'Click, wait for the page, and report what changed. In every tool a target is a ref (e12), role and name (button "Save"), a name or visible text (Save), one of those in a row or section (button "Delete" in "Invoice 7"), cell "B2", or css=#save. Texts match whole; * is a wildcard.',
  input: pageInput({
    target,
    button: keyword('left', 'right', 'middle').optional(),
    count: z.int().min(1).max(3).optional(),
    modifiers: withRole(z.array(z.string()), 'keyword').optional().describe('Alt, Control, Meta, Shift, Mod'),
  }),
});

const type = defineTool({
  name: 'browser_type',
  description:
    'Type key by key into target (default: the focused element), after its text unless clear. submit presses Enter. paste enters it at once: code, or tab-separated rows at a grid cell.',
  input: pageInput({
    text: typedText,
    target: target.optional(),
    clear: z.boolean().optional(),
    paste: z.boolean().optional(),
    submit: z.boolean().optional(),
  }),
});

const pressKey = defineTool({
  name: 'browser_press_key',
  description: 'Press a key or shortcut: Enter, ArrowDown, Mod+a, Mod+Shift+K. target is focused first.',
  input: pageInput({
    key: withRole(z.string(), 'keys'),
    repeat: z.int().min(1).max(200).optional(),
    target: target.optional(),
  }),
});

const fillForm = defineTool({
  name: 'browser_fill_form',
  description:
    'Set many fields in one call, then click submit (a target). Text, select, combobox, date (2030-01-31), range: string. Checkbox, radio: boolean. Multi-select: list. Stored password: {{secret:NAME}}.',
  input: pageInput({
    fields: z.array(
      z.strictObject({
        target,
        value: withRole(z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]), 'typed'),
      }),
    ),
    submit: target.optional(),
  }),
});

const hover = defineTool({
  name: 'browser_hover',
  description: 'Rest the pointer on target, and report the menu or tooltip that appears.',
  input: pageInput({ target }),
});

const drag = defineTool({
  name: 'browser_drag',
  description:
    'Drag one target onto another. In a sortable list, from takes the place of to. offset: [dx,dy] from to, or else from.',
  input: pageInput({ from: target, to: target.optional(), offset: z.array(z.number()).optional() }),
});

const coordinates = (count: number) => withRole(z.array(z.number()).length(count), 'coordinates').optional();

const computer = defineTool({
  name: 'browser_computer',
  description:
    'Mouse and keyboard by [x,y] in the last viewport screenshot, for what targets cannot reach. text: what to type, the key, or modifiers for a click. path: drag points. duration: seconds. region: [x0,y0,x1,y1] to zoom.',
  isHarmless: ({ action }) => ['screenshot', 'zoom', 'scroll', 'wait'].includes(String(action)),
  input: pageInput({
    action: keyword(
      'screenshot',
      'zoom',
      'left_click',
      'right_click',
      'middle_click',
      'double_click',
      'triple_click',
      'mouse_move',
      'left_click_drag',
      'left_mouse_down',
      'left_mouse_up',
      'type',
      'key',
      'scroll',
      'wait',
    ),
    coordinate: coordinates(2),
    start_coordinate: coordinates(2),
    path: withRole(z.array(z.array(z.number())), 'coordinates').optional(),
    // With a click, it holds the modifiers.
    text: withRole(z.string(), ({ action }) =>
      action === 'key' ? 'keys' : String(action).endsWith('click') ? 'keyword' : 'typed',
    ).optional(),
    scroll_direction: keyword('up', 'down', 'left', 'right').optional(),
    scroll_amount: z.number().positive().optional(),
    duration: z.number().min(0).optional(),
    region: coordinates(4),
  }),
});

export const INPUT_TOOLS = [click, type, pressKey, fillForm, hover, drag, computer] as const;
