/**
 * A kiosk that is started with --now never uploads, so tests of uploads run on the real clock.
 * This finds a time zone in which the real time is within the given hour.
 */
export function zoneWhereHourIs(hour: number) {
  const offset = ((hour - new Date().getUTCHours() + 36) % 24) - 12;
  const dateIn = (days) =>
    new Date(Date.now() + (offset + days * 24) * 3_600_000).toISOString().slice(0, 10);
  return {
    // These zones' names have the opposite sign.
    timeZone: `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`,
    today: dateIn(0),
    yesterday: dateIn(-1),
    now: new Date(Date.now() + offset * 3_600_000).toISOString().slice(0, 16),
  };
}
