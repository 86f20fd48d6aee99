import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One moment of an X screen, from a dump in XWD format with 32 bits to the pixel. */
export class Pixels {
  readonly width: number;
  readonly height: number;
  private readonly rowBytes: number;
  private readonly data: Buffer;

  constructor(dump: Buffer) {
    const field = (index) => dump.readUInt32BE(index * 4);
    [this.width, this.height, this.rowBytes] = [field(4), field(5), field(12)];
    this.data = dump.subarray(field(0) + field(19) * 12);
  }

  /** The color as 0xrrggbb. */
  at(x: number, y: number) {
    // While a display changes size, a test may look past its edge.
    const isOnScreen = x < this.width && y < this.height;
    return isOnScreen ? this.data.readUIntLE(y * this.rowBytes + x * 4, 3) : 0;
  }

  /** The part of an area, from 0 to 1, whose color passes the test. Samples every fourth pixel. */
  share(test: (color: number, x: number, y: number) => boolean, area?: Area) {
    const { x: left = 0, y: top = 0, width = this.width, height = this.height } = area ?? {};
    let [passed, all] = [0, 0];
    for (let y = top; y < top + height; y += 4) {
      for (let x = left; x < left + width; x += 4, all += 1) {
        if (test(this.at(x, y), x, y)) passed += 1;
      }
    }
    return passed / all;
  }

  /** Light text on the night sky: not a white screen, a black one, a bare window or a title bar. */
  showsContent(area?: Area) {
    const { x = 0, y = 0, width = this.width, height = this.height } = area ?? {};
    const inside = { x, y: y + 40, width, height: height - 80 };
    return this.share(isLight, inside) > 0.002 && this.share(isNightBlue, inside) > 0.2;
  }

  /** The part of an area that differs from another moment. */
  changeFrom(other: Pixels, area?: Area) {
    return this.share((color, x, y) => color !== other.at(x, y), area);
  }

  toPng() {
    const png = new PNG({ width: this.width, height: this.height });
    for (let y = 0; y < this.height; y += 1) {
      for (let x = 0; x < this.width; x += 1) {
        png.data.writeUInt32BE(this.at(x, y) * 256 + 255, (y * this.width + x) * 4);
      }
    }
    return PNG.sync.write(png);
  }
}

export const isLight = (color: number) => ((color >> 8) & 255) > 170;

const isNightBlue = (color: number) => !isLight(color) && (color & 255) > (color >> 16) + 15;

export const readPixels = (framebufferFile: string) => new Pixels(readFileSync(framebufferFile));
