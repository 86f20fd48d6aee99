// The site's only script. It keeps an open page current, and replaces one that a cache has kept.

const EVERY_MS = 20000;

/** @param {string} address */
function uncached(address) {
  return `${address.split(/[?#]/)[0]}?${Date.now()}`;
}

/** @param {string} address */
function get(address) {
  return fetch(uncached(address), { cache: 'no-store' });
}

/** @param {Document} page */
function versionOf(page) {
  return page.querySelector('time[data-version]')?.getAttribute('data-version');
}

/** A page's sections, folds and links, each under a key that its next version has too. */
function landmarks() {
  /** @type {Map<string, Element>} */
  const found = new Map();
  for (const element of document.querySelectorAll('section, nav, details, a, .towns')) {
    const name =
      element.querySelector(':scope > summary > .display')?.textContent ??
      element.getAttribute('href');
    let key = `${element.closest('section')?.id} ${element.tagName} ${name}`;
    while (found.has(key)) key += '+';
    found.set(key, element);
  }
  return found;
}

/**
 * Shows the new page with the same folds open, and with what was being read in the same place.
 * @param {Document} page
 */
function show(page) {
  const scrolled = scrollY;
  const before = [...landmarks()].map(([key, element]) => ({
    key,
    top: element.getBoundingClientRect().top,
    canAnchor: scrolled > 0 && !element.closest('nav, details:not([open]) *'),
    isOpen: element.hasAttribute('open'),
    hasFocus: element === document.activeElement,
    left: element.scrollLeft,
  }));

  document.title = page.title;
  const [style, newStyle] = [document, page].map((own) => own.querySelector('style'));
  if (newStyle && !newStyle.isEqualNode(style ?? null)) style?.replaceWith(newStyle);
  document.body.replaceChildren(...page.body.childNodes);

  const after = landmarks();
  const kept = before.flatMap((old) => {
    const element = after.get(old.key);
    return element ? { ...old, element } : [];
  });
  for (const { element, isOpen, hasFocus, left } of kept) {
    element.toggleAttribute('open', isOpen);
    element.scrollLeft = left;
    if (hasFocus && element instanceof HTMLElement) element.focus({ preventScroll: true });
  }
  const [anchor] = kept
    .filter(({ canAnchor, element }) => canAnchor && !element.closest('details:not([open]) *'))
    .sort((a, b) => Math.abs(a.top) - Math.abs(b.top));
  const top = anchor && scrollY + anchor.element.getBoundingClientRect().top - anchor.top;
  scrollTo({ top: top ?? scrolled, behavior: 'instant' });
}

async function refresh() {
  const { asOf, versions } = await (await get('latest.json')).json();
  if (!versions.includes(versionOf(document))) {
    const text = await (await get(location.href)).text();
    const page = new DOMParser().parseFromString(text, 'text/html');
    // An error page, or a Wi-Fi's sign-in page, has no version.
    if (versionOf(page) && versionOf(page) !== versionOf(document)) show(page);
  }
  if (!versions.includes(versionOf(document))) return;
  for (const time of document.querySelectorAll('time[data-version]')) {
    Object.assign(time, { dateTime: asOf.dateTime, textContent: asOf.text });
  }
}

/** With no network the page stays as it is, and its "As of" stays true. */
function check() {
  if (!document.hidden) refresh().catch(() => undefined);
}

if (location.protocol.startsWith('http')) {
  setInterval(check, EVERY_MS);
  for (const event of ['pageshow', 'visibilitychange', 'online']) addEventListener(event, check);
  addEventListener('click', ({ target }) => {
    const link = target instanceof Element && target.closest('a');
    if (link && link.hasAttribute('data-calendar')) link.href = uncached(link.href);
  });
}
