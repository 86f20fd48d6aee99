/** What an image needs behind it to be seen. */
export interface Ground {
  /** Whether a transparent logo's edge is dark or light. Unset if it shows on any background. */
  ink?: 'dark' | 'light';
  /** The CSS color of an opaque image's own background, if that is plain. */
  color?: string;
}

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

const [DARK_BELOW, LIGHT_ABOVE] = [95, 185];
/** Less of the outline than this can vanish without harm. */
const NOTICEABLE = 0.15;

/** Judges by the outline alone: white letters inside a dark shield never touch the background. */
export function groundOf({ data, width, height }: Pixels): Ground {
  const at = (x: number, y: number): number[] => [
    ...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)),
  ];
  const isInk = (x: number, y: number): boolean => (data[4 * (y * width + x) + 3] ?? 0) > 64;
  // The outermost pixels are left out, since scaling can leave them half clear.
  const corners = [2, height - 3].flatMap((y) => [at(2, y), at(width - 3, y)]);
  const [first = []] = corners;
  const isLikeFirst = (pixel: number[]): boolean =>
    pixel.every((value, channel) => Math.abs(value - (first[channel] ?? 0)) < 12);

  const outline: number[] = [];
  for (let y = 2; y < height - 2; y += 1) {
    for (let x = 2; x < width - 2; x += 1) {
      const isInside = isInk(x - 1, y) && isInk(x + 1, y) && isInk(x, y - 1) && isInk(x, y + 1);
      if (isInk(x, y) && !isInside) outline.push(brightness(at(x, y)));
    }
  }
  if (outline.length === 0) {
    const isPlain = first[3] === 255 && corners.every(isLikeFirst);
    return isPlain ? { color: `rgb(${first.slice(0, 3).join(' ')})` } : {};
  }
  const dark = outline.filter((value) => value < DARK_BELOW).length;
  const light = outline.filter((value) => value > LIGHT_ABOVE).length;
  if (Math.max(dark, light) < outline.length * NOTICEABLE) return {};
  return { ink: dark >= light ? 'dark' : 'light' };
}

function brightness([red = 0, green = 0, blue = 0]: number[]): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}
