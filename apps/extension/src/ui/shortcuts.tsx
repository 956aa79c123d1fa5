import { useEffect, useState } from 'preact/hooks';
import { text } from './text.js';

/** The keys as the browser has bound them. It binds none that another extension took first. */
export function Shortcuts() {
  const [commands, setCommands] = useState<chrome.commands.Command[]>([]);
  useEffect(() => void chrome.commands.getAll().then(setCommands), []);
  return (
    <section aria-labelledby="shortcuts-title">
      <h2 id="shortcuts-title">{text('shortcuts')}</h2>
      <div class="card shortcuts">
        {commands.map(({ name, description, shortcut }) => (
          <p key={name}>
            {description || text('shortcut_panel')} <kbd>{shortcut || text('shortcut_none')}</kbd>
          </p>
        ))}
        <button
          type="button"
          class="link"
          onClick={() => chrome.tabs.create({ url: 'chrome://extensions/shortcuts' })}
        >
          {text('shortcuts_change')}
        </button>
      </div>
    </section>
  );
}
