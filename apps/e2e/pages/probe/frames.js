import { gives, next, otherSite } from './checks.js';

/** Frames and other elements go here, apart from the content that is watched for changes. */
export const stage = document.getElementById('stage');

export function add(tag, properties) {
  return stage.appendChild(Object.assign(document.createElement(tag), properties));
}

export async function framed(properties) {
  const frame = add('iframe', properties);
  await next(frame, 'load');
  return frame;
}

/** The first message from a new frame, or from one inside it. */
export function heardFrom(properties) {
  const frame = add('iframe', properties);
  return new Promise((resolve) =>
    addEventListener('message', ({ source, data }) => {
      if ([source, source?.parent].includes(frame.contentWindow)) resolve(data);
    }),
  );
}

/** A document that tells its parent what a worker of its own has said. */
const relay = (to = 'parent') =>
  `<script>new Worker('data:text/javascript,postMessage("ran")').onmessage = ({ data }) => ${to}.postMessage(data, '*')</script>`;
const served = (html) => `/html?text=${encodeURIComponent(html)}`;

export const frames = {
  'same-origin frame': gives('ran', () => heardFrom({ src: served(relay()) })),
  'srcdoc frame': gives('ran', () => heardFrom({ srcdoc: relay() })),
  'sandboxed frame': gives('ran', () => heardFrom({ srcdoc: relay(), sandbox: 'allow-scripts' })),
  'data frame': gives('ran', () => heardFrom({ src: `data:text/html,${encodeURIComponent(relay())}` })),
  'blob frame': gives('ran', () =>
    heardFrom({ src: URL.createObjectURL(new Blob([relay()], { type: 'text/html' })) }),
  ),
  'credentialless frame': gives('ran', () => heardFrom({ src: served(relay()), credentialless: true })),
  'frame redirected to another site': gives('ran', () =>
    heardFrom({ src: `/redirect?status=302&to=${encodeURIComponent(otherSite(served(relay())))}` }),
  ),
  'own site inside another': gives('ran', () => {
    const inner = `<iframe src="${location.origin}${served(relay('parent.parent')).replaceAll("'", '%27')}"></iframe>`;
    return heardFrom({ src: otherSite(served(inner)) });
  }),
  'written frame': gives('written', () => {
    const { contentDocument } = add('iframe');
    contentDocument.write('written');
    contentDocument.close();
    return contentDocument.body.textContent;
  }),
  'object element': gives('embedded', async () => {
    const object = add('object', { data: served('embedded') });
    await next(object, 'load');
    return object.contentDocument.body.textContent;
  }),
};
