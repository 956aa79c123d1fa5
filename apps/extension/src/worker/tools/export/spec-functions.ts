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

  dragBy: `/** Drags to a point at an offset from the middle of \`to\`. */
async function dragBy(from: Locator, to: Locator, x: number, y: number): Promise<void> {
  await from.hover();
  const box = await to.boundingBox();
  if (!box) throw new Error('The end of the drag is not visible.');
  const { mouse } = from.page();
  await mouse.down();
  await mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y, { steps: 10 });
  await mouse.up();
}`,
};
