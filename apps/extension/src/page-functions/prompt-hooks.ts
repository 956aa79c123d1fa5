/** The kinds of prompt that a page can raise, and what each asks for. Only the worker reads this table. */
export const PROMPT_SUBJECTS = {
  notifications: 'permission to show notifications',
  'clipboard-read': 'permission to read the clipboard',
  geolocation: 'permission to know the location',
  camera: 'permission to use the camera',
  microphone: 'permission to use the microphone',
  midi: 'permission to use MIDI devices',
  'local-fonts': 'permission to list the installed fonts',
  'window-management': 'permission to manage windows',
  'idle-detection': 'permission to know when the person is idle',
  'storage-access': 'permission for a frame to use its cookies',
  screen: 'a screen to share',
  device: 'a device to connect to',
  files: 'permission to use local files',
  share: 'somewhere to share to',
  payment: 'a payment',
  passkey: 'a passkey or security key',
};
type PromptKind = keyof typeof PROMPT_SUBJECTS;

export function isPromptKind(word: string): word is PromptKind {
  return Object.hasOwn(PROMPT_SUBJECTS, word);
}

/** A command to the hooks, sent as the `detail` of an event on `performance`. `ack` confirms a report. */
export type HookCommand = 'release' | 'replace' | 'ack' | 'show passkey' | 'cancel passkey';

/**
 * CDP does not report the browser's own prompts, and the print dialog blocks the page. So this wraps the functions
 * that open them: `print` is suppressed, and the others run normally and are reported.
 *
 * It runs serialised in the page's main world, so it cannot refer to anything outside itself. Each message is a unique
 * id, then `print`, `window`, `floating`, `handler`, `dialog TIME TYPE TEXT` or `asked|allowed|refused KIND NUMBER`.
 * @param unboundUntil Until this time it installs even without its binding, for a popup that loads before we listen.
 */
