import type { TouchPoint } from './swipe';

const FOCUSABLE = 'button, a[href], input, textarea, select, summary';
const CONTROL = `${FOCUSABLE}, label, [role=button], [data-team]`;
const INACTIVE = ':disabled, [inert]';
const CHOSEN = '[aria-pressed=true], [aria-selected=true]';

/** False for the background, a disabled button, and a choice that is already made. */
export function isWorthPressing(target: Element): boolean {
  return target.closest(CONTROL) !== null && !target.closest(`${INACTIVE}, ${CHOSEN}`);
}

/** Does what Chromium does for a tap, except that a tap on the background leaves the focus alone. */
export function press({ target, x, y }: TouchPoint): void {
  if (!target.isConnected || target.closest(INACTIVE)) return;
  const init = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1, view: window };
  const control = target.closest<HTMLElement>(FOCUSABLE);
  if (target.dispatchEvent(new MouseEvent('mousedown', init)) && control) focusAt(control, x, y);
  target.dispatchEvent(new PointerEvent('click', { ...init, pointerType: 'touch' }));
  if (control instanceof HTMLSelectElement) control.showPicker();
}

function focusAt(control: HTMLElement, x: number, y: number): void {
  const caret = document.caretPositionFromPoint(x, y);
  const isText = control.matches(':read-write');
  control.focus({ preventScroll: true, focusVisible: isText });
  if (!isText || caret?.offsetNode !== control) return;
  // An e-mail field has no `setSelectionRange`.
  const selection = getSelection();
  selection?.modify('move', 'backward', 'documentboundary');
  for (let at = 0; at < caret.offset; at += 1) selection?.modify('move', 'forward', 'character');
}
