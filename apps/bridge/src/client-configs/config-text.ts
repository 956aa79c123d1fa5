/** A client's configuration as text. The constructor throws for text that could not be edited safely. */
export interface ConfigText {
  readonly value: unknown;
  server(name: string): unknown;
  /** The text with that server set, and all else as it was. */
  withServer(name: string, entry: Record<string, unknown>): string;
}
