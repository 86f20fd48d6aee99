// Chromium has well over a thousand switches and no list to ask, so they are told from a typo of
// ours by their first word.
const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

/** Switches in themselves, such as --kiosk. */
const singleWords = wordsIn(`
  class debug display headless incognito inspect kiosk lang name noerrdialogs updated v vmodule
`);

/** Only ever the start of one: --window-size is a switch, and --window is not. */
const firstWords = wordsIn(`
  allow alsa audio auto autoplay blink crash dark device disable disk enable explicitly force gpu gtk
  hide high host ignore in js log max mute no num overscroll ozone password proxy psn pull remote
  renderer run secure show single site ssl start test top touch trace use user wayland
  window x11
`);

export function isChromiumSwitch(name: string): boolean {
  const [first = '', ...rest] = name.split(/[-_]/);
  return singleWords.includes(first) || (firstWords.includes(first) && rest.length > 0);
}
