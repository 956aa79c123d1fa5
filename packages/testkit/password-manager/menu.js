parent.postMessage({ vault: 'shown' }, '*');
document
  .querySelector('button')
  .addEventListener('pointerdown', () => parent.postMessage({ vault: 'fill' }, '*'));
