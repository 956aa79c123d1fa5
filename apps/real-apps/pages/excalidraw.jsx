import '@excalidraw/excalidraw/index.css';
import { Excalidraw } from '@excalidraw/excalidraw';
import { createRoot } from 'react-dom/client';

const app = document.querySelector('#app');
// Without this, the fonts come from a CDN.
window.EXCALIDRAW_ASSET_PATH = app.dataset.assets;

createRoot(app).render(<Excalidraw excalidrawAPI={(excalidraw) => Object.assign(window, { excalidraw })} />);
