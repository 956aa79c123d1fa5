import * as z from 'zod';
import { ToolError } from './errors.js';
import { JSON_LIMITS, jsonExcess } from './json-limits.js';

/** The limits for a workflow's file. It may have as many steps as a batch. */
export const WORKFLOW_LIMITS = { bytes: 256 * 1024, depth: 20, steps: 100 } as const;

const WorkflowStep = z.strictObject({
  name: z.string().trim(),
  /**
   * The tab to work in, numbered in the order in which the run first uses them. By default, the previous
   * step's tab.
   */
  tab: z.int().min(1).optional(),
  input: z.record(z.string(), z.unknown()).default({}),
  /** A text that the page must show after the step. */
  expect: z.string().trim().min(1).optional(),
});

/** The content of `NEXUS_HOME/workflows/NAME.json`. */
export const Workflow = z.object({
  version: z.literal(1).default(1),
  /** This is only a label. A workflow is identified by the name of its file. */
  name: z.string().optional(),
  description: z.string().default(''),
  inputSchema: z
    .looseObject({
      type: z.literal('object').default('object'),
      properties: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
      required: z.array(z.string()).default([]),
    })
    .prefault({}),
  steps: z.array(WorkflowStep).min(1).max(WORKFLOW_LIMITS.steps),
});
export type Workflow = z.infer<typeof Workflow>;

const Versioned = z.object({ version: z.int() });

/** Reads a file's text. Throws `BAD_WORKFLOW` with the cause. */
export function parseWorkflow(text: string): Workflow {
  const broken = (cause: string) => new ToolError('BAD_WORKFLOW', cause);
  const excess = jsonExcess(text, { ...JSON_LIMITS, depth: WORKFLOW_LIMITS.depth });
  if (excess) throw broken(`It ${excess}.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (thrown) {
    throw broken(`It is not valid JSON: ${ToolError.from(thrown).message}.`);
  }
  const version = Versioned.safeParse(json).data?.version ?? 1;
  if (version > 1)
    throw broken(`It has format version ${version}, and this release reads version 1. Update the product.`);
  const { data, error } = Workflow.safeParse(json);
  if (data) return data;
  throw broken(`${error.issues.slice(0, 3).map(describeIssue).join('; ')}.`);
}

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  const [first, index, ...rest] = path;
  const place = first === 'steps' && typeof index === 'number' ? [`Step ${index + 1}`, ...rest] : path;
  return [...place, message].join(': ');
}
