import { useEffect, useRef, useState } from 'preact/hooks';
import type { Status } from '../link/status.js';
import { followStatus, type StatusFeed } from '../link/status-port.js';
import { text } from './text.js';

const TONES: Partial<Record<Status['kind'], string>> = {
  connected: 'good',
  versionsDiffer: 'warning',
  unconfigured: 'warning',
  replaced: 'warning',
  connecting: 'neutral',
  off: 'neutral',
};

/** The state of the link to the bridge, with the remedy when it is down. */
export function ConnectionCard() {
  const [status, setStatus] = useState<Status>({ kind: 'connecting', address: '', detail: '' });
  const feed = useRef<StatusFeed>();
  useEffect(() => {
    feed.current = followStatus(setStatus);
    return feed.current.close;
  }, []);

  const { kind, address, detail } = status;
  return (
    <section class={`card connection ${TONES[kind] ?? 'bad'}`} data-state={kind}>
      <div role="status">
        <h2>{text(`${kind}_title`)}</h2>
        <p>{text(`${kind}_help`, address, detail)}</p>
      </div>
      {kind === 'replaced' && (
        <button type="button" class="primary" onClick={() => feed.current?.reconnect()}>
          {text('takeOver')}
        </button>
      )}
    </section>
  );
}
