import { articleOf, lengthOf } from './article.js';
import { OWN_MARK } from './marks.js';
import { createConverter, numberItems } from './rules.js';

globalThis.nexusMarkdown = (copy, options) => {
  const article = options.article ? articleOf(copy) : undefined;
  const root = article ?? copy.body;
  numberItems(root);
  // Turndown drops an empty cell, and the cells after it would move left.
  for (const cell of root.querySelectorAll('td, th')) if (!cell.textContent?.trim()) cell.append(OWN_MARK);
  return {
    text: createConverter(options.urls).turndown(root),
    leftOut: article ? lengthOf(copy.body) - lengthOf(article) : 0,
  };
};
