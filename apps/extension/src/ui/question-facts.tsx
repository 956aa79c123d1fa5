import { type ApprovalRequest, hasMessage } from '../shared/approvals.js';
import { isRecord } from '../shared/json.js';
import type { Difference } from '../shared/scene.js';
import { text, toolPhrase } from './text.js';
import { Untrusted, UntrustedBlock } from './untrusted-text.js';

/** What a question shows between its site and its answers. */
export function QuestionFacts({ request }: { request: ApprovalRequest }) {
  const { client, tool, args, subject, page, picture, scene, changed } = request;
  const isHandOver = hasMessage(request);
  return (
    <>
      {page && (
        <p class="page">
          <Untrusted max={100}>{page.title}</Untrusted>{' '}
          <span class="path">
            <Untrusted max={100}>{page.path}</Untrusted>
          </span>
        </p>
      )}
      {changed && <Changes changed={changed} />}
      {picture && <img class="picture" src={picture} alt={text('picture')} />}
      {scene && scene.amounts.length > 0 && (
        <ul class="amounts" aria-label={text('amounts')}>
          {scene.amounts.map((amount) => (
            <li key={amount}>
              <Untrusted>{amount}</Untrusted>
            </li>
          ))}
        </ul>
      )}
      <dl>
        <dt>{text('client')}</dt>
        <dd>
          <Untrusted max={60}>{client.name}</Untrusted>
        </dd>
        {!isHandOver && (
          <>
            <dt>{text('action')}</dt>
            <dd>
              <Untrusted>{toolPhrase(tool, args.submit ? 'submit' : args.action)}</Untrusted>
            </dd>
          </>
        )}
        {!isHandOver && subject && (
          <>
            <dt>{text('subject')}</dt>
            <dd>
              <UntrustedBlock label={text('subject')}>{subject}</UntrustedBlock>
            </dd>
          </>
        )}
      </dl>
      {isHandOver ? (
        <div class="message">
          <UntrustedBlock label={text('message')}>{subject ?? ''}</UntrustedBlock>
        </div>
      ) : scene ? (
        <Values kind="values" label={text('formValues')} rows={scene.fields} />
      ) : (
        <Values kind="arguments" rows={argumentRows(request)} />
      )}
    </>
  );
}

function Changes({ changed }: { changed: Difference[] }) {
  return (
    <section class="changes">
      <h3>{text('changed')}</h3>
      {changed.length === 0 && <p>{text('changed_page')}</p>}
      {changed.map(({ before, after }) => (
        <p key={`${before} ${after}`}>
          {before && (
            <del>
              <span class="unseen">{text('changed_before')} </span>
              <Untrusted>{before}</Untrusted>
            </del>
          )}
          {after && (
            <ins>
              <span class="unseen">{text('changed_after')} </span>
              <Untrusted>{after}</Untrusted>
            </ins>
          )}
        </p>
      ))}
    </section>
  );
}

interface Row {
  label: string;
  value: string;
}

/** More rows than this would freeze the panel. A call's own limits keep it far below. */
const MAX_ROWS = 2000;

function Values({ kind, label, rows }: { kind: 'values' | 'arguments'; label?: string; rows: Row[] }) {
  if (rows.length === 0) return null;
  return (
    <dl class={kind} aria-label={label}>
      {rows.slice(0, MAX_ROWS).map(({ label, value }, index) => (
        <div key={index}>
          <dt>
            <Untrusted max={60}>{label}</Untrusted>
          </dt>
          <dd>
            <UntrustedBlock label={label}>{value}</UntrustedBlock>
          </dd>
        </div>
      ))}
      {rows.length > MAX_ROWS && <div>{text('andMore', String(rows.length - MAX_ROWS))}</div>}
    </dl>
  );
}

/** Leaves out what the subject has said already: a workflow's steps, or the element. */
function argumentRows({ kind, subject, args }: ApprovalRequest): Row[] {
  if (kind.endsWith('Workflow')) return [];
  return rowsOf({ ...args, tabId: undefined, ...(subject && kind !== 'tool' && { target: undefined }) }, '');
}

/** One row for each value, named by its path. A field of a form is named by its target. */
function rowsOf(value: unknown, label: string): Row[] {
  const inside = (name: string | number) => (label ? `${label} › ${name}` : String(name));
  if (isRecord(value)) {
    const { target, value: entered, ...rest } = value;
    const isField = typeof target === 'string' && entered !== undefined && Object.keys(rest).length === 0;
    if (isField) return rowsOf(entered, target || label);
    return Object.entries(value).flatMap(([name, part]) => rowsOf(part, inside(name)));
  }
  if (!Array.isArray(value))
    return value === undefined || value === '' ? [] : [{ label, value: String(value) }];
  if (value.every((item) => typeof item !== 'object')) return rowsOf(value.join('\n'), label);
  return value.flatMap((item, index) => rowsOf(item, inside(index + 1)));
}
