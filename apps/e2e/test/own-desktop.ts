// Gives this worker one of the X displays that scripts/desktop.sh has started.
const desktop = process.env.NEXUS_TEST_DESKTOPS?.split('\n')[Number(process.env.VITEST_POOL_ID) - 1];
if (desktop) {
  const [display, ...authority] = desktop.split(' ');
  Object.assign(process.env, { DISPLAY: display, XAUTHORITY: authority.join(' ') });
}
