/** Whatever is invisible or reorders text, except line breaks, tabs and the joiners that scripts and emoji need. */
const UNSEEN = /(?![\n\t]|\u200C|\u200D|\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** Spells out the characters with which a text could look like another one. */
export function showInvisible(untrusted: string): string {
  return untrusted.replaceAll('\r\n', '\n').replace(UNSEEN, (unseen) => {
    const code = unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `‹U+${code}›`;
  });
}
