import { type CallMeta, type StepMeta, type ToolCall, ToolError } from '@nexus/protocol';
import { fullToolName, tidyArguments, toolNamed, toSchemaFile } from '@nexus/protocol/tools';
import type { Call } from '../page/call.js';
import { PartialFailure, type ToolReport } from '../page/report.js';
import type { MaskedInput, Step, StepRunner } from '../tools/handler.js';

/** Runs the steps of one batch or workflow. */
export class Steps implements StepRunner {
  /** @param offered The tools in the bridge's schema files, if the bridge has sent that list. */
  constructor(
    private readonly call: Call,
    private readonly offered: ToolCall['tools'],
    private readonly prepareCall: (
      name: string,
      input: Record<string, unknown>,
      confirm?: boolean,
      masked?: MaskedInput,
    ) => Step,
  ) {}

  prepare(written: string, input: Record<string, unknown>, masked?: MaskedInput): Step {
    const name = fullToolName(written);
    const offer = this.offered?.find((candidate) => candidate.name === name);
    if (this.offered && !offer) {
      const known = this.offered.map((candidate) => candidate.name).join(', ');
      throw new ToolError(
        'UNKNOWN_TOOL',
        `There is no tool named ${JSON.stringify(name)}. The tools are: ${known}.`,
      );
    }
    const tool = toolNamed(name);
    const meant = tool ? tidyArguments(input, toSchemaFile(tool).inputSchema, tool) : input;
    const step = this.prepareCall(name, meant, offer?.confirm, masked);
    if (tool?.runsSteps)
      throw new ToolError('INVALID_ARGUMENTS', 'A batch cannot hold another batch, or a workflow.');
    return step;
  }

  prepareAll<Item>(items: Item[], prepare: (item: Item) => Step, first = 1): Step[] {
    return items.map((item, index) => {
      try {
        const step = prepare(item);
        if (step.expect?.trim() === '')
          throw new ToolError('INVALID_ARGUMENTS', 'expect is empty. Give it a text, or leave it out.');
        return step;
      } catch (thrown) {
        const { code, message } = ToolError.from(thrown);
        throw new ToolError(code, `Step ${first + index}: ${message.replace(/\.?$/, '.')} No step was run.`);
      }
    });
  }

  async run(steps: Step[], tabId: number | undefined, first = 1): Promise<ToolReport> {
    const { call } = this;
    const done: ToolReport['steps'] = [];
    const record: StepMeta[] = [];
    Object.assign(call.meta, { tabId, steps: record });
    for (const [index, { name, run, expect }] of steps.entries()) {
      const number = index + first;
      const place = `${number} of ${steps.length + first - 1} (${name})`;
      call.progress(`step ${place}`);
      const meta: CallMeta = { tabId: call.meta.tabId };
      const note = (outcome: string) => {
        const { site, approvedBy, afterwards } = meta;
        record.push({ tool: name, site, outcome, approvedBy, afterwards });
        Object.assign(call.meta, { tabId: meta.tabId, site: meta.site ?? call.meta.site });
      };
      const isLast = index === steps.length - 1;
      try {
        done.push({
          number,
          name,
          report: await run(meta, {
            brief: !isLast,
            isFollowed: !isLast,
            inheritedTab: meta.tabId,
            namedTab: tabId,
            expect,
          }),
        });
        note('ok');
      } catch (thrown) {
        const { code, message, report } = PartialFailure.from(thrown);
        note(code);
        done.push({ number, name, report, error: `${code}: ${message}` });
        const rest = isLast ? '' : '; the steps after it did not run';
        throw new PartialFailure(code, `Step ${place} failed${rest}.`, { steps: done });
      }
    }
    return { steps: done };
  }
}
