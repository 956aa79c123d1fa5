// The settings that Claude Desktop and Claude Code ask their user for, and the bridge's flags for them.

/** Both formats describe an option in this way. Each switch is off by default, as some hosts ignore a default. */
export const OPTIONS = {
  own_browser: {
    type: 'boolean',
    title: 'Use my own browser',
    description:
      'Off: the agent gets a separate browser, without your logins. On: it works in your own, where you add the extension.',
    default: false,
  },
  read_only: {
    type: 'boolean',
    title: 'Read only',
    description: 'The agent may read, navigate and scroll, but not click, type or run scripts in a page.',
    default: false,
  },
  allow_sites: {
    type: 'string',
    title: 'Only these sites',
    description: 'Separated by commas, such as example.com, localhost:3000. Empty allows every site.',
    default: '',
  },
  block_sites: {
    type: 'string',
    title: 'Never these sites',
    description: 'Separated by commas. A site includes its subdomains.',
    default: '',
  },
};

/** @typedef {keyof typeof OPTIONS} Key */

/** @param {string} key */
const placeholder = (key) => `\${user_config.${key}}`;

/** The server's arguments in a manifest, where the host fills in the values. */
export const ARGUMENTS = Object.keys(OPTIONS).map((key) => `${key}=${placeholder(key)}`);

/**
 * Throws where a limit might otherwise be lost. The bridge checks the sites.
 * @param {string[]} args `ARGUMENTS`, as the host has filled them in.
 * @param {NodeJS.ProcessEnv} env
 */
export function flagsFor(args, env) {
  /** @param {Key} key */
  function given(key) {
    const value = args.find((arg) => arg.startsWith(`${key}=`))?.slice(key.length + 1);
    if (value === undefined) throw new Error(`The client did not pass the setting "${OPTIONS[key].title}".`);
    return value.trim();
  }

  /** @param {Key} key */
  function isOn(key) {
    const value = given(key);
    if (value === 'true' || value === 'false') return value === 'true';
    throw new Error(
      `The setting "${OPTIONS[key].title}" is ${JSON.stringify(value)}, not true or false. Open the settings and save them.`,
    );
  }

  /**
   * @param {Key} key
   * @param {string} flag
   * @param {string} variable The flag would override it.
   */
  function sites(key, flag, variable) {
    const value = given(key);
    // Claude Desktop leaves the placeholder of a text that was never filled in.
    if (value === '' || value === placeholder(key)) return [];
    if (!env[variable]?.trim()) return [`${flag}=${value}`];
    throw new Error(`Both the setting "${OPTIONS[key].title}" and ${variable} list sites. Use only one.`);
  }

  return [
    ...(isOn('own_browser') ? [] : ['--launch']),
    ...(isOn('read_only') ? ['--read-only'] : []),
    ...sites('allow_sites', '--allow-sites', 'NEXUS_ALLOW_SITES'),
    ...sites('block_sites', '--block-sites', 'NEXUS_BLOCK_SITES'),
  ];
}
