/**
 * Runs serialised in the page's main world, so it cannot refer to anything outside itself. It requests each position
 * from the worker through the binding `name`, and falls back to the native API if none comes, as after a detach.
 * An event without a position means that the emulation has ended, and makes the shim remove itself.
 */
export function installGeolocationShim(name: string): void {
  if (!isSecureContext || Symbol.for(name) in navigator) return;
  // The native API also gives no position to a frame whose permissions policy forbids geolocation.
  if (Reflect.get(document, 'featurePolicy')?.allowsFeature('geolocation') === false) return;
  Object.defineProperty(navigator, Symbol.for(name), { configurable: true });
  const { geolocation, permissions } = navigator;
  const [locate, watch, clear] = [
    geolocation.getCurrentPosition.bind(geolocation),
    geolocation.watchPosition.bind(geolocation),
    geolocation.clearWatch.bind(geolocation),
  ];
  const query = permissions.query.bind(permissions);
  const stops = new Map<number, () => void>();
  /** These ids start far above the browser's own, so that the two never collide. */
  let lastId = 1e9;

  const positionIn = (event: Event): GeolocationPosition | undefined => {
    if (!(event instanceof CustomEvent) || !event.detail) return undefined;
    const known = { altitude: null, altitudeAccuracy: null, heading: null, speed: null, ...event.detail };
    const position = { coords: { ...known, toJSON: () => known }, timestamp: Date.now() };
    return { ...position, toJSON: () => position };
  };
  const emulated = () =>
    new Promise<GeolocationPosition | undefined>((resolve) => {
      addEventListener(name, (event) => resolve(positionIn(event)), { once: true });
      setTimeout(resolve, 2000);
      Reflect.get(globalThis, name)?.('');
    });

  geolocation.getCurrentPosition = (found, ...rest) =>
    void emulated().then((position) => (position ? found(position) : locate(found, ...rest)));
  geolocation.watchPosition = (found, ...rest) => {
    const id = ++lastId;
    let last = '';
    const report = (position: GeolocationPosition | undefined) => {
      if (!position || last === JSON.stringify(position.coords)) return;
      last = JSON.stringify(position.coords);
      found(position);
    };
    const moved = (event: Event) => report(positionIn(event));
    stops.set(id, () => removeEventListener(name, moved));
    addEventListener(name, moved);
    void emulated().then((position) => {
      if (position || !stops.has(id)) return;
      stops.get(id)?.();
      const real = watch(found, ...rest);
      stops.set(id, () => clear(real));
    });
    return id;
  };
  geolocation.clearWatch = (id) => {
    (stops.get(id) ?? (() => clear(id)))();
    stops.delete(id);
  };
  permissions.query = async (permission) => {
    const status = await query(permission);
    const granted = permission.name === 'geolocation' && (await emulated());
    return granted ? Object.defineProperty(status, 'state', { value: 'granted' }) : status;
  };
  addEventListener(name, function leave(event) {
    if (positionIn(event)) return;
    removeEventListener(name, leave);
    for (const stop of stops.values()) stop();
    for (const key of ['getCurrentPosition', 'watchPosition', 'clearWatch'])
      Reflect.deleteProperty(geolocation, key);
    Reflect.deleteProperty(permissions, 'query');
    Reflect.deleteProperty(navigator, Symbol.for(name));
  });
}

export function announce(name: string, detail: unknown): void {
  dispatchEvent(new CustomEvent(name, { detail }));
  if (!detail) Reflect.deleteProperty(globalThis, name);
}
