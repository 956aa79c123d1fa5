import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { quote, shorten } from '../../../shared/text.js';
import type { Method, Params } from '../../browser/cdp.js';

export type Settings = Omit<ToolArgs<'browser_emulate'>, 'reset' | 'tabId'>;

/** Throws on a value that Chrome would refuse, and normalises the names of the locale and the time zone. */
export function checkedSettings(wanted: Settings): Settings {
  const { width, height, scale, geolocation, locale, timezone } = wanted;
  requireRange('width', width, 100, 4000);
  requireRange('height', height, 100, 4000);
  requireRange('scale', scale, 0.5, 4);
  requireRange('latitude', geolocation?.latitude, -90, 90);
  requireRange('longitude', geolocation?.longitude, -180, 180);
  return {
    ...wanted,
    ...(locale !== undefined && { locale: normalised('locale', locale, 'de-DE', localeName) }),
    ...(timezone !== undefined && { timezone: normalised('timezone', timezone, 'Europe/Berlin', zoneName) }),
  };
}

/** Empty if the settings change nothing. */
export function describeSettings(settings: Settings): string {
  const { width, height, scale, mobile, colorScheme, network, geolocation, locale, timezone } = settings;
  return [
    width && height ? `${width}×${height}` : (width && `width ${width}`) || (height && `height ${height}`),
    scale && `scale ${scale}`,
    mobile && 'mobile',
    colorScheme,
    network !== 'online' && network,
    geolocation && `position ${geolocation.latitude} ${geolocation.longitude}`,
    locale,
    timezone,
  ]
    .filter(Boolean)
    .join(', ');
}

function requireRange(name: string, value: number | undefined, min: number, max: number): void {
  if (value !== undefined && (value < min || value > max))
    throw new ToolError('INVALID_ARGUMENTS', `${name} is from ${min} to ${max}, not ${value}.`);
}

function normalised(
  name: string,
  typed: string,
  example: string,
  normalise: (text: string) => string | undefined,
) {
  try {
    const known = normalise(typed.trim());
    if (known) return known;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new ToolError(
    'INVALID_ARGUMENTS',
    `The browser knows no ${name} ${quote(shorten(typed, 60))}. Give one like ${example}.`,
  );
}

function localeName(text: string): string | undefined {
  return Intl.DateTimeFormat.supportedLocalesOf(text.replaceAll('_', '-'))[0];
}

function zoneName(timeZone: string): string {
  return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
}

export type Send = <M extends Method>(method: M, params?: Params<M>) => Promise<unknown>;

/** The screen of a mobile device for which no size is given. */
const PHONE = { width: 390, height: 844 };
const PORTRAIT = { type: 'portraitPrimary', angle: 0 } as const;
const LANDSCAPE = { type: 'landscapePrimary', angle: 90 } as const;

/** These are the DevTools presets, in milliseconds and bytes per second. */
const NETWORKS = {
  online: { latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  offline: { latency: 0, downloadThroughput: 0, uploadThroughput: 0 },
  '3g': { latency: 2000, downloadThroughput: 50_000, uploadThroughput: 50_000 },
  'slow-4g': { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
  'fast-4g': { latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 },
};

/** Send this to the main frame only, since all other frames share its screen. */
export function setScreen(send: Send, { width, height, scale, mobile = false }: Settings): Promise<unknown> {
  if (!width && !height && !scale && !mobile) return send('Emulation.clearDeviceMetricsOverride');
  // Zero means that the value is not overridden.
  const size = { width: width ?? (mobile ? PHONE.width : 0), height: height ?? (mobile ? PHONE.height : 0) };
  return send('Emulation.setDeviceMetricsOverride', {
    ...size,
    ...(mobile && { screenOrientation: size.width > size.height ? LANDSCAPE : PORTRAIT }),
    deviceScaleFactor: scale ?? 0,
    mobile,
  });
}

/** Send these to each process of the tab. They are sent at once, so that they reach a new frame before it runs. */
export function setEnvironment(send: Send, settings: Settings): Promise<unknown>[] {
  const { mobile = false, colorScheme = '', geolocation, locale, timezone } = settings;
  return [
    send('Emulation.setTouchEmulationEnabled', { enabled: mobile, maxTouchPoints: 5 }),
    send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value: colorScheme }] }),
    ...setConnection(send, settings),
    geolocation
      ? send('Emulation.setGeolocationOverride', { ...geolocation, accuracy: 10 })
      : send('Emulation.clearGeolocationOverride'),
    send('Emulation.setLocaleOverride', { locale }).catch(ignoreUnlessSet(locale)),
    send('Emulation.setTimezoneOverride', { timezoneId: timezone ?? '' }).catch(ignoreUnlessSet(timezone)),
  ];
}

/** Applies the settings that each worker needs separately: network conditions and the user agent. */
export function setConnection(
  send: Send,
  { network = 'online', mobile, locale }: Settings,
): Promise<unknown>[] {
  return [
    send('Network.emulateNetworkConditions', { ...NETWORKS[network], offline: network === 'offline' }),
    send('Network.setUserAgentOverride', { userAgent: '', ...(mobile && android()), acceptLanguage: locale }),
  ];
}

export function changesConnection({ network = 'online', mobile, locale }: Settings): boolean {
  return network !== 'online' || !!mobile || locale !== undefined;
}

/** A process has one locale and one time zone. If another tab has set them, Chrome refuses even to clear them. */
function ignoreUnlessSet(value: string | undefined) {
  return (error: unknown) => {
    if (value !== undefined) throw error;
  };
}

function android(): Params<'Emulation.setUserAgentOverride'> {
  const version = /Chrome\/([\d.]+)/.exec(navigator.userAgent)?.[1];
  return {
    userAgent: `Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version} Mobile Safari/537.36`,
    platform: 'Linux armv81',
    userAgentMetadata: {
      // If the brands were left out, they would be empty in workers.
      brands: Reflect.get(navigator, 'userAgentData')?.brands,
      platform: 'Android',
      platformVersion: '10',
      architecture: '',
      model: 'K',
      mobile: true,
    },
  };
}
