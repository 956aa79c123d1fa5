import Sortable from 'sortablejs';

const app = document.querySelector('#app');
const list = (title, items) =>
  `<h2>${title}</h2><ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
app.innerHTML = `<style>li { padding: 8px; border: 1px solid; list-style: none } ul { min-height: 30px }</style>
  ${list('To do', ['Plan', 'Build', 'Test', 'Ship'])}
  ${list('Done', ['Idea'])}
  ${list('Fruit', ['Apple', 'Banana', 'Cherry'])}`;

const [todo, done, fruit] = app.querySelectorAll('ul');
const onEnd = ({ to }) => record([...to.children].map((item) => item.textContent));
Sortable.create(todo, { group: 'tasks', animation: 150, onEnd });
Sortable.create(done, { group: 'tasks', animation: 150, onEnd });
// The fallback follows the pointer, where the others use HTML5 drag and drop.
Sortable.create(fruit, { forceFallback: true, animation: 150, onEnd });
