// The npm package has the viewer's components but not its toolbar, so this page adds a small one.
import 'pdfjs-dist/web/pdf_viewer.css';
import { GlobalWorkerOptions, getDocument, PDFWorker } from 'pdfjs-dist';
import { EventBus, PDFViewer } from 'pdfjs-dist/web/pdf_viewer.mjs';

const app = document.querySelector('#app');
app.innerHTML = `
  <label>Page <input type="number" min="1" value="1"></label> <span></span>
  <div style="position: absolute; inset: 2em 0 0; overflow: auto"><div class="pdfViewer"></div></div>`;
const pageNumber = app.querySelector('input');

const eventBus = new EventBus();
const viewer = new PDFViewer({ container: app.querySelector('div'), eventBus });
pageNumber.addEventListener('change', () => {
  viewer.currentPageNumber = pageNumber.valueAsNumber;
});
eventBus.on('pagechanging', (event) => {
  pageNumber.value = event.pageNumber;
});
eventBus.on('pagesinit', () => {
  app.querySelector('span').textContent = `of ${viewer.pagesCount}`;
});

GlobalWorkerOptions.workerSrc = new URL('worker.js', import.meta.url).href;
const worker = new PDFWorker();
Object.assign(window, { viewer, worker });
const { file, fonts } = app.dataset;
viewer.setDocument(await getDocument({ url: file, standardFontDataUrl: fonts, worker }).promise);
