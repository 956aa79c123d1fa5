import * as monaco from 'monaco-editor';

window.MonacoEnvironment = {
  getWorker(_, label) {
    const script = label === 'typescript' ? 'typescript.js' : 'editor.js';
    return new Worker(new URL(script, import.meta.url), { type: 'module' });
  },
};

const app = document.querySelector('#app');
app.innerHTML = '<div style="height: calc(100% - 2em)"></div><footer></footer>';
const [pane, statusBar] = app.children;

// As in an IDE, the status bar counts what the language worker has found.
monaco.editor.onDidChangeMarkers(() => {
  statusBar.textContent = `Errors: ${monaco.editor.getModelMarkers({}).length}`;
});
const model = monaco.editor.createModel(app.dataset.source, 'typescript', monaco.Uri.file('order.ts'));
monaco.editor.create(pane, { model, automaticLayout: true });
Object.assign(window, { model });
