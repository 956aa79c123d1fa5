/** Keep a test's browser on loopback, and away from the person's keyring. */
export const BROWSER_ARGS = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--use-mock-keychain',
  '--password-store=basic',
];
