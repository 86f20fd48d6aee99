/** Takes away what a browser offers and a kiosk must not. The rest is in theme.css and in main. */
export function lockDownInput(): void {
  for (const type of ['contextmenu', 'dragstart', 'dragover', 'drop']) {
    window.addEventListener(type, (event) => event.preventDefault());
  }
  const showPointer = (shown: boolean): boolean =>
    document.documentElement.toggleAttribute('data-mouse', shown);
  let hideTimer: number | undefined;
  window.addEventListener('pointermove', ({ pointerType, movementX, movementY }) => {
    // Chromium also reports a resting mouse as moved when the page slides under it.
    if (pointerType !== 'mouse' || (movementX === 0 && movementY === 0)) return;
    showPointer(true);
    clearTimeout(hideTimer);
    hideTimer = window.setTimeout(() => showPointer(false), 5000);
  });
}
