import {
  type CallRefused,
  type FileOperation,
  POLICY_CAPABILITY,
  PROTOCOL_VERSION,
  type ToolCall,
  UNNAMED_PROFILE,
  UPDATE_CAPABILITY,
} from '@nexus/protocol';
import { type CallContext, type Endpoint, LinkClient, type LinkState } from '@nexus/ws-lite/client';
import * as z from 'zod';
import { describeLink, type LinkObstacle, PORT, type Status } from '../../shared/link-status.js';
import { servePages } from '../../shared/page-port.js';
import { loadSettings, onSettingsChange, parseBrokerUrl, readPairing } from '../../shared/settings.js';
import { ChangeEmitter } from '../base/concurrency.js';
import { ownBuild } from '../base/own-build.js';
import type { BridgePolicy } from '../policy/rule-source.js';
import type { SelfUpdate } from './self-update.js';

const WAKE_ALARM = 'link';
/** Much shorter than the time for which the bridge holds a call. Chrome raises it to 30 s if the extension is packed. */
const WAKE_CONNECTED_S = 2;
const WAKE_WAITING_S = 30;

type Handler = (call: ToolCall, context: CallContext, bridgePolicy: BridgePolicy) => Promise<unknown>;

/** Keeps the link to the bridge open or closed according to the settings, across restarts of the worker. */
export class Connection extends ChangeEmitter {
  readonly #version = chrome.runtime.getManifest().version;
  readonly #link: LinkClient;
  #state: LinkState = { status: 'connecting' };
  #url: URL | undefined;
  #launched = false;
  #changes = Promise.resolve();

  constructor(handle: Handler, onCallRefused: (refused: CallRefused) => void, updates: SelfUpdate) {
    super();
    this.#link = new LinkClient({
      endpoint: () => this.#endpoint(),
      onCall: async (call, context) => {
        // Pass only the origin, because the full URL contains the token.
        const bridge = new URL(this.#url?.origin ?? '');
        return handle(call, context, { bridge, policy: context.welcome.policy, launched: this.#launched });
      },
      onCallRefused,
      onUpdate: (update, welcome) => updates.answer(update, welcome),
      onState: (state) => {
        if (state.status === 'connected') updates.connected(state.welcome);
        // A restarted worker must know this too, or it would displace the other browser.
        if (state.status === 'replaced')
          this.#enqueue(async () => {
            await chrome.storage.session.set({ replaced: true });
            this.#link.start();
          });
        if (state.status === 'connected') this.#enqueue(() => chrome.storage.session.remove('replaced'));
        // While it waits for its place, the state goes on saying so.
        if (state.status === 'connecting' && this.#state.status === 'replaced') return;
        // After a stop, `#apply` sets the next state, so that a reconnect does not briefly show "off".
        if (state.status !== 'stopped') this.#setState(state);
      },
    });
  }

  /** Call this synchronously at worker startup, so that Chrome wakes the worker for these listeners. */
  start(): void {
    chrome.alarms.onAlarm.addListener(() => this.#link.retryNow());
    chrome.runtime.onStartup.addListener(() => this.#link.retryNow());
    onSettingsChange(() => this.reconnect());
    this.#enqueue(() => this.#apply());
  }

  /** Reconnects at the person's request. This also takes the bridge back from another browser. */
  reconnect(): void {
    this.#enqueue(async () => {
      this.#link.stop();
      await chrome.storage.session.remove('replaced');
      await this.#apply();
    });
  }

  /** For what the person does in the panel, outside any call. */
  requestFile(operation: FileOperation): Promise<unknown> {
    return this.#link.requestFile(operation);
  }

  get status(): Status {
    return describeLink(this.#state, this.#url?.host ?? '', this.#version);
  }

  async #apply(): Promise<void> {
    if ((await loadSettings()).driveMode === 'off') this.#setState({ status: 'stopped' });
    else this.#link.start();
  }

