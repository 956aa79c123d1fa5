import type { Status } from '../link/status.js';

export type Condition = 'stopped' | 'asking' | 'off' | 'connecting' | 'disconnected' | 'working' | 'ready';

interface Facts {
  status: Status;
  stopped: boolean;
  questions: number;
  working: boolean;
}

/** The one thing that the toolbar badge and the head of the panel say: whatever matters most to the person. */
export function conditionOf({ status, stopped, questions, working }: Facts): Condition {
  if (stopped) return 'stopped';
  if (questions > 0) return 'asking';
  if (status.kind === 'off' || status.kind === 'connecting') return status.kind;
  if (!status.policy) return 'disconnected';
  return working ? 'working' : 'ready';
}
