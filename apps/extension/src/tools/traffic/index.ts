import { readConsole } from './console.js';
import { mock } from './mock.js';
import { network } from './network.js';

export const TRAFFIC_HANDLERS = {
  browser_console: readConsole,
  browser_network: network,
  browser_mock: mock,
};
