const PATHS = {
  done: 'M3.5 8.5l3 3 6-7',
  cross: 'M4.5 4.5l7 7m0-7l-7 7',
  refused: 'M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM4.2 4.2l7.6 7.6',
  failed: 'M8 3.5v5.5m0 3.3v.2',
  running: 'M8 2.5a5.5 5.5 0 11-5.5 5.5',
  stop: 'M4.5 4.5h7v7h-7z',
  record: 'M8 4a4 4 0 100 8 4 4 0 000-8z',
  tab: 'M2.5 3.5h11v9h-11zm0 3h11',
};
export type IconName = keyof typeof PATHS;

/** Decoration only: the words beside it say the same. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
