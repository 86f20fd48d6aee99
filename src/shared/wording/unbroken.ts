const SIDES = String.raw`\d-\p{L}{1,2}-\d`;
const TIME = String.raw`\d{1,2}:\d\d\s[AP]M`;
const PHONE = String.raw`\+?\(?\d[\d ().-]{5,16}\d`;
const UNBREAKABLE = new RegExp(`(${SIDES}|${TIME}|${PHONE})`, 'u');

/** Splits a text around "3-on-3", "10:05 AM" and phone numbers, which a line must not break inside. */
export function unbrokenPieces(text: string): { text: string; isWhole: boolean }[] {
  return text.split(UNBREAKABLE).map((piece, at) => ({ text: piece, isWhole: at % 2 === 1 }));
}
