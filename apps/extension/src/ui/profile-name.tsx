import { parseProfileName } from '@nexus/protocol';
import { useState } from 'preact/hooks';
import { saveSettings } from '../shared/settings.js';
import { text } from './text.js';

/** The name under which this browser profile connects, beside any others. */
export function ProfileName({ saved }: { saved: string | undefined }) {
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const value = draft ?? saved ?? '';

  async function submit(event: Event) {
    event.preventDefault();
    const profile = parseProfileName(value);
    const isValid = profile !== undefined || value.trim() === '';
    setRefused(!isValid);
    if (!isValid) return;
    await saveSettings({ profile });
    setDraft(undefined);
  }

  return (
    <form class="profile" onSubmit={submit}>
      <label for="profile">{text('profile_label')}</label>
      <div class="row">
        <input
          id="profile"
          value={value}
          placeholder={text('profile_example')}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={isRefused}
          aria-describedby="profile-problem profile-hint"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit">{text('profile_save')}</button>
      </div>
      <p id="profile-problem" class="problem" role="alert">
        {isRefused && text('profile_invalid')}
      </p>
      <p id="profile-hint" role="status">
        {saved === undefined ? text('profile_hint') : text('profile_saved', saved)}
      </p>
    </form>
  );
}
