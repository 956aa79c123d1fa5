import { ToolError } from '@nexus/protocol';
import { forbiddenBecause } from './addresses.js';

/** Decides where a call may go. Every command to a page and every navigation asks it first. */
export class Gate {
  constructor(private readonly bridge: URL) {}

  allows(address: string): boolean {
    return forbiddenBecause(address, this.bridge) === undefined;
  }

  /** @param subject What is at the address, as the error names it. */
  admit(address: string, subject: string): void {
    const reason = forbiddenBecause(address, this.bridge);
    if (reason) throw new ToolError('BLOCKED', `${subject} is off limits: ${reason}.`);
  }
}
