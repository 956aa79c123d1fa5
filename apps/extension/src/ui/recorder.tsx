import { useEffect, useRef, useState } from 'preact/hooks';
import { callWorker, type WorkerLine } from '../shared/page-port.js';
import { RECORDER_PORT, type RecorderCommand, type RecorderView } from '../shared/recorded-steps.js';
import { Icon } from './icon.js';
import { RecordedSteps } from './recorded-steps.js';
import { text } from './text.js';
import { Untrusted } from './untrusted-text.js';

interface Props {
  view: RecorderView;
  send(command: RecorderCommand): void;
}

/** The recorder's state, which is undefined until it has arrived. */
export function useRecorder(): Props | undefined {
  const [view, setView] = useState<RecorderView>();
  const port = useRef<WorkerLine<RecorderCommand>>();
  useEffect(() => {
    port.current = callWorker(RECORDER_PORT, setView);
    return () => port.current?.close();
  }, []);
  return view && { view, send: (command) => port.current?.send(command) };
}

/** Offers to record, and says what was saved last. */
export function RecordOffer({ view, send }: Props) {
  async function start() {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    if (tab?.id !== undefined) send({ type: 'start', tabId: tab.id });
  }
  return (
    <section class="card record-offer" aria-label={text('record_title')}>
      {view.saved && <Saved {...view.saved} />}
      <div class="recorder-head">
        <p>{text('record_help')}</p>
        <button type="button" onClick={start}>
          <Icon name="record" />
          {text('record')}
        </button>
      </div>
      <Problem view={view} />
    </section>
  );
}

function Saved({ name, path, parameters }: NonNullable<RecorderView['saved']>) {
  const input = JSON.stringify(Object.fromEntries(parameters.map((parameter) => [parameter, '…'])));
  // Neither a workflow's name nor a parameter's can hold a quote.
  const named = /^[\w.-]+$/.test(name) ? `name=${name}` : `'name=${name}'`;
  const command = `nexus-bridge call browser_workflow action=run ${named}`;
  return (
    <div class="saved" role="status">
      <b>{text('record_saved')}</b>
      <p>{path}</p>
      <code>{parameters.length > 0 ? `${command} 'input=${input}'` : command}</code>
    </div>
  );
}

/** The steps while they are being recorded, and then the form that saves them. */
export function RecordingCard({ view, send }: Props) {
  const isRecording = view.phase === 'recording';
  return (
    <section class="card recorder" data-phase={view.phase} aria-labelledby="recorder-title">
      <div class="recorder-head">
        <h2 id="recorder-title">{text(isRecording ? 'record_running' : 'record_review')}</h2>
        {isRecording && (
          <button type="button" class="primary" onClick={() => send({ type: 'finish' })}>
            {text('record_finish')}
          </button>
        )}
      </div>
      <p>{text(isRecording ? 'record_running_help' : 'record_review_help')}</p>
      <RecordedSteps steps={view.steps} canName={!isRecording} send={send} />
      {!isRecording && <SaveForm view={view} send={send} />}
    </section>
  );
}

function SaveForm({ view, send }: Props) {
  const [draft, setDraft] = useState({ name: view.name, description: view.description });
  const [isDiscarding, setDiscarding] = useState(false);

  function field(key: keyof typeof draft, placeholder?: string) {
    const change = (value: string) => {
      setDraft({ ...draft, [key]: value });
      send({ type: 'describe', ...draft, [key]: value });
    };
    return (
      <>
        <label for={`workflow-${key}`}>{text(`record_${key}`)}</label>
        <input
          id={`workflow-${key}`}
          value={draft[key]}
          placeholder={placeholder}
          autocomplete="off"
          onInput={(event) => change(event.currentTarget.value)}
        />
      </>
    );
  }

  function save(event: Event) {
    event.preventDefault();
    setDiscarding(false);
    send({ type: 'save', overwrite: false });
  }

  return (
    <form onSubmit={save}>
      {field('name', 'sign_up')}
      {field('description')}
      <div class="row">
        <button type="submit" class="primary">
          {text('record_save')}
        </button>
        <button type="button" aria-expanded={isDiscarding} onClick={() => setDiscarding(!isDiscarding)}>
          {text('record_discard')}
        </button>
      </div>
      <Problem view={view} />
      {/* These are not where Save and Discard are, so that a double click cannot confirm them. */}
      {view.problem?.cause === 'exists' && (
        <button type="button" onClick={() => send({ type: 'save', overwrite: true })}>
          {text('record_replace')}
        </button>
      )}
      {isDiscarding && (
        <button type="button" onClick={() => send({ type: 'discard' })}>
          {text('record_discard_sure')}
        </button>
      )}
    </form>
  );
}

function Problem({ view: { problem } }: Pick<Props, 'view'>) {
  return (
    <p class="problem" role="alert">
      {problem && (
        <Untrusted max={600}>{text(`record_problem_${problem.cause}`, problem.detail ?? '')}</Untrusted>
      )}
    </p>
  );
}
