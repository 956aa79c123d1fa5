// CodeMirror chooses its key bindings by this property when it is loaded.
Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });
void import('./codemirror.js');
