/** A cart whose total stands outside its form. It records that total when it is paid. */
export const cart = (price: number, more = '') => `<meta charset="utf-8"><title>Your cart</title>
  <main><form onsubmit="record(total.textContent); this.append('Thanks'); return false">
    <p>Deliver to <span id="person">Ada Lovelace</span>, London
    <p><label>Quantity <input name="quantity" value="1" oninput="total.textContent = value * ${price} + ' EUR'"></label>
    <label><input type="checkbox" id="gift"> Gift wrap</label>
    <p><button>Pay now</button></form></main>
  <aside><dl><dt>Total<dd id="total">${price} EUR</dl></aside><footer>${more}</footer>`;
