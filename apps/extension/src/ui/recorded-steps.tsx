import { useEffect, useRef, useState } from 'preact/hooks';
import { type RecordedStep, type RecorderCommand, takesParameter } from '../shared/recorded-steps.js';
import { Icon } from './icon.js';
import { text, toolPhrase } from './text.js';
import { Untrusted } from './untrusted-text.js';

interface Props {
  /** Parameters are named once the recording has ended. */
  canName: boolean;
  send(command: RecorderCommand): void;
}

export function RecordedSteps({ steps, canName, send }: Props & { steps: RecordedStep[] }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (!canName) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [steps.length, canName]);
  return (
    <ol ref={list} class="recorded-steps" aria-label={text('steps')}>
      {steps.map((step, index) => (
        <StepRow key={step.id} step={step} number={`${index + 1}`} canName={canName} send={send} />
      ))}
    </ol>
  );
}

function StepRow({ step, number, canName, send }: Props & { step: RecordedStep; number: string }) {
  const { id, kind, target, label, byPosition, reason } = step;
  const [parameter, setParameter] = useState<string>();
  const subject = kind === 'dialog' ? label : target;
  const value = valueText(step);

  function rename(name: string) {
    setParameter(name);
    send({ type: 'nameParameter', id, name });
  }

  return (
    <li data-kind={kind}>
      <span class="number">{number}</span>
      <div>
        <b>{phraseOf(step)}</b> {subject && <Untrusted>{subject}</Untrusted>}
        {value && (
          <span class="value">
            <Untrusted>{value}</Untrusted>
          </span>
        )}
        {step.withheld && <span class="hint">{text(`record_withheld_${step.withheld}`)}</span>}
        {reason && <span class="hint">{text(`record_gap_${reason}`)}</span>}
        {byPosition && <span class="hint">{text('record_byPosition')}</span>}
        {canName && takesParameter(step) && (
          <input
            aria-label={text('record_parameter_of', number)}
            placeholder={text('record_parameter')}
            value={parameter ?? step.parameter ?? ''}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        )}
      </div>
      <button
        type="button"
        aria-label={text('record_remove', number)}
        title={text('record_remove', number)}
        onClick={() => send({ type: 'remove', id })}
      >
        <Icon name="cross" />
      </button>
    </li>
  );
}

function phraseOf({ kind, value, options = {} }: RecordedStep): string {
  switch (kind) {
    case 'navigate':
      return value === 'back' || value === 'forward' || value === 'reload'
        ? text(`record_${value}`)
        : toolPhrase('browser_navigate');
    case 'open':
      return toolPhrase('browser_tabs', 'open');
    case 'hover':
      return toolPhrase('browser_hover');
    case 'click': {
      const special = options.count === 2 ? 'double' : options.button;
      const click = special ? text(`record_click_${special}`) : toolPhrase('browser_click');
      return [...(options.modifiers ?? []), click].join('+');
    }
    case 'type':
      return toolPhrase('browser_type', options.submit && 'submit');
    case 'fill':
      return text(value === true ? 'record_check' : value === false ? 'record_uncheck' : 'record_set');
    case 'key':
      return toolPhrase('browser_press_key');
    case 'upload':
      return toolPhrase('browser_upload');
    case 'dialog':
      return text(options.accept ? 'record_accept' : 'record_dismiss');
    case 'gap':
      return text('record_gap');
  }
}

function valueText({ kind, value, withheld }: RecordedStep): string | undefined {
  if (value === undefined) return kind === 'type' && !withheld ? '…' : undefined;
  if (typeof value === 'boolean' || (kind === 'navigate' && !value.includes(':'))) return undefined;
  return [value].flat().join(', ') || text('record_empty');
}
