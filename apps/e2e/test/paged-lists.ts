import type { ServerResponse } from 'node:http';

/** How a list gets from one page to the next. */
export const TURNS = ['links', 'swap', 'reuse', 'hide', 'append', 'redraw', 'feed'] as const;

export interface PagedList {
  turn: (typeof TURNS)[number];
  /** The rows that each page sends. */
  pages: string[][][];
  layout?: 'table' | 'cards';
  /** What becomes of the control on the last page. */
  end?: 'gone' | 'disabled' | 'class' | 'text' | 'inert';
  /** How long the rows take to be drawn, after the server has answered. */
  delayMs?: number;
  spinner?: boolean;
  label?: string;
}

export const COLUMNS = ['name', 'city', 'amount'];

type Route = (
  path: string,
  handler: (request: { url?: string }, response: ServerResponse) => unknown,
) => string;

/** @param answer Lets a test delay or fail the request for a page. It returns true if it has answered. */
export function servePagedList(
  site: { route: Route },
  list: PagedList,
  answer?: (index: number, response: ServerResponse) => unknown,
): string {
  return site.route(`/paged-${crypto.randomUUID()}`, async (request, response) => {
    const query = new URL(request.url ?? '', 'http://any').searchParams;
    const index = Number(query.get('page'));
    if ((await answer?.(index, response)) === true) return;
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(
      query.has('rows')
        ? JSON.stringify(list.pages[index])
        : `<!doctype html><title>Orders</title><style>td, .order { height: 90px }</style><main></main>
          <script>(${showList})(${JSON.stringify(list)}, ${index}, ${JSON.stringify(COLUMNS)})</script>`,
    );
  });
}

/** It runs in the page. */
const showList = `(list, index, columns) => {
  const { turn, pages, layout = 'table', end = 'gone', delayMs = 0, spinner, label = 'Next' } = list;
  const main = document.querySelector('main');
  const rowOf = (cells) => layout === 'table'
    ? '<tr>' + cells.map((cell) => '<td>' + cell).join('') + '</tr>'
    : '<div class="order">' + cells.map((cell, at) => cell && '<div class="' + columns[at] + '">' + cell + '</div>').join('') + '</div>';
  const draw = (rows) => {
    const html = rows.map(rowOf).join('');
    main.innerHTML = (index > 0 ? '<p>Page ' + (index + 1) + '</p>' : '') + (layout === 'table'
      ? '<table><thead><tr><th>' + columns.join('<th>') + '<tbody id="rows">' + html + '</table>'
      : '<div id="rows">' + html + '</div>') + '<p id="wait" hidden>Loading…</p><nav></nav>';
  };
  const drawPager = () => {
    const nav = main.querySelector('nav');
    const isLast = index === pages.length - 1;
    if (turn === 'feed') {
      nav.innerHTML = '<p>&nbsp;</p>';
      if (!isLast) new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && scrollY > 0 && go()).observe(nav.firstChild);
      return;
    }
    const name = label.replace('#', pages[index + 1]?.length ?? 0);
    const live = turn === 'links' ? '<a href="?page=' + Math.min(index + 1, pages.length - 1) + '">' + name + '</a>' : '<button>' + name + '</button>';
    const last = { gone: '', inert: live, text: '<span>' + name + '</span>', disabled: '<button disabled>' + name + '</button>', class: '<li class="page-item disabled">' + live + '</li>' };
    nav.innerHTML = (index > 0 ? '<a href="?page=0">Previous</a> ' : '') + (isLast ? last[end] : live);
    if (!isLast) nav.querySelector('button')?.addEventListener('click', go);
  };
  let busy = false;
  let all = pages[index];
  async function go() {
    if (busy) return;
    busy = true;
    document.querySelector('#wait').hidden = !spinner;
    if (spinner && turn === 'swap') document.querySelector('#rows').innerHTML = '';
    const added = await (await fetch('?rows&page=' + (index + 1))).json();
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    index++;
    all = all.concat(added);
    const rows = document.querySelector('#rows');
    if (turn === 'swap' || turn === 'redraw') draw(turn === 'swap' ? added : all);
    else if (turn === 'reuse') {
      added.forEach((cells, at) => {
        rows.insertAdjacentHTML('beforeend', rowOf(cells));
        if (rows.children[at] !== rows.lastChild) rows.children[at].replaceChildren(...rows.removeChild(rows.lastChild).childNodes);
      });
      while (rows.children.length > added.length) rows.lastChild.remove();
    } else {
      if (turn === 'hide') for (const row of rows.children) row.style.display = 'none';
      rows.insertAdjacentHTML('beforeend', added.map(rowOf).join(''));
    }
    document.querySelector('#wait').hidden = true;
    busy = false;
    drawPager();
  }
  draw(all);
  drawPager();
}`;

/** Rows that all differ, cut into pages of the given lengths. */
export function pagesOf(...lengths: number[]): string[][][] {
  let number = 0;
  return lengths.map((length) =>
    Array.from({ length }, () => [`Order ${++number}`, `City ${number % 4}`, `${(number * 37) % 100} EUR`]),
  );
}
