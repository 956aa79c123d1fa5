/** What we use of it. Its published types bring Node's globals into the extension. */
declare module 'papaparse' {
  const Papa: {
    unparse(rows: string[][], config: { escapeFormulae: RegExp; quotes(cell: string): boolean }): string;
  };
  export default Papa;
}
