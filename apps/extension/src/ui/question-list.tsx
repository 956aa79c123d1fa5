import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Answer, type ApprovalRequest, answersTo, type Question } from '../shared/approvals.js';
import { Foreign, Passage } from './foreign.js';
import { showTab } from './show-tab.js';
import { text, toolPhrase } from './text.js';
import { useSteady } from './use-steady.js';
import type { Send } from './use-view.js';

/** The open questions, oldest first, so that a new one never takes the place of the one being read. */
export function QuestionList({ questions, send }: { questions: readonly Question[]; send: Send }) {
  const list = useRef<HTMLElement>(null);
  const any = questions.length > 0;
  useLayoutEffect(() => {
    if (any) scrollTo(0, 0);
  }, [any]);

  const company = questions.map(({ id }) => id).join();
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
          company={company}
          onAnswer={(answer) => {
            // Not on the next question's button, where a held key would answer that too.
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
  company: string;
  onAnswer(answer: Answer): void;
}

function QuestionCard({ question: { id, request }, company, onAnswer }: CardProps) {
  const { kind, client, site, tabId, subject } = request;
  const { steady, watch, accepts } = useSteady(company);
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
          <Foreign max={60}>{client.name}</Foreign>
        </dd>
        {kind !== 'handover' && <Action request={request} />}
      </dl>
      {kind === 'handover' ? (
        <div class="message">
          <Passage label={text('message')}>{subject ?? ''}</Passage>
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
        <Foreign>{toolPhrase(tool, args.action)}</Foreign>
      </dd>
      {subject && (
        <>
          <dt>{text('subject')}</dt>
          <dd>
            <Passage label={text('subject')}>{subject}</Passage>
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
            <Foreign max={40}>{name}</Foreign>
          </dt>
          <dd>
            <Passage label={name}>
              {typeof value === 'string' ? value : JSON.stringify(value, null, 1)}
            </Passage>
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
