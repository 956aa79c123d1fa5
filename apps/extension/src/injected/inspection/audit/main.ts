import axe from 'axe-core';

/** These judge a whole page, which a frame is only a part of. */
const PAGE_RULES = [
  'bypass',
  'document-title',
  'html-has-lang',
  'landmark-one-main',
  'page-has-heading-one',
  'region',
];

// By default, axe-core takes orders from the page's messages. The worker visits each frame itself.
axe.frameMessenger({ open: () => {}, post: () => false });

/** axe-core refuses a run while that of a call which has timed out is still going on. */
let last: Promise<unknown> = Promise.resolve();

globalThis.nexusAudit = (root) => {
  const skipped = ['frame-tested', ...(window === top ? [] : PAGE_RULES)];
  const run = last.then(() =>
    axe.run(root, {
      iframes: false,
      // Otherwise it requests style sheets and media.
      preload: false,
      elementRef: true,
      selectors: false,
      resultTypes: ['violations', 'incomplete'],
      rules: Object.fromEntries(skipped.map((rule) => [rule, { enabled: false }])),
    }),
  );
  last = run.catch(() => {});
  return run;
};
