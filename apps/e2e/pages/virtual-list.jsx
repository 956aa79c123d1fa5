import { createRoot } from 'react-dom/client';
import { List, useDynamicRowHeight } from 'react-window';

const query = new URLSearchParams(location.search);
const COUNT = Number(query.get('rows') ?? 10_000);

// A busy page learns its rows' heights some frames after it has drawn them.
if (query.has('late'))
  window.ResizeObserver = class extends ResizeObserver {
    constructor(report) {
      super((...changes) => setTimeout(report, 60, ...changes));
    }
  };

function Order({ index, style, ariaAttributes }) {
  // Forty rows in a run are alike, which is more than the list draws at once.
  const number = index >= 100 && index < 140 ? 101 : index + 1;
  const height = query.has('spaced') ? 30 - (index % 3) * 4 : style.height;
  return (
    <div style={{ ...style, height }} {...(query.has('unnumbered') ? {} : ariaAttributes)}>
      <span className="order">Order {number}</span> <span className="customer">Customer {number % 7}</span>{' '}
      <button type="button" onClick={() => record(index + 1)}>
        Open
      </button>
      {query.has('measured') && <div style={{ height: (index * 37) % 90 }} />}
    </div>
  );
}

function Orders() {
  const measured = useDynamicRowHeight({ defaultRowHeight: 30 });
  return (
    <main>
      <h1>Orders</h1>
      <List
        aria-label="Orders"
        rowComponent={Order}
        rowCount={COUNT}
        rowHeight={query.has('measured') ? measured : 30}
        rowProps={{}}
        style={{ height: 450 }}
      />
    </main>
  );
}

createRoot(document.getElementById('app')).render(<Orders />);
