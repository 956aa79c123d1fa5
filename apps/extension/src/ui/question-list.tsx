import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type Answer,
  type ApprovalRequest,
  answersTo,
  hasMessage,
  MAX_NOTE,
  type Question,
} from '../shared/approvals.js';
import { QuestionFacts } from './question-facts.js';
import { text } from './text.js';
import { type Send, showTab } from './use-view.js';

/** The open questions, oldest first, so that a new one never takes the place of the one being read. */
export function QuestionList({ questions, send }: { questions: readonly Question[]; send: Send }) {
  const list = useRef<HTMLElement>(null);
  const any = questions.length > 0;
  useLayoutEffect(() => {
    if (any) scrollTo(0, 0);
  }, [any]);

  const layoutKey = questions.map(({ id }) => id).join();
  const newest = questions.at(-1)?.request;
  return (
    <section ref={list} class={any ? 'questions' : 'unseen'} tabIndex={-1} aria-label={text('questions')}>
      <p class="unseen" role="alert">
        {newest && `${text(`ask_${newest.kind}`)} ${newest.site ?? ''}`}
      </p>
      {questions.map((question) => (
        <QuestionCard
          key={question.id}
          question={question}
          layoutKey={layoutKey}
          onNote={(note) => send({ type: 'note', id: question.id, note })}
          onAnswer={(answer) => {
            // The focus must not go to the next question's button, where a held key would answer that too.
            list.current?.focus({ preventScroll: true });
            send({ type: 'answer', id: question.id, answer });
          }}
        />
      ))}
    </section>
  );
}

interface CardProps {
  question: Question;
  layoutKey: string;
  onAnswer(answer: Answer): void;
  onNote(note: string): void;
}

function QuestionCard({ question: { id, request, late, note }, layoutKey, onAnswer, onNote }: CardProps) {
  const { kind, site, tabId } = request;
  const { steady, watch, accepts } = useClickGuard(layoutKey);
  return (
    <article class="card question" aria-labelledby={`${id}-title ${id}-site`}>
      <div class="question-head">
        <h2 id={`${id}-title`}>{text(`ask_${kind}`)}</h2>
        {tabId !== undefined && (
          <button type="button" class="link" onClick={() => showTab(tabId)}>
            {text('showTab')}
          </button>
        )}
      </div>
      {site !== undefined && (
        <p id={`${id}-site`} class="site">
          {site}
        </p>
      )}
      <QuestionFacts request={request} />
      {!(late && kind === 'pick') && <p class="hint">{text(`why_${kind}`)}</p>}
      {kind === 'pick' && <PickNote initial={note} onNote={onNote} onEscape={() => onAnswer('no')} />}
      {kind === 'handover' && <DoneShortcut />}
      {late && <p class="late">{text(kind === 'pick' ? 'pick_late' : 'late')}</p>}
      <div class="answers" {...watch}>
        {answersTo(request).map((answer) => (
          <button
            key={answer}
            type="button"
            class={answer === 'yes' ? 'primary' : undefined}
            aria-disabled={!steady}
            onClick={() => accepts() && onAnswer(answer)}
          >
            {answerLabel(kind, answer)}
          </button>
        ))}
      </div>
    </article>
  );
}

/** The click in the tab is the answer, so the worker gets the note as it is typed. */
function PickNote(props: { initial: string | undefined; onNote(note: string): void; onEscape(): void }) {
  const [note, setNote] = useState(props.initial ?? '');
  return (
    <label class="note">
      {text('pick_note')}
      <input
        value={note}
        maxLength={MAX_NOTE}
        onInput={({ currentTarget: { value } }) => {
          setNote(value);
          props.onNote(value);
        }}
        onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && props.onEscape()}
      />
    </label>
  );
}

/** The question window goes behind the browser as soon as the person works in the tab. */
function DoneShortcut() {
  const [shortcut, setShortcut] = useState<string>();
  useEffect(() => {
    void chrome.commands
      .getAll()
      .then((all) => setShortcut(all.find(({ name }) => name === 'done')?.shortcut));
  }, []);
  return shortcut ? <p class="hint">{text('handover_shortcut', shortcut)}</p> : null;
}

function answerLabel(kind: ApprovalRequest['kind'], answer: Answer): string {
  if (kind === 'site') return text(`site_${answer}`);
  if (hasMessage({ kind })) return text(answer === 'yes' ? 'handover_yes' : 'handover_no');
  return text(`risk_${answer === 'never' ? 'no' : answer}`);
}

/** This is longer than a double click, and long enough to stop a click that was meant for something else. */
const STEADY_MS = 600;

/**
 * Keeps a click from landing on buttons that have only just appeared or moved.
 * Spread `watch` on the element that holds them, and let each ask `accepts()`.
 * @param layoutKey Changes whenever something may have slid under the pointer.
 */
function useClickGuard(layoutKey: string) {
  const ref = useRef<HTMLDivElement>(null);
  const [steady, setSteady] = useState(false);
  const state = useRef({ place: '', timer: 0, steady: false, pressedEarly: false }).current;

  function restart(): void {
    clearTimeout(state.timer);
    state.steady = false;
    setSteady(false);
    state.timer = setTimeout(() => {
      state.steady = true;
      setSteady(true);
    }, STEADY_MS);
  }

  /** The position is measured in the document, so that the person's own scrolling does not count as a move. */
  function stayedPut(): boolean {
    const { top = 0, width = 0 } = ref.current?.getBoundingClientRect() ?? {};
    const place = `${Math.round(top + scrollY)} ${Math.round(width)}`;
    if (place !== state.place) restart();
    state.place = place;
    return state.steady;
  }

  useLayoutEffect(restart, [layoutKey]);
  useLayoutEffect(() => void stayedPut());
  useEffect(() => {
    const observer = new ResizeObserver(stayedPut);
    observer.observe(document.body);
    document.addEventListener('visibilitychange', restart);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', restart);
      clearTimeout(state.timer);
    };
  }, []);

  const notePress = () => {
    state.pressedEarly = !stayedPut();
  };
  return {
    steady,
    watch: { ref, onPointerDown: notePress, onKeyDown: notePress },
    accepts(): boolean {
      const early = state.pressedEarly;
      state.pressedEarly = false;
      return stayedPut() && !early;
    },
  };
}
