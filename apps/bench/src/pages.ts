import { randomInt } from 'node:crypto';

/** A word that no earlier page or result holds. Its length is fixed, so that token counts hardly vary. */
export const freshWord = () => `K${randomInt(1e8, 1e9)}`;

const page = (title: string, body: string) =>
  `<!doctype html><html lang="en"><title>${title}</title><link rel="icon" href="data:,"><h1>${title}</h1>${body}`;

export interface Control {
  role: 'textbox' | 'combobox' | 'checkbox' | 'button';
  name: string;
}

export interface Field extends Control {
  value: string;
}

export const SAVE: Control = { role: 'button', name: 'Save' };
export const NOTE: Control = { role: 'textbox', name: 'Note' };
export const SUBMIT: Control = { role: 'button', name: 'Create account' };

/** Reports `ready`, each trusted click as `click N`, and each entry as `note TEXT`. */
const controls = (word: string) => `
  <p><label>Note <input oninput="record('note ' + this.value); state.textContent = 'Noted ' + this.value"></label>
  <button onclick="if (event.isTrusted) { record('click ' + ++clicks); state.textContent = 'Saved ${word}-' + clicks }">Save</button>
  <p id="state">Not saved</p>
  <script>
    let clicks = 0;
    const socket = new WebSocket('ws://' + location.host);
    const record = (entry) => socket.send(entry);
    socket.onopen = () => record('ready');
  </script>`;

export const controlsPage = (word: string) => page('Notes', controls(word));

export function articlePage(word: string, sections = 5): string {
  const section = (number: number) =>
    `<h2>Part ${number}</h2><p>The harbour office lists <b>${number * 7} ships</b> this week.
    See the <a href="/arrivals/${number}">arrivals at pier ${number}</a> for times and cargo.</p>`;
  const body = Array.from({ length: sections }, (_, index) => section(index + 1)).join('');
  return page('Harbour news', `<p>Edition ${word}</p>${body}`);
}

const CITIES = ['Lisbon', 'Oslo', 'Vienna', 'Dublin', 'Prague', 'Madrid', 'Riga'];

export function tablePage(word: string, rows: number): string {
  const row = (number: number) =>
    `<tr><td>${number}<td><a href="/orders/${number}">Order ${100_000 + number}</a>` +
    `<td>${CITIES[number % CITIES.length]}<td>${((number * 37) % 900) + 10}.50<td><button>Edit</button>`;
  const body = Array.from({ length: rows }, (_, index) => row(index + 1)).join('');
  const head = '<tr><th>Number<th>Order<th>City<th>Total<th>Action';
  return page('Orders', `${controls(word)}<table><thead>${head}<tbody>${body}</table>`);
}

export const formFields = (word: string): Field[] => [
  { role: 'textbox', name: 'Name', value: 'Ada Lovelace' },
  { role: 'textbox', name: 'Email', value: 'ada@example.com' },
  { role: 'textbox', name: 'Password', value: 'correct horse' },
  { role: 'combobox', name: 'Country', value: 'Germany' },
  { role: 'textbox', name: 'About you', value: `Member ${word}` },
  { role: 'checkbox', name: 'I agree', value: 'true' },
];

export const formPage = (action: string) =>
  page(
    'Sign up',
    `<form method="post" action="${action}">
      <p><label>Name <input name="Name"></label>
      <p><label>Email <input name="Email" type="email" required></label>
      <p><label>Password <input name="Password" type="password"></label>
      <p><label>Country <select name="Country"><option>France<option>Germany<option>Spain</select></label>
      <p><label>About you <textarea name="About you"></textarea></label>
      <p><label><input name="I agree" type="checkbox" value="true"> I agree</label>
      <p><button>Create account</button>
    </form>`,
  );

export const confirmationPage = (word: string) => page('Welcome aboard', `<p>Your number is ${word}</p>`);
