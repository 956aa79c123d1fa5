import type { ChangeLine, ResultData } from '@nexus/protocol';
import { noteLines, quote } from '../../shared/text.js';
import type { ToolReport } from '../page/report.js';
import type { Secrets } from '../secrets/secrets.js';

export type Mask = Pick<Secrets, 'mask' | 'maskParts' | 'maskText'>;

/** Renders one call's report for the client: as JSON if it has data, and otherwise as text. */
export function render({ data, ...parts }: ToolReport): string | object {
  const { tabId, notes = [] } = parts;
  return data ? { tabId, ...data, ...(notes.length > 0 && { notes }) } : renderText(parts);
}

/** The masked parts from which a report's text is written. */
export function partsOf(
  { data: _, steps: __, hasArrived: ___, image: ____, ...parts }: ToolReport,
  secrets: Mask,
): ResultData {
  return secrets.maskParts(parts);
}

export function renderText(parts: Omit<ResultData, 'steps'>): string {
  const { tabId, summary, notes, status, page, changes, body, events, earlier } = parts;
  const headings = [
    summary && `# tab ${tabId}: ${summary}`,
    status && `# tab ${tabId} ${status}`,
    page && `# tab ${tabId} ${quote(page.title)} ${page.url}`,
  ].filter((heading) => heading !== undefined);
  const before = [...changeLines(earlier?.changes), ...noteLines(earlier?.events)];
  const [first, ...rest] = [
    ...headings,
    ...noteLines(page?.notes),
    ...changeLines(changes),
    body,
    ...noteLines(events),
    ...(before.length > 0 ? ['# before this call:', ...before] : []),
  ];
  return [first, ...noteLines(notes), ...rest].filter(Boolean).join('\n');
}

function changeLines(changes: ChangeLine[] = []): string[] {
  return changes.map(({ mark, text }) => `${mark} ${text}`);
}
