import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Answer, type ApprovalRequest, answersTo, type Question } from '../shared/approvals.js';
import { text, toolPhrase } from './text.js';
import { Untrusted, UntrustedBlock } from './untrusted-text.js';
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
}

function QuestionCard({ question: { id, request }, layoutKey, onAnswer }: CardProps) {
  const { kind, client, site, tabId, subject } = request;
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
      <dl>
        <dt>{text('client')}</dt>
        <dd>
          <Untrusted max={60}>{client.name}</Untrusted>
        </dd>
        {kind !== 'handover' && <Action request={request} />}
      </dl>
      {kind === 'handover' ? (
        <div class="message">
          <UntrustedBlock label={text('message')}>{subject ?? ''}</UntrustedBlock>
        </div>
      ) : (
        <Arguments args={request.args} />
      )}
      <p class="hint">{text(`why_${kind}`)}</p>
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

function Action({ request: { tool, args, subject } }: { request: ApprovalRequest }) {
  return (
    <>
      <dt>{text('action')}</dt>
      <dd>
        <Untrusted>{toolPhrase(tool, args.action)}</Untrusted>
      </dd>
      {subject && (
        <>
          <dt>{text('subject')}</dt>
          <dd>
            <UntrustedBlock label={text('subject')}>{subject}</UntrustedBlock>
          </dd>
        </>
      )}
    </>
  );
}

function Arguments({ args }: Pick<ApprovalRequest, 'args'>) {
  const entries = Object.entries(args);
  if (entries.length === 0) return null;
  return (
    <dl class="arguments">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>
            <Untrusted max={40}>{name}</Untrusted>
          </dt>
          <dd>
            <UntrustedBlock label={name}>
              {typeof value === 'string' ? value : JSON.stringify(value, null, 1)}
            </UntrustedBlock>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function answerLabel(kind: ApprovalRequest['kind'], answer: Answer): string {
  if (kind === 'site') return text(`site_${answer}`);
  if (kind === 'handover') return text(answer === 'yes' ? 'handover_yes' : 'handover_no');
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
