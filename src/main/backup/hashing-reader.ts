import { createHash } from 'node:crypto';
import { open, stat } from 'node:fs/promises';
import { causeOf } from '../files/disk-errors';

const CHUNK_BYTES = 512 * 1024;

/** Reads a file of any size in little memory, and works out what the manifest says of it. */
export class HashingReader {
  private readonly hash = createHash('sha256');
  private bytes = 0;

  /** @param failure Words a read error, which must not be taken for one of the copy's writer. */
  constructor(
    private readonly path: string,
    private readonly failure: (cause: string) => Error,
  ) {}

  /** Undefined for anything but an ordinary file, since reading a pipe might never end. */
  async size(): Promise<number | undefined> {
    const stats = await stat(this.path).catch(this.fail);
    return stats.isFile() ? stats.size : undefined;
  }

  /** Every chunk is the same buffer, so use it before asking for the next. */
  async *chunks(): AsyncGenerator<Buffer> {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    const file = await open(this.path).catch(this.fail);
    try {
      for (;;) {
        // oxlint-disable-next-line no-await-in-loop -- Each read fills the same buffer.
        const { bytesRead } = await file.read(buffer).catch(this.fail);
        if (bytesRead === 0) return;
        const chunk = buffer.subarray(0, bytesRead);
        this.hash.update(chunk);
        this.bytes += bytesRead;
        yield chunk;
      }
    } finally {
      await file.close();
    }
  }

  digest(): { bytes: number; sha256: string } {
    return { bytes: this.bytes, sha256: this.hash.digest('hex') };
  }

  private readonly fail = (error: unknown): never => {
    throw this.failure(causeOf(error));
  };
}
