import '@xterm/xterm/css/xterm.css';
import { AttachAddon } from '@xterm/addon-attach';
import { Terminal } from '@xterm/xterm';

const app = document.querySelector('#app');
const terminal = new Terminal();
terminal.open(app);
terminal.loadAddon(new AttachAddon(new WebSocket(app.dataset.shell)));
