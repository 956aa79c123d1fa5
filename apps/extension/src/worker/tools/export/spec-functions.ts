/** The functions that a spec file may need, as its source text. Each is written only into a file that calls it. */
export const SPEC_FUNCTIONS = {
  fromEnv: `function fromEnv(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(\`Set the environment variable \${name}.\`);
  return value;
}`,

  besideTest: `function besideTest(name: string): string {
  return path.resolve(path.dirname(test.info().file), name);
}`,

  paste: `/** Pastes without the system's clipboard, which parallel tests would share. */
async function paste(target: Locator, text: string): Promise<void> {
  const ignored = await target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const init = { clipboardData, bubbles: true, cancelable: true, composed: true };
    return element.dispatchEvent(new ClipboardEvent('paste', init));
  }, text);
  if (ignored) await target.page().keyboard.insertText(text);
}`,

  answerDialogs: `/** Answers the next dialogs: true accepts, false dismisses, and a text fills a prompt. Collects their messages. */
function answerDialogs(page: Page, ...answers: (boolean | string)[]): string[] {
  const messages: string[] = [];
  page.on('dialog', async function respond(dialog) {
    const answer = answers.shift();
    if (answers.length === 0) page.off('dialog', respond);
    if (answer === false) await dialog.dismiss();
    else await dialog.accept(typeof answer === 'string' ? answer : dialog.defaultValue());
    messages.push(dialog.message());
  });
  return messages;
}`,

  drag: `/**
 * Unlike \`dragTo\`, this lets a sortable list make room before the drop.
 * The offset is from the middle of \`to\`, or else of \`from\`.
 */
async function drag(from: Locator, to?: Locator, offset?: { x: number; y: number }): Promise<void> {
  const { mouse } = from.page();
  const middleOf = async (target: Locator) => {
    const box = await target.boundingBox();
    if (!box) throw new Error('An end of the drag is not visible.');
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  await from.hover();
  const start = await middleOf(from);
  await mouse.down();
  let end = start;
  if (to) {
    // Some drop zones appear only once a drag has begun, and some lists copy their items then.
    await mouse.move(start.x + 6, start.y, { steps: 2 });
    await to.first().scrollIntoViewIfNeeded();
    end = await middleOf(to.first());
  }
  const x = end.x + (offset?.x ?? 2 * Math.sign(end.x - start.x));
  const y = end.y + (offset?.y ?? 2 * Math.sign(end.y - start.y));
  await mouse.move(x, y, { steps: 10 });
  await from.page().evaluate(async () => {
    const running = document.getAnimations().filter(({ playState }) => playState === 'running');
    const finite = running.filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
  });
  await mouse.move(x, y);
  await mouse.up();
}`,
};
