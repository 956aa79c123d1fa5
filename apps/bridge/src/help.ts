import { ownCommand } from './own-command.js';

const self = ownCommand();
const after = (...lines: string[]) => ['', ...lines].join('\n');

/** What `--help` prints below the flags. */
export const HELP = {
  program: after(
    'To begin, connect a client ("setup" alone finds the installed ones):',
    `  ${self} setup claude-code --launch   # it works in a separate browser`,
    `  ${self} setup claude-code            # it works in your own browser,`,
    `  ${self} setup extension              # which needs the extension`,
    '',
    'Add --help to a command for its flags; "start" has the settings.',
  ),
  start: after(
    'A flag wins over the variable in brackets. Examples:',
    `  ${self} --launch`,
    `  ${self} --allow-sites example.com --read-only`,
  ),
  stdio: after(
    `A client runs this; "${ownCommand('setup')}" writes the entry. If the running bridge`,
    'lacks the launch mode, approvals or limits given here, calls fail with BRIDGE_MISMATCH.',
  ),
  call: after(
    `Exits 1 if the tool fails. "${ownCommand('tools')}" lists the tools. Examples:`,
    `  ${self} call browser_navigate url=https://example.com`,
    `  ${self} call browser_click "target=Learn more"`,
  ),
  run: after(
    'Progress goes to stderr. Exits 1 if the script fails, 2 if a rule or the person',
    'refuses a step, and 130 if it is interrupted. Example:',
    `  ${self} run prices.js shop=https://example.com`,
  ),
  export: after(
    'The workflow must have run once since the browser started. Only the path goes to stdout.',
    'Exits 1 if there is no test, or if a step is missing from it. Example:',
    `  cp "$(${self} export sign_up)" tests/`,
  ),
  doctor: after(
    'It opens and closes a blank tab, and prints no token and no page.',
    'Exits 1 if a link is broken.',
  ),
  status: after('Exits 1 if no bridge is running, or if one does not answer.'),
  stop: after('Open calls fail. Returns once the bridge has ended; exits 0 also if none ran.'),
  tools: after(
    'To offer fewer tools, export them, delete files, and serve that folder:',
    `  ${self} tools --export my-tools`,
    `  ${self} --schema-dir my-tools`,
  ),
  token: after(
    'The token is a password for your browser. Only the token goes to stdout.',
    'After --rotate, stdio entries go on working by themselves. So does the extension,',
    'unless you paired it by pasting: then paste what "pair" prints again.',
  ),
  secret: after(
    'A site is one exact host, over https; on this machine, a host and a port. Examples:',
    `  ${self} secret set github --site github.com`,
    `  pass show wiki | ${self} secret set wiki --site localhost:3000`,
    `  ${self} secret set router --site http://192.168.1.1   # allows plain http`,
  ),
  setup: (client: string) =>
    after(
      'Variables that are set now carry into the entry too. An earlier entry is',
      'replaced, but its limits stay. The rest of the file stays, and a backup is',
      'made. Examples:',
      `  ${self} setup ${client} --launch`,
      `  ${self} setup ${client} --allow-sites example.com --read-only`,
      `  ${self} setup ${client} --without read-only`,
      `  ${self} setup ${client} --http --print`,
    ),
};
