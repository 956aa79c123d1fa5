/** Where Playwright has changed its accessible names since Ivya was forked from it: the old code, and the new. */
const UPDATES = [
  // Hidden generated content is no part of a name. Pages use it to reserve the width of a bold label.
  [
    'if (!pseudoStyle)',
    'if (!pseudoStyle || pseudoStyle.display === "none" || pseudoStyle.visibility === "hidden")',
  ],
  // In `content: "★" / "Favourite"`, the alternative text counts.
  ['= pseudoStyle.content;', String.raw`= pseudoStyle.content.replace(/^.*[")] \/ (?=")/, "");`],
  // An `aria-labelledby` that refers to nothing leaves the labels to count.
  ['if (ref === null) return null;', 'if (getIdRefs(element, ref).length === 0) return null;'],
  // The placeholder names a number field too.
  [/(?<=const usePlaceholder = tagName === "INPUT" && \[)/, '"number",'],
  [/(?=const usePlaceholder =)/, 'if (element.type === "file") return "Choose File";'],
];

export const IVYA_ENGINE = /[\\/]ivya[\\/]dist[\\/]src-[\w-]+\.js$/;

/** Brings the source of Ivya's engine up to date. `playwright-locators.test.ts` compares the result with Playwright. */
export function updateIvya(source) {
  return UPDATES.reduce((code, [old, current]) => {
    const updated = code.replace(old, () => current);
    if (updated === code)
      throw new Error(`Ivya no longer has ${old}. See whether it still needs that update.`);
    return updated;
  }, source);
}
