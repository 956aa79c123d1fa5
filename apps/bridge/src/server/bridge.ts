import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createGuard } from '@nexus/auth';
import { McpHttpHandler } from '@nexus/mcp-core';
import { AuditWriter } from '../audit/writer.js';
import { messageOf } from '../errors.js';
import { serveFiles } from '../files/index.js';
import type { Launcher } from '../launch/index.js';
import type { Log } from '../log.js';
import { ExtensionCopy } from '../own-profile/extension-copy.js';
import { Choices } from '../profiles/choices.js';
import { Profiles } from '../profiles/profiles.js';
import type { BridgeMode } from '../run-file.js';
import { Scripts } from '../scripts/scripts.js';
import { SecretStore } from '../secrets/store.js';
import type { Settings } from '../settings/read.js';
import { EXTENSION_DIR, shippedSchemaDir } from '../shipped.js';
import type { LiveToken } from '../token/live-token.js';
import { ToolCatalog } from '../tools/catalog.js';
import { BridgeRestart, type Succession } from '../updates/bridge-restart.js';
import { ExtensionUpdates } from '../updates/extension-updates.js';
import { type Addresses, addressesOf } from './addresses.js';
import { createBrowserHost } from './browser-host.js';
import { ExtensionCalls } from './extension-calls.js';
import { waitForLaunch, waitForReconnect } from './extension-wait.js';
import { IDENTITY } from './identity.js';
import { IdleBrowser } from './idle-browser.js';
import type { IdleTimer } from './idle-timer.js';
import { createLink } from './link.js';
import { closeServer, listen } from './listen.js';
import { createRouter } from './router.js';
import { createRoutes } from './routes.js';

/** Time for the extension to remove its tab groups, which the browser would otherwise save when it closes. */
const UNGROUP_MS = 300;
/** A background bridge whose browser failed to open exits this soon, so that corrected settings take effect. */
const BROKEN_IDLE_MS = 5000;

export interface BridgeOptions {
  settings: Settings;
  token: LiveToken;
  launcher: Launcher | undefined;
  log: Log;
  /** Present in a background bridge. */
  idle: IdleTimer | undefined;
  /** A bridge has run in this home before. */
  isRestart: boolean;
  /** Called when a client asks the bridge to stop. */
  onShutdown(): void;
  succession: Succession;
}

export interface Bridge {
  port: number;
  mode: BridgeMode;
  addresses: Addresses;
  schemas: ToolCatalog;
  /**
   * Loads what the first request would otherwise wait for, and opens the launched browser. A background bridge leaves
   * that to the first call: a client starts its servers with every session, and most sessions need no browser.
   */
  warmUp(): Promise<unknown>;
  /** Fails the open calls, then closes the socket, the launched browser and the port. */
  close(): Promise<void>;
}

/** Composes the libraries into one server, and starts listening. */
export async function openBridge({
  settings,
  token,
  launcher,
  log,
  idle,
  isRestart,
  onShutdown,
  succession,
}: BridgeOptions): Promise<Bridge> {
  const { allowedHosts, allowedOrigins, approvals, strictSession, toolTimeoutMs: timeoutMs } = settings;
  const guard = createGuard({ token: token.refresh, allowedHosts, allowedOrigins });
  const onFile = serveFiles({ home: settings.home, roots: settings.fileRoots });
  const policy = { ...settings.limits, approvals, approvalsByDefault: settings.approvalsByDefault };
  const secrets = new SecretStore(settings.home);
  const audit = new AuditWriter(settings.home, token.redact, log);
  const link = createLink({ guard, policy, pairingId: launcher?.pairingId, onFile, log });
  const schemas = new ToolCatalog(
    settings.schemaDir ?? shippedSchemaDir(),
    settings.home,
    ({ file, cause }, kind) => log(`schema ${kind} in ${file}: ${cause}`),
  );

  const { server, port } = await listen(settings.port, settings.home);
  const addresses = addressesOf(port, token.value);
  const brokerUrl = () => addressesOf(port, token.value).broker;
  token.onChange(() => {
    log('the token was replaced');
    launcher?.pair(brokerUrl());
    link.disconnect('The token was replaced.');
  });
  const mode = launcher ? 'launch' : 'profile';
  const openBrowser =
    launcher &&
    (() =>
      launcher.ensureOpen(brokerUrl()).then(
        () => idle?.resetWait(),
        (error) => {
          if (idle) log(messageOf(error));
          idle?.shortenWait(BROKEN_IDLE_MS);
          throw error;
        },
      ));
  const idleBrowser =
    launcher &&
    idle &&
    new IdleBrowser(idle.limitMs, async () => {
      if (await launcher.closeIfEmpty()) link.disconnect('The browser was idle.');
    });
  const waitForExtension = openBrowser ? waitForLaunch(link, openBrowser) : waitForReconnect(link, isRestart);
  const choices = new Choices(launcher ? undefined : join(settings.home, `clients-${port}.json`), log);
  const updates = new ExtensionUpdates({
    link,
    extensionDir: EXTENSION_DIR,
    copy: launcher?.copy ?? new ExtensionCopy(settings.home).asLoaded(EXTENSION_DIR),
    isInScript: (): boolean => scripts.isMidway,
    log,
  });
  const calls = new ExtensionCalls({
    updates,
    profiles: new Profiles(link, choices),
    catalog: schemas,
    link,
    waitForExtension,
    idleBrowser,
    timeoutMs,
    policy,
    secrets,
    audit,
    log,
  });
  const scripts = new Scripts({ home: settings.home, catalog: schemas, calls }, timeoutMs);
  const restart = new BridgeRestart(
    succession,
    () => !idle || idle.isBusy || !scripts.isIdle || !!launcher?.isOpen(),
  );
  const mcp = new McpHttpHandler({
    host: createBrowserHost({ catalog: schemas, calls, scripts, toolGroups: settings.toolGroups }),
    server: IDENTITY,
    strictSession,
  });
  server.on(
    'request',
    createRouter(
      guard,
      createRoutes({ mcp, schemas, link, policy, audit, mode, idle, updates, restart, onShutdown }),
      log,
    ),
  );
  server.on('upgrade', (request, socket, head) => link.handleUpgrade(request, socket, head));

  return {
    port,
    mode,
    addresses,
    schemas,
    warmUp: () => Promise.all([idle ? undefined : openBrowser?.(), mcp.preload()]),
    async close() {
      scripts.close();
      await link.close();
      if (launcher) await setTimeout(UNGROUP_MS);
      await Promise.all([launcher?.close(), closeServer(server)]);
    },
  };
}
