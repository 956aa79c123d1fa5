import { useEffect, useRef, useState } from 'preact/hooks';
import { CONNECTING, followStatus, type Status } from '../shared/link-status.js';
import { text } from './text.js';

const TONES: Partial<Record<Status['kind'], string>> = {
  connected: 'good',
  versionsDiffer: 'warning',
  unconfigured: 'warning',
  replaced: 'warning',
  connecting: 'neutral',
  off: 'neutral',
};

/** The states that a change of settings can fix. */
const SETTABLE: Status['kind'][] = ['off', 'unconfigured', 'badUrl', 'wrongToken', 'notABridge'];

export interface Link {
  status: Status;
  reconnect(): void;
}

export function useLink(): Link {
  const [status, setStatus] = useState(CONNECTING);
  const feed = useRef<ReturnType<typeof followStatus>>();
  useEffect(() => {
    feed.current = followStatus(setStatus);
    return feed.current.close;
  }, []);
  return { status, reconnect: () => feed.current?.send('reconnect') };
}

/** The state of the link to the bridge, with the remedy when it is down. */
export function ConnectionCard({ link, openSettings }: { link: Link; openSettings?: () => void }) {
  const { kind, address, detail } = link.status;
  return (
    <section class={`card connection ${TONES[kind] ?? 'bad'}`} data-state={kind}>
      <div role="status">
        <h2>{text(`${kind}_title`)}</h2>
        <p>{text(`${kind}_help`, address, detail)}</p>
      </div>
      {kind === 'replaced' && (
        <button type="button" class="primary" onClick={link.reconnect}>
          {text('takeOver')}
        </button>
      )}
      {openSettings && SETTABLE.includes(kind) && (
        <button type="button" onClick={openSettings}>
          {text('openSettings')}
        </button>
      )}
    </section>
  );
}
