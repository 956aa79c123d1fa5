/** Declares only what we use, since the published types would bring Node's globals into the extension. */
declare module 'papaparse' {
  const Papa: {
    unparse(rows: string[][], config: { escapeFormulae: RegExp; quotes(cell: string): boolean }): string;
  };
  export default Papa;
}
