import { type FileAnswer, FileAnswers, type FileOperation } from '@nexus/protocol';
import type { CallContext } from '@nexus/ws-lite/client';
import { abortable } from './concurrency.js';

/** File access for one call, through the bridge. The bridge decides what may be read and where files go. */
export class BridgeFiles {
  constructor(
    private readonly request: CallContext['requestFile'],
    private readonly signal: AbortSignal,
  ) {}

  /** The file's `data` is base64. */
  async read(path: string): Promise<FileAnswer<'read'>> {
    return FileAnswers.read.parse(await this.ask({ action: 'read', area: 'files', path }));
  }

  /** Saves a new file in `files/`, text as UTF-8, and returns its path. */
  async save(name: string, content: Uint8Array | string): Promise<string> {
    const blob = new Blob([typeof content === 'string' ? content : content.slice()]);
    return this.saveBase64(name, base64In(await dataUrl(blob)));
  }

  /** For data from CDP, which is already base64. */
  async saveBase64(name: string, data: string): Promise<string> {
    return FileAnswers.save.parse(await this.ask({ action: 'save', area: 'files', name, data })).path;
  }

  /** A stored secret's value. The bridge refuses unless it is stored for the origin's site. */
  async secret(name: string, origin: string): Promise<string> {
    return FileAnswers.secret.parse(await this.ask({ action: 'secret', area: 'secrets', name, origin }))
      .value;
  }

  async ask(operation: FileOperation): Promise<unknown> {
    this.signal.throwIfAborted();
    return abortable(this.request(operation), this.signal);
  }
}

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export function base64In(url: string): string {
  return url.slice(url.indexOf(',') + 1);
}
