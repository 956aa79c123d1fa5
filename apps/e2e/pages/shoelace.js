import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/components/button/button.js';
import '@shoelace-style/shoelace/dist/components/checkbox/checkbox.js';
import '@shoelace-style/shoelace/dist/components/dialog/dialog.js';
import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/radio/radio.js';
import '@shoelace-style/shoelace/dist/components/radio-group/radio-group.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/components/switch/switch.js';
import '@shoelace-style/shoelace/dist/components/textarea/textarea.js';

const app = document.querySelector('#app');
const options = (...labels) =>
  labels.map((label) => `<sl-option value="${label.toLowerCase()}">${label}</sl-option>`).join('');
app.innerHTML = `<form>
    <sl-input name="name" label="Name"></sl-input>
    <sl-textarea name="notes" label="Notes" rows="2"></sl-textarea>
    <sl-select name="colour" label="Colour">${options('Red', 'Green', 'Blue')}</sl-select>
    <sl-select name="extras" label="Extras" multiple value="bag">${options('Bag', 'Card', 'Ribbon')}</sl-select>
    <sl-radio-group name="delivery" label="Delivery" value="post">
      <sl-radio value="post">Post</sl-radio><sl-radio value="courier">Courier</sl-radio>
    </sl-radio-group>
    <sl-checkbox name="gift">Gift</sl-checkbox>
    <sl-switch name="urgent">Urgent</sl-switch>
    <sl-button type="submit">Order</sl-button>
  </form>
  <sl-dialog label="Confirm order">
    <sl-input label="Signature"></sl-input>
    <sl-button slot="footer">Confirm</sl-button>
  </sl-dialog>`;

const form = app.querySelector('form');
const dialog = app.querySelector('sl-dialog');
form.addEventListener('submit', (event) => {
  event.preventDefault();
  const data = new FormData(form);
  record({ ...Object.fromEntries(data), extras: data.getAll('extras') });
  dialog.show();
});
dialog.querySelector('sl-button').addEventListener('click', () => {
  record(dialog.querySelector('sl-input').value);
  dialog.hide();
});
