/** The prompts that a function of the page can raise. */
export type PromptKind =
  | 'notifications'
  | 'clipboard-read'
  | 'geolocation'
  | 'camera'
  | 'microphone'
  | 'midi'
  | 'local-fonts'
  | 'window-management'
  | 'idle-detection'
  | 'storage-access'
  | 'screen'
  | 'device'
  | 'files'
  | 'share'
  | 'payment'
  | 'passkey';

/** What the worker may tell the hooks, as the `detail` of an event on `performance`. */
export type HookOrder = 'release' | 'replace' | 'heard' | 'show passkey' | 'cancel passkey';

/**
 * Chrome tells a debugger nothing of its own prompts, and the print dialog stops the page. So the functions that raise
 * them are wrapped: `print` is held back, and the others run as they are and are reported.
 *
 * It is sent into the page's own world, so it can use nothing outside itself. Each message is a unique id, and then
 * `print`, `window`, `floating`, `handler`, `dialog TIME TYPE TEXT` or `asked|allowed|refused KIND NUMBER`.
 * @param unheardUntil Until then it also works without its binding, for a popup that loads before we listen.
 */
export function hookPrompts(binding: string, unheardUntil = 0): void {
  /** If no answer comes within this time, the debugger has detached, and the browser's own behaviour applies. */
  const ANSWER_MS = 2000;
  const send: unknown = Reflect.get(globalThis, binding);
  Reflect.deleteProperty(globalThis, binding);
  if (typeof send !== 'function' && Date.now() > unheardUntil) return;
  const { apply, get, set } = Reflect;
  const timer = setTimeout.bind(globalThis);

  type Wrapper = (call: (args: unknown[]) => unknown, args: unknown[]) => unknown;
  const field = (value: unknown, name: string): unknown =>
    Object(value) === value ? get(Object(value), name) : undefined;

  // While the debugger is off, messages are lost. So the hooks that replace these are given the latest again.
  const RELAY = `${binding}Relay`;
  const relay = (message: string) => performance.dispatchEvent(new CustomEvent(RELAY, { detail: message }));
  let latest: string[] = [];
  let deliver = (message: string) => void (typeof send === 'function' && send(message));
  const report = (text: string) => {
    const message = `${Math.random()} ${text}`;
    latest = [...latest.slice(-8), message];
    deliver(message);
  };
  function takeOver(): void {
    const pass = (event: Event) => deliver(String(field(event, 'detail')));
    const handOn = (event: Event) => {
      if (field(event, 'detail') !== 'replace') return;
      performance.removeEventListener(binding, handOn);
      performance.removeEventListener(RELAY, pass);
      deliver = (message) => void relay(message);
      for (const message of latest) relay(message);
    };
    performance.addEventListener(RELAY, pass);
    hook(window, performance);
    performance.addEventListener(binding, handOn);
  }

  function hook(page: Window & typeof globalThis, answered: EventTarget): () => void {
    // Unlike the window, `performance` keeps its listeners through `document.open()`.
    const orders = page.performance;
    orders.dispatchEvent(new CustomEvent(binding, { detail: 'replace' }));
    const hooked = new AbortController();
    const onOrder = (target: EventTarget, order: HookOrder, listener: () => void, signal?: AbortSignal) =>
      target.addEventListener(binding, (event) => field(event, 'detail') === order && listener(), { signal });
    const release = () => hooked.abort();

    const wrap = (path: string, wrapper: Wrapper) => {
      const names = path.split('.');
      const name = names.pop() ?? '';
      const owner = Object(names.reduce<unknown>(field, page));
      const native: unknown = get(owner, name);
      if (typeof native !== 'function') return;
      const proxy = new Proxy(native, {
        apply: (_, self, args) =>
          hooked.signal.aborted
            ? apply(native, self, args)
            : wrapper((list) => apply(native, self, list), args),
      });
      set(owner, name, proxy);
      hooked.signal.addEventListener('abort', () => get(owner, name) === proxy && set(owner, name, native));
    };

    let printing = false;
    let openUntil = 0;
    const printAfterAll = () => {
      release();
      if (printing) timer(() => page.print());
      printing = false;
    };
    wrap('print', () => {
      if (openUntil === 0) wrap('close', (call) => (Date.now() < openUntil ? undefined : call([])));
      // A window that is made for printing closes when the dialog does, and would leave nothing to save.
      openUntil = Date.now() + ANSWER_MS;
      printing = true;
      report('print');
      timer(() => printing && printAfterAll(), ANSWER_MS);
    });
    wrap('Document.prototype.execCommand', (call, args) => {
      if (typeof args[0] !== 'string' || args[0].toLowerCase() !== 'print') return call(args);
      page.print();
      return true;
    });
    onOrder(answered, 'heard', () => (printing = false));
    onOrder(orders, 'replace', release, hooked.signal);
    onOrder(orders, 'release', printAfterAll, hooked.signal);

    // With no debugger to answer it, the browser closes a dialog in a tab behind at once.
    for (const type of ['alert', 'confirm', 'prompt'])
      wrap(type, (call, args) => {
        const began = Date.now();
        const answer = call(args);
        report(`dialog ${began} ${type} ${typeof args[0] === 'string' ? args[0].slice(0, 1000) : ''}`);
        return answer;
      });

    wrap('open', (call, args) => {
      const popup = call(args);
      if (!popup) return popup;
      report('window');
      try {
        // A page can fill and print a blank popup before the debugger is on it.
        const blank: Window & typeof globalThis = Object(popup);
        if (blank.location.href === 'about:blank' && blank.opener === page) {
          const releasePopup = hook(blank, answered);
          hooked.signal.addEventListener('abort', releasePopup);
          keepKeysOut(blank);
        }
      } catch {
        // The popup belongs to another site, and cannot be reached.
      }
      return popup;
    });
    wrap('DocumentPictureInPicture.prototype.requestWindow', (call, args) => {
      report('floating');
      return call(args);
    });
    wrap('Navigator.prototype.registerProtocolHandler', (call, args) => {
      call(args);
      report('handler');
    });

    /** Reports a prompt, unless a permission has been given before. Returns the function that reports its end. */
    const begin = (kind: PromptKind, isPermission: boolean) => {
      const about = `${kind} ${Math.random()}`;
      const status = isPermission ? page.navigator.permissions?.query(Object({ name: kind })) : undefined;
      const asks = Promise.resolve(status).then(
        (known) => {
          if (known?.state !== 'granted') report(`asked ${about}`);
          return known?.state !== 'granted';
        },
        () => false,
      );
      return (allowed: boolean) =>
        void asks.then((asked) => asked && report(`${allowed ? 'allowed' : 'refused'} ${about}`));
    };
    const follow = (result: unknown, end: (allowed: boolean) => void) =>
      page.Promise.resolve(result).then(
        (value) => {
          end(value !== 'denied' && value !== 'default');
          return value;
        },
        (error: unknown) => {
          end(false);
          throw error;
        },
      );
    const watch = (kind: PromptKind, isPermission: boolean, ...paths: string[]) => {
      for (const path of paths) wrap(path, (call, args) => follow(call(args), begin(kind, isPermission)));
    };
    watch('notifications', true, 'Notification.requestPermission', 'PushManager.prototype.subscribe');
    watch('clipboard-read', true, 'Clipboard.prototype.read', 'Clipboard.prototype.readText');
    watch('midi', true, 'Navigator.prototype.requestMIDIAccess');
    watch('local-fonts', true, 'queryLocalFonts');
    watch('window-management', true, 'getScreenDetails');
    watch('idle-detection', true, 'IdleDetector.requestPermission');
    watch('storage-access', true, 'Document.prototype.requestStorageAccess');
    watch('screen', false, 'MediaDevices.prototype.getDisplayMedia');
    watch('device', false, ...['USB', 'HID', 'Bluetooth'].map((bus) => `${bus}.prototype.requestDevice`));
    watch('device', false, 'Serial.prototype.requestPort');
    watch('files', false, 'FileSystemHandle.prototype.requestPermission');
    watch('share', false, 'Navigator.prototype.share');
    watch('payment', false, 'PaymentRequest.prototype.show');
    wrap('MediaDevices.prototype.getUserMedia', (call, args) =>
      follow(call(args), begin(field(args[0], 'video') ? 'camera' : 'microphone', true)),
    );
    for (const name of ['getCurrentPosition', 'watchPosition'])
      wrap(`Geolocation.prototype.${name}`, (call, args) => {
        const [found, failed, ...rest] = args;
        if (typeof found !== 'function') return call(args);
        const end = begin('geolocation', true);
        const ending = (allowed: boolean, callback: unknown) => (value: unknown) => {
          end(allowed);
          if (typeof callback === 'function') callback(value);
        };
        return call([ending(true, found), ending(false, failed), ...rest]);
      });
    for (const name of ['get', 'create'])
      wrap(`CredentialsContainer.prototype.${name}`, (call, args) => {
        const [options] = args;
        // A conditional request only adds passkeys to a field's suggestions.
        if (!field(options, 'publicKey') || field(options, 'mediation') === 'conditional') return call(args);
        const end = new AbortController();
        const declined = new page.DOMException('The request was declined.', 'NotAllowedError');
        const own = field(options, 'signal');
        const signal = AbortSignal.any([end.signal, ...(own instanceof page.AbortSignal ? [own] : [])]);
        // Even in a tab behind, its dialog takes the keyboard from the person. So it waits until they see the tab.
        const wanted = new Promise((show) => {
          const unheard = timer(show, ANSWER_MS);
          onOrder(answered, 'heard', () => clearTimeout(unheard), signal);
          for (const order of ['show passkey', 'release'] as const)
            onOrder(answered, order, () => show(0), signal);
          onOrder(answered, 'cancel passkey', () => end.abort(declined), signal);
          if (signal.aborted) show(0);
          signal.addEventListener('abort', show);
        });
        const request = (until: AbortSignal) =>
          call([Object.create(Object(options), { signal: { value: until } })]);
        // A request that is aborted already opens no dialog, and still has its arguments checked.
        const checked = page.Promise.resolve(request(AbortSignal.abort(declined))).catch((error: unknown) => {
          if (error instanceof page.TypeError) throw error;
        });
        const result = Promise.all([checked, wanted]).then(() => {
          signal.throwIfAborted();
          return request(signal);
        });
        return follow(result, begin('passkey', false));
      });
    return release;
  }

  /** A new window takes the focus for a moment, and with it what the person is typing elsewhere. */
  function keepKeysOut(popup: Window): void {
    const attached = new AbortController();
    const swallow = (event: Event) => {
      if (!event.isTrusted) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const listen = () => {
      for (const type of ['keydown', 'keyup', 'beforeinput'])
        popup.addEventListener(type, swallow, { capture: true, signal: attached.signal });
    };
    listen();
    // Writing into the popup drops its listeners.
    queueMicrotask(listen);
    popup.performance.addEventListener(binding, () => attached.abort());
    timer(() => attached.abort(), ANSWER_MS);
  }

  if (performance instanceof EventTarget) takeOver();
}

/** Runs in the page. */
export function dispatchOrder(name: string, detail: HookOrder): void {
  performance.dispatchEvent(new CustomEvent(name, { detail }));
}
