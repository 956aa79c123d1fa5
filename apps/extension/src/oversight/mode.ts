import type { Approvals } from '@nexus/protocol';

export const STRICTEST_FIRST = ['ask', 'risky', 'auto'] as const satisfies Approvals[];

export interface ModeSources {
  /** What the person picked in the panel. */
  chosen: Approvals | undefined;
  /** From the bridge's `welcome`. Undefined while none is connected. */
  policy: { approvals: Approvals; approvalsByDefault?: boolean } | undefined;
  /** The bridge launched this browser: its pairing has a `pairingId`. */
  launched: boolean;
}

/** The mode in force. In the person's own profile a bridge can tighten it, and only the person can loosen it. */
export function approvalsMode({ chosen, policy, launched }: ModeSources): Approvals {
  if (launched) return chosen ?? policy?.approvals ?? 'ask';
  const own = chosen ?? 'ask';
  const demanded = policy?.approvalsByDefault ? undefined : policy?.approvals;
  return STRICTEST_FIRST.find((mode) => mode === own || mode === demanded) ?? own;
}
