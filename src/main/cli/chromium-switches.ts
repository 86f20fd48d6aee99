// Chromium has well over a thousand switches and no list to ask, so they are told from a typo of
// ours by their families.
const families = `
  allow alsa audio auto autoplay blink crash dark debug device disable disk display enable explicitly
  force gpu gtk headless hide high host ignore in incognito inspect js kiosk lang log max mute no
  noerrdialogs num overscroll ozone password proxy psn pull remote renderer run secure show single
  site ssl start test top touch trace updated use user v vmodule wayland window x11 class name
`
  .trim()
  .split(/\s+/);

export function isChromiumSwitch(name: string): boolean {
  return families.includes(name.split(/[-_]/)[0] ?? '');
}
