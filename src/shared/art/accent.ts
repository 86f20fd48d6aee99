// The accent is text on the dusk panels and lies behind night text. This gives both 4.5 to 1.
const LEAST_LUMINANCE = 0.27;

/** The color itself, or the nearest tint of it that can be read on the night sky. */
export function legibleOnNight(hex: string): string {
  let channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  while (luminance(channels) < LEAST_LUMINANCE) {
    channels = channels.map((channel) => Math.ceil(channel + (255 - channel) * 0.04));
  }
  return `rgb(${channels.join(', ')})`;
}

/** Relative luminance, as WCAG defines it. */
export function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => {
    const part = channel / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
