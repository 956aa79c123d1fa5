import { spawn } from 'node:child_process';

const HIDDEN_FOLDER_HINTS: Partial<Record<NodeJS.Platform, string>> = {
  darwin:
    'The dialog hides this folder. Press Cmd+Shift+G and paste the path, or drag the folder in from Finder.',
  win32: "Paste the path into the dialog's address bar.",
};

export const PANEL_HINT =
  'The side panel shows each call, asks its questions and has Stop. To open it, click the puzzle piece in the\n' +
  "browser's toolbar, pin Nexus Browser Pilot, and click its icon.";

/**
 * The steps for loading the extension by hand. If the copy is not paired, they include entering the bridge's
 * address.
 */
export function installSteps(folder: string, paired: boolean, platform: NodeJS.Platform): string {
  const hint = HIDDEN_FOLDER_HINTS[platform] ?? 'If the dialog hides it, press Ctrl+L and paste the path.';
  const steps = [
    'Open chrome://extensions (in Brave, brave://extensions; in Edge, edge://extensions).',
    'Turn on "Developer mode", and leave it on: the browser disables the extension without it.',
    `Click "Load unpacked" and choose this folder:\n\n       ${folder}\n\n     ${hint}`,
    ...(paired
      ? []
      : [
          'A token of your own is not stored in that folder. Start the bridge, open the extension\'s\n     "Details", then "Extension options", and paste the brokerUrl line from the bridge\'s banner.',
        ]),
  ];
  const numbered = steps.map((step, index) => `  ${index + 1}. ${step}`);
  return ['Add Nexus Browser Pilot to your browser:', '', ...numbered, '', PANEL_HINT, ''].join('\n');
}

/** Shows a folder in the file manager. A failure is ignored, since the printed steps give the path too. */
export function showInFileManager(folder: string): void {
  const [program, ...args] = fileManagerCommand(folder);
  spawn(program, args, { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

function fileManagerCommand(folder: string): [string, ...string[]] {
  if (process.platform === 'darwin') return ['open', '-R', folder];
  return [process.platform === 'win32' ? 'explorer.exe' : 'xdg-open', folder];
}
