import { render } from 'preact';
import { useState } from 'preact/hooks';
import { approvalsMode } from '../shared/approvals.js';
import { panelStateOf } from '../shared/panel.js';
import { readPairing } from '../shared/settings.js';
import { FirstSteps, TabList } from './activity.js';
import { CallList } from './call-list.js';
import { QuestionList } from './question-list.js';
import { RecordingCard, RecordOffer, useRecorder } from './recorder.js';
import { ConnectionCard, SettingsForm, Shortcuts, useLink } from './settings.js';
import { ModeChoice, OperatorLimits, SiteList } from './sites.js';
import { StopBar, StoppedCard } from './stop-bar.js';
import { text } from './text.js';
import { useView } from './use-view.js';

const SECTIONS = ['activity', 'sites', 'settings'] as const;
export type Section = (typeof SECTIONS)[number];

interface SectionTabsProps {
  current: Section;
  select(section: Section): void;
}

function SectionTabs({ current, select }: SectionTabsProps) {
  function onKeyDown({ key }: KeyboardEvent) {
    const index = SECTIONS.indexOf(current);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % SECTIONS.length, Home: 0, End: -1 }[key];
    const section = target === undefined ? undefined : SECTIONS.at(target);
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

function PanelPage({ launched }: { launched: boolean }) {
  const { view, send } = useView('panel');
  const link = useLink();
  const recorder = useRecorder();
  const [section, setSection] = useState<Section>('activity');
  if (!view || !recorder) return null;

  function select(target: Section) {
    setSection(target);
    document.getElementById(`tab-${target}`)?.focus();
  }

  const { choices, questions, entries, tabs } = view;
  const { status } = link;
  const sources = { chosen: choices.mode, policy: status.policy, launched };
  const working = entries.some(({ outcome }) => outcome === 'running');
  const { phase } = recorder.view;
  const facts = { status, stopped: choices.stopped, working, recording: phase === 'recording' };
  const condition = panelStateOf({ ...facts, questions: questions.length });
  const linkIsDown = status.kind !== 'connected' && status.kind !== 'connecting';
  return (
    <>
      <StopBar condition={condition} send={send} />
      <main>
        {choices.stopped && <StoppedCard send={send} />}
        {choices.unreadable && (
          <p class="card notice" role="alert">
            {text('unreadable')}
          </p>
        )}
        <QuestionList questions={questions} send={send} />
        {phase !== 'idle' && <RecordingCard {...recorder} />}
        <SectionTabs current={section} select={select} />
        <div id="section" role="tabpanel" aria-labelledby={`tab-${section}`}>
          {section === 'settings' ? (
            <ConnectionCard link={link} />
          ) : (
            linkIsDown && <ConnectionCard link={link} openSettings={() => select('settings')} />
          )}
          {section === 'activity' && (
            <>
              {phase === 'idle' && <RecordOffer {...recorder} />}
              {tabs.length > 0 && <TabList tabs={tabs} />}
              {entries.length > 0 && <CallList entries={entries} />}
              {entries.length + tabs.length + questions.length === 0 && (
                <FirstSteps connected={status.policy !== undefined} mode={approvalsMode(sources)} />
              )}
            </>
          )}
          {section === 'sites' && (
            <>
              <ModeChoice sources={sources} send={send} />
              <SiteList choices={choices} policy={status.policy} send={send} />
              {status.policy && <OperatorLimits policy={status.policy} />}
            </>
          )}
          {section === 'settings' && (
            <>
              <SettingsForm />
              <Shortcuts />
            </>
          )}
        </div>
      </main>
    </>
  );
}

document.documentElement.lang = text('language');
const pairing = await readPairing();
render(<PanelPage launched={pairing?.pairingId !== undefined} />, document.body);
