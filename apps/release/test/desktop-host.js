// Stands in for Claude Desktop's built-in Node, which is an Electron utility process. It follows what the authors of
// other bundles have reported: the entry point is imported, stdin's methods are another stream's, and
// `process.execPath` cannot run a script.
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';

const [entryPoint = '', ...args] = process.argv.slice(2);
const input = new Readable({ read() {} });
// The app ends the process itself, and never closes its stdin.
process.stdin.on('data', (chunk) => input.push(chunk)).on('end', () => process.exit());

const stdin = Readable.from([]);
const METHODS = /** @type {const} */ (['on', 'once', 'read', 'pipe', 'pause', 'resume', 'setEncoding']);
for (const name of METHODS) Object.assign(stdin, { [name]: input[name].bind(input) });

Object.defineProperty(process, 'stdin', { value: stdin });
Object.defineProperty(process.versions, 'electron', { value: '40.0.0' });
process.execPath = '/bin/false';
process.argv = ['node', entryPoint, ...args];
await import(pathToFileURL(entryPoint).href);