export function hookPrompts(binding: string, unboundUntil = 0): void {
  /** If no answer comes within this time, the debugger has detached, and the browser's own behaviour applies. */
  const ANSWER_MS = 2000;
  const send: unknown = Reflect.get(globalThis, binding);
  Reflect.deleteProperty(globalThis, binding);
  if (typeof send !== 'function' && Date.now() > unboundUntil) return;
  const { apply, get, set } = Reflect;
  const timer = setTimeout.bind(globalThis);

  type Wrapper = (call: (args: unknown[]) => unknown, args: unknown[]) => unknown;
  const field = (value: unknown, name: string): unknown =>
    Object(value) === value ? get(Object(value), name) : undefined;

  // Messages are lost while the debugger is detached, so these hooks relay the latest to the hooks that replace them.
  const RELAY = `${binding}Relay`;
  const relay = (message: string) => performance.dispatchEvent(new CustomEvent(RELAY, { detail: message }));
  let latest: string[] = [];
  let deliver = (message: string) => void (typeof send === 'function' && send(message));
  const report = (text: string) => {
    const message = `${Math.random()} ${text}`;
    latest = [...latest.slice(-8), message];
    deliver(message);
  };
  function install(): void {
    const pass = (event: Event) => deliver(String(field(event, 'detail')));
    const onReplaced = (event: Event) => {
      if (field(event, 'detail') !== 'replace') return;
      performance.removeEventListener(binding, onReplaced);
      performance.removeEventListener(RELAY, pass);
      deliver = (message) => void relay(message);
      for (const message of latest) relay(message);
    };
    performance.addEventListener(RELAY, pass);
    hook(window, performance);
    performance.addEventListener(binding, onReplaced);
  }

  function hook(page: Window & typeof globalThis, ackTarget: EventTarget): () => void {
    // Unlike the window, `performance` keeps its listeners through `document.open()`.
    const commands = page.performance;
    commands.dispatchEvent(new CustomEvent(binding, { detail: 'replace' }));
    const hooked = new AbortController();
    const onCommand = (target: EventTarget, command: HookCommand, run: () => void, signal?: AbortSignal) =>
      target.addEventListener(binding, (event) => field(event, 'detail') === command && run(), { signal });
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
    const releaseAndPrint = () => {
      release();
      if (printing) timer(() => page.print());
      printing = false;
    };
    wrap('print', () => {
      if (openUntil === 0) wrap('close', (call) => (Date.now() < openUntil ? undefined : call([])));
      // A print popup closes itself after `print()` returns. Keep it open, so that it can be saved.
      openUntil = Date.now() + ANSWER_MS;
      printing = true;
      report('print');
      timer(() => printing && releaseAndPrint(), ANSWER_MS);
    });
    wrap('Document.prototype.execCommand', (call, args) => {
      if (typeof args[0] !== 'string' || args[0].toLowerCase() !== 'print') return call(args);
      page.print();
      return true;
    });
    onCommand(ackTarget, 'ack', () => (printing = false));
    onCommand(commands, 'replace', release, hooked.signal);
    onCommand(commands, 'release', releaseAndPrint, hooked.signal);

    // Without a debugger attached, the browser closes a dialog in a background tab at once.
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
        // A page can fill and print a blank popup before the debugger attaches to it.
        const blank: Window & typeof globalThis = Object(popup);
        if (blank.location.href === 'about:blank' && blank.opener === page) {
          const releasePopup = hook(blank, ackTarget);
          hooked.signal.addEventListener('abort', releasePopup);
          blockKeys(blank);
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

    /** Reports a prompt, unless its permission is already granted. Returns a function that reports the outcome. */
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

    // A page may answer our paste or copy event by using the clipboard itself. Until the next key or press, it gets a
    // stand-in that holds the pasted text, so that the person's clipboard stays out of it. See `clipboard.ts`.
    let standIn: { text: string; until: number } | undefined;
    const options = { capture: true, signal: hooked.signal };
    const lend = (event: Event) => {
      standIn = { text: String(field(event, 'detail')), until: Date.now() + ANSWER_MS };
      for (const type of ['keydown', 'pointerdown'])
        page.addEventListener(type, () => (standIn = undefined), { ...options, once: true });
    };
    commands.addEventListener('nexusClipboard', lend, options);
    const answers: Record<string, (text: string) => unknown> = {
      read: (text) => [new page.ClipboardItem({ 'text/plain': new Blob([text], { type: 'text/plain' }) })],
      readText: (text) => text,
      write: () => undefined,
      writeText: () => undefined,
    };
    for (const [name, answer] of Object.entries(answers))
      wrap(`Clipboard.prototype.${name}`, (call, args) => {
        if (standIn && Date.now() < standIn.until) return page.Promise.resolve(answer(standIn.text));
        return name.startsWith('read') ? follow(call(args), begin('clipboard-read', true)) : call(args);
      });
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
        // The passkey dialog takes keyboard focus even from a background tab, so wait until the tab is in front.
        const wanted = new Promise((show) => {
          const fallback = timer(show, ANSWER_MS);
          onCommand(ackTarget, 'ack', () => clearTimeout(fallback), signal);
          for (const command of ['show passkey', 'release'] as const)
            onCommand(ackTarget, command, () => show(0), signal);
          onCommand(ackTarget, 'cancel passkey', () => end.abort(declined), signal);
          if (signal.aborted) show(0);
          signal.addEventListener('abort', show);
        });
        const request = (until: AbortSignal) =>
          call([Object.create(Object(options), { signal: { value: until } })]);
        // An already aborted request opens no dialog, but the browser still validates its arguments.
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

  /** A new window takes the focus for a moment, and would receive what the person is typing elsewhere. */
  function blockKeys(popup: Window): void {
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

  if (performance instanceof EventTarget) install();
}

export function dispatchCommand(name: string, detail: HookCommand): void {
  performance.dispatchEvent(new CustomEvent(name, { detail }));
}
