import { type CallMeta, type ToolCall, ToolError } from '@nexus/protocol';
import { stringArguments, TOOLS, type ToolDefinition, toolNamed } from '@nexus/protocol/tools';
import { noteLines, shorten } from '../../shared/text.js';
import { rethrowTabClosed } from '../browser/errors.js';
import { approvalTargetAt } from '../page/access.js';
import type { Call, StepPosition } from '../page/call.js';
import { PartialFailure, type ToolReport } from '../page/report.js';
import type { Activity } from '../policy/activity.js';
import { changes } from '../policy/decision.js';
import { Gate } from '../policy/gate.js';
import type { BridgePolicy, RuleSource } from '../policy/rule-source.js';
import { refuseStoredElsewhere } from '../secrets/stored.js';
import { TypedTexts, withoutTypedText } from '../secrets/typed-text.js';
import { refuseWrittenBack } from '../secrets/written-back.js';
import type { Handlers, MaskedInput, Services, Step } from '../tools/handler.js';
import { describeCall, forPerson, recordFailure, subjectOf, withoutRefs } from './call-row.js';
import { checkExpectation } from './expectation.js';
import { Steps } from './steps.js';

type Args = Record<string, unknown>;
type Tool = (typeof TOOLS)[number];

/** What a call from the bridge shares with its steps. */
interface CallRequest
  extends Pick<
    Call,
    'client' | 'signal' | 'deadline' | 'progress' | 'files' | 'secrets' | 'stored' | 'withData' | 'minRef'
  > {
  bridgePolicy: BridgePolicy;
  offered: ToolCall['tools'];
  /** Where the call is listed: in the panel, or under its batch. */
  list: Pick<Activity, 'begin'>;
}

/** Called when a call or a step begins. The function that it returns is called if the call succeeds. */
type CallListener = (tool: ToolDefinition, input: Args, call: Call) => () => void;

/** Passes each call through the gate to its handler, whether it comes from the bridge or is a step of a batch. */
export class Dispatcher {
  readonly #listeners: CallListener[] = [];

  constructor(
    private readonly handlers: Handlers,
    private readonly services: Services,
    private readonly ruleSource: RuleSource,
  ) {}

  subscribe(listener: CallListener): void {
    this.#listeners.push(listener);
  }

  /** @param confirm The bridge's schema requires confirmation. False does not override the tool's own definition. */
  prepare(request: CallRequest, name: string, input: Args, confirm = false, masked?: MaskedInput): Step {
    const tool = toolNamed(name);
    if (!tool) {
      const known = TOOLS.map((candidate) => candidate.name).join(', ');
      throw new ToolError(
        'UNKNOWN_TOOL',
        `The extension has no tool named ${JSON.stringify(name)}. It has ${known}.`,
      );
    }
    const args = parseArguments(tool, input);
    // A workflow's step comes from a file, and the run's input has been checked.
    if (!masked) refuseWrittenBack(tool.name, args, request.secrets.anyMasked);
    refuseStoredElsewhere(tool, args);
    request.stored.refuseMisspelt(tool, args);
    const needsConfirmation = confirm || !!tool.confirm;
    const run = async (meta: CallMeta, step?: StepPosition) => {
      const { call, nameTargets } = this.#begin(request, tool, args, {
        meta,
        step,
        confirm: needsConfirmation,
        masked,
      });
      const onSuccess = this.#listeners.map((listener) => listener(tool, input, call));
      try {
        call.signal.throwIfAborted();
        call.gate.admitCall({ changes: changes(tool, args) });
        if (needsConfirmation && !worksOnPage(tool))
          await call.gate.confirm({ kind: 'tool' }, approvalTargetAt('about:blank'));
        const steps = new Steps(call, request.offered, (...each) =>
          this.prepare({ ...request, list: call.row }, ...each),
        );
        const context = { ...this.services, steps };
        const work = Reflect.apply(this.handlers[tool.name], undefined, [args, call, context]);
        const report = await checkExpectation(this.services.tabs, call, await this.#withNotes(work, call));
        const summary = report.summary && forPerson(report.summary, call.secrets);
        call.row.update({ outcome: 'ok', site: meta.site, summary });
        for (const listener of onSuccess) listener();
        return report;
      } catch (thrown) {
        recordFailure(call, thrown);
        throw thrown;
      } finally {
        nameTargets();
      }
    };
    return { name: tool.name, run };
  }

  /** Creates the call and its gate, and lists it in the side panel as running. */
  #begin(
    { bridgePolicy, offered: _, list, ...request }: CallRequest,
    tool: Tool,
    args: Args,
    { meta, step, confirm, masked }: Pick<Call, 'meta' | 'step'> & { confirm: boolean; masked?: MaskedInput },
  ) {
    const { secrets } = request;
    const typed = new TypedTexts([...(masked?.secrets ?? [])]);
    const selectors: Call['selectors'] = new Map();
    const shownArgs = () =>
      withoutRefs(tool, withoutTypedText(tool.name, masked?.shownArgs ?? args, typed), selectors);
    const row = list.begin({ client: request.client, ...describeCall(tool, shownArgs(), secrets) });
    const nameTargets = () => {
      if (selectors.size > 0) row.update({ subject: subjectOf(tool, shownArgs(), secrets) });
    };
    const gate = new Gate(this.ruleSource, bridgePolicy, {
      ...request,
      meta,
      tool: tool.name,
      confirm: confirm && worksOnPage(tool),
      shownArgs: () => secrets.maskArguments(shownArgs()),
      shownText: (text) => secrets.maskText(text),
      fingerprint: () => secrets.fingerprint(args),
      onSite: () => row.update({ site: meta.site }),
      onAllowed: ({ kind, subject, scene }) =>
        row.update({
          allowed:
            subject && (scene || kind === 'secretField')
              ? [subject, ...(scene?.amounts.slice(-1) ?? [])].join(' · ')
              : undefined,
        }),
    });
    const call: Call = {
      ...request,
      meta,
      step,
      gate,
      typed,
      tabId: typeof args.tabId === 'number' ? args.tabId : undefined,
      targets: stringArguments(tool, args, 'target'),
      selectors,
      row,
      notes: [],
      setSubject: (subject) => row.update({ subject: shorten(secrets.maskText(subject), 200) }),
    };
    return { call, nameTargets };
  }

  /** Adds the call's notes and the tab's active overrides, such as mocks, to the handler's report or error. */
  async #withNotes(work: Promise<ToolReport>, { meta, notes }: Call): Promise<ToolReport> {
    // In a batch, each step has already listed the overrides.
    const overrides = () =>
      meta.steps ? undefined : this.services.tabs.attachments.get(meta.tabId)?.overrides;
    const take = () => [...notes, ...(overrides()?.takeNotes() ?? [])];
    const report = await work.catch(rethrowTabClosed).catch((thrown: unknown) => {
      const { code, message, report } = PartialFailure.from(thrown);
      throw new PartialFailure(code, [message, ...noteLines(take())].join('\n'), report);
    });
    return { ...report, notes: [...take(), ...(report.notes ?? [])] };
  }
}

/** A tool that works on a page is confirmed by `Page`, which knows the site. Others are confirmed before they start. */
function worksOnPage(tool: Tool): boolean {
  return 'tabId' in tool.input.shape && !tool.mayWorkWithoutPage;
}

function parseArguments({ name, input: schema }: Tool, input: unknown): Args {
  const { data, error } = schema.safeParse(input);
  if (data) return data;
  const faults = error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new ToolError('INVALID_ARGUMENTS', `${name}: ${faults.join('; ')}`);
}
