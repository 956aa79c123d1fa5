import { text } from './text.js';

const SECTIONS = ['activity', 'sites', 'settings'] as const;
export type Section = (typeof SECTIONS)[number];

interface Props {
  current: Section;
  select(section: Section): void;
}

export function SectionTabs({ current, select }: Props) {
  function onKeyDown({ key }: KeyboardEvent) {
    const index = SECTIONS.indexOf(current);
    const goal = { ArrowLeft: index - 1, ArrowRight: (index + 1) % SECTIONS.length, Home: 0, End: -1 }[key];
    const section = goal === undefined ? undefined : SECTIONS.at(goal);
    if (section) select(section);
  }
  return (
    <div role="tablist" aria-label={text('sections')} onKeyDown={onKeyDown}>
      {SECTIONS.map((section) => (
        <button
          key={section}
          type="button"
          role="tab"
          id={`tab-${section}`}
          aria-selected={section === current}
          aria-controls="section"
          tabIndex={section === current ? 0 : -1}
          onClick={() => select(section)}
        >
          {text(section)}
        </button>
      ))}
    </div>
  );
}
