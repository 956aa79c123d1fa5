import { javascript } from '@codemirror/lang-javascript';
import { basicSetup, EditorView } from 'codemirror';

const app = document.querySelector('#app');
app.innerHTML = '<h1>Script</h1><div id="editor"></div><button>Run</button>';
const view = new EditorView({
  doc: 'const a = 1;\nconst b = 2;',
  extensions: [basicSetup, javascript()],
  parent: app.querySelector('#editor'),
});
app.querySelector('button').onclick = () => record(view.state.doc.toString());
