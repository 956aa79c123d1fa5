import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { quote, shorten } from '../page/text.js';

export type Settings = Omit<ToolArgs<'browser_emulate'>, 'reset' | 'tabId'>;

/** Throws at a value that the browser would refuse, and spells names as it wants them. */
export function checked(wish: Settings): Settings {
  const { width, height, scale, geolocation, locale, timezone } = wish;
  requireRange('width', width, 100, 4000);
  requireRange('height', height, 100, 4000);
  requireRange('scale', scale, 0.5, 4);
  requireRange('latitude', geolocation?.latitude, -90, 90);
  requireRange('longitude', geolocation?.longitude, -180, 180);
  return {
    ...wish,
    ...(locale !== undefined && { locale: spelled('locale', locale, 'de-DE', localeName) }),
    ...(timezone !== undefined && { timezone: spelled('timezone', timezone, 'Europe/Berlin', zoneName) }),
  };
}

/** Empty if the settings change nothing. */
export function describe(settings: Settings): string {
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

function spelled(name: string, typed: string, example: string, spell: (text: string) => string | undefined) {
  try {
    const known = spell(typed.trim());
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
