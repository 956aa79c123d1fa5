import type { ChangeLine, ResultData } from '@nexus/protocol';
import { noteLines, quote } from '../../shared/text.js';
import type { ToolReport } from '../page/report.js';

/** Renders a report for the client: as JSON if it has steps or data, and otherwise as text. */
export function render({ steps, data, ...parts }: ToolReport): string | object {
  const { tabId, notes = [] } = parts;
  if (steps) {
    const rendered = steps.map(({ name, report, error }) => ({
      name,
      ok: !error,
      error,
      result: report && render(report),
    }));
    return { steps: rendered, page: renderText(parts) || undefined, ...data };
  }
  return data ? { tabId, ...data, ...(notes.length > 0 && { notes }) } : renderText(parts);
}

function renderText(parts: ResultData): string {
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