  /** Timers end when Chrome stops the worker. Only an alarm starts it again. */
  async #setAlarm(): Promise<void> {
    const { status } = this.#state;
    if (status === 'stopped') await chrome.alarms.clear(WAKE_ALARM);
    else {
      const seconds =
        status === 'connected' || this.status.kind === 'replaced' ? WAKE_CONNECTED_S : WAKE_WAITING_S;
      await chrome.alarms.create(WAKE_ALARM, { periodInMinutes: seconds / 60 });
    }
  }

  /** The link reports the message of a thrown error as the reason for its `unreachable` state. */
  async #endpoint(): Promise<Endpoint> {
    const [settings, pairing, sessionSecret, profileId, { replaced }] = await Promise.all([
      loadSettings(),
      readPairing(),
      randomValueIn(chrome.storage.session, 'sessionSecret'),
      randomValueIn(chrome.storage.local, 'profileId'),
      chrome.storage.session.get('replaced'),
    ]);
    const text = settings.brokerUrl ?? pairing?.brokerUrl;
    if (text === undefined) throw new Error('unconfigured' satisfies LinkObstacle);
    const url = parseBrokerUrl(text);
    if (typeof url === 'string') throw new Error('badUrl' satisfies LinkObstacle);
    this.#url = url;
    this.#launched = pairing?.pairingId !== undefined;
    const obstacle = await probeBridge(url, replaced ? (settings.profile ?? UNNAMED_PROFILE) : undefined);
    if (obstacle) throw new Error(obstacle);
    const hello = {
      version: this.#version,
      protocol: PROTOCOL_VERSION,
      sessionSecret,
      pairingId: pairing?.pairingId,
      build: ownBuild(),
      // A store adds the `update_url`, and only the browser can update such a copy.
      capabilities: [
        POLICY_CAPABILITY,
        ...(chrome.runtime.getManifest().update_url ? [] : [UPDATE_CAPABILITY]),
      ],
      profile: settings.profile,
      profileId,
    };
    return { url: url.href, hello };
  }

  #enqueue(change: () => Promise<void>): void {
    this.#changes = this.#changes.then(change).catch(reportError);
  }

  #setState(state: LinkState): void {
    this.#state = state;
    this.#enqueue(() => this.#setAlarm());
    this.notify();
  }
}

/** The value stays the same for as long as the storage lasts. */
async function randomValueIn(storage: chrome.storage.StorageArea, key: string): Promise<string> {
  const { [key]: stored } = await storage.get(key);
  if (typeof stored === 'string') return stored;
  const value = crypto.randomUUID();
  await storage.set({ [key]: value });
  return value;
}

const Health = z.object({ profiles: z.array(z.object({ name: z.string() })) });

const PROBE_TIMEOUT_MS = 3000;

/**
 * Checks over HTTP whether a socket could open, because a failed WebSocket gives a script no reason.
 * This also avoids failed WebSocket attempts, after which Chrome delays new ones.
 * @param waitsFor The profile whose place has to be free.
 */
async function probeBridge(url: URL, waitsFor: string | undefined): Promise<LinkObstacle | undefined> {
  try {
    const response = await fetch(`http://${url.host}/health${url.search}`, {
      cache: 'no-store',
      credentials: 'omit',
      redirect: 'manual',
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    });
    if (response.status === 401) return 'wrongToken';
    if (waitsFor === undefined) return undefined;
    const profiles = Health.safeParse(await response.json()).data?.profiles;
    return profiles?.every(({ name }) => name !== waitsFor) ? undefined : 'replaced';
  } catch {
    return 'noBridge';
  }
}

export function serveStatus(connection: Connection): void {
  servePages(PORT, (port) => {
    const send = () => port.postMessage(connection.status);
    send();
    port.onDisconnect.addListener(connection.watch(send));
    port.onMessage.addListener((message) => {
      if (message === 'reconnect') connection.reconnect();
    });
  });
}
