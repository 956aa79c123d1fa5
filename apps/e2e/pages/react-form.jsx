import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import Select from 'react-select';

const options = (...labels) => labels.map((label) => ({ label, value: label.toLowerCase() }));
const CITIES = options('Berlin', 'Bern', 'Lisbon', 'Oslo');
const TOPICS = options('Art', 'Music', 'Science', 'Sport');
const SIZES = options('Small', 'Medium', 'Large');

function Profile() {
  const [profile, setProfile] = useState({
    name: '',
    code: '',
    plan: 'Free',
    news: false,
    city: null,
    size: null,
    topics: [TOPICS[3]],
  });
  const [saved, setSaved] = useState(false);
  const set = (key, value) => setProfile((old) => ({ ...old, [key]: value }));
  const choosePlan = (plan) =>
    setProfile((old) => ({ ...old, plan, city: null, size: null, topics: [TOPICS[3]] }));
  const save = (event) => {
    event.preventDefault();
    const { city, size, topics } = profile;
    record({ ...profile, city: city?.value, size: size?.value, topics: topics.map(({ value }) => value) });
    setSaved(true);
  };
  return (
    <form onSubmit={save}>
      <h1>Profile</h1>
      <p>
        <label>
          Name <input value={profile.name} onChange={({ target }) => set('name', target.value)} />
        </label>
      </p>
      <p>
        <label>
          Team code{' '}
          <input
            value={profile.code}
            onChange={({ target }) => set('code', target.value.replace(/\D/g, ''))}
          />
        </label>
      </p>
      <p>
        <label>
          Plan{' '}
          <select value={profile.plan} onChange={({ target }) => choosePlan(target.value)}>
            <option>Free</option>
            <option>Pro</option>
          </select>
        </label>
      </p>
      <p>
        <label>
          <input
            type="checkbox"
            checked={profile.news}
            onChange={({ target }) => set('news', target.checked)}
          />
          Newsletter
        </label>
      </p>
      <label htmlFor="city">City</label>
      <Select inputId="city" options={CITIES} value={profile.city} onChange={(city) => set('city', city)} />
      <label htmlFor="size">Size</label>
      <Select
        inputId="size"
        isSearchable={false}
        options={SIZES}
        value={profile.size}
        onChange={(size) => set('size', size)}
      />
      <label htmlFor="topics">Topics</label>
      <Select
        inputId="topics"
        isMulti
        options={TOPICS}
        value={profile.topics}
        onChange={(topics) => set('topics', topics)}
      />
      <button type="submit">Save</button>
      {saved && <p role="status">Profile saved</p>}
    </form>
  );
}

createRoot(document.querySelector('#app')).render(<Profile />);
