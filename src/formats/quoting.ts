export function truncated(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Someone's text for a message, on one line and cut short if it is long. */
export function quoted(text: string): string {
  const plain = truncated(text).replace(/\p{Cc}/gu, ' ');
  return `"${plain.toWellFormed()}"`;
}

/** Someone's text as one argument of a command, which a shell such as bash will leave as it is. */
export function asArgument(text: string): string {
  return /["$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
