interface Closable {
  close(): void;
}

/** Lends each login to one task at a time, and opens more while tasks are waiting. */
export class Pool<Login extends Closable> {
  private readonly all: Login[];
  private readonly free: Login[];
  private readonly waiting: ((login: Login) => void)[] = [];
  private attemptsLeft: number;
  private isClosed = false;

  constructor(
    first: Login,
    most: number,
    private readonly open: () => Promise<Login>,
  ) {
    this.all = [first];
    this.free = [first];
    this.attemptsLeft = most - 1;
  }

  async use<Value>(task: (login: Login) => Promise<Value>): Promise<Value> {
    const login = this.free.shift() ?? (await this.nextFree());
    try {
      return await task(login);
    } finally {
      this.release(login);
    }
  }

  close(): void {
    this.isClosed = true;
    for (const login of this.all) login.close();
  }

  private nextFree(): Promise<Login> {
    if (this.attemptsLeft > 0 && !this.isClosed) {
      this.attemptsLeft -= 1;
      // A host may allow fewer logins. The tasks then share those that are open.
      this.open().then(
        (login) => this.add(login),
        () => (this.attemptsLeft = 0),
      );
    }
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private add(login: Login): void {
    if (this.isClosed) return login.close();
    this.all.push(login);
    this.release(login);
  }

  private release(login: Login): void {
    const next = this.waiting.shift();
    if (next) next(login);
    else this.free.push(login);
  }
}
