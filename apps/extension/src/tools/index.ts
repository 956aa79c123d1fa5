import type { Handlers } from '../calls/dispatcher.js';
import { FILES_HANDLERS } from './files/index.js';
import { INPUT_HANDLERS } from './input/index.js';
import { LAB_HANDLERS } from './lab/index.js';
import { NAVIGATION_HANDLERS } from './navigation/index.js';
import { READING_HANDLERS } from './reading/index.js';
import { SCRIPTING_HANDLERS } from './scripting/index.js';
import { TRAFFIC_HANDLERS } from './traffic/index.js';

export const HANDLERS: Handlers = {
  ...NAVIGATION_HANDLERS,
  ...READING_HANDLERS,
  ...INPUT_HANDLERS,
  ...FILES_HANDLERS,
  ...SCRIPTING_HANDLERS,
  ...LAB_HANDLERS,
  ...TRAFFIC_HANDLERS,
};
