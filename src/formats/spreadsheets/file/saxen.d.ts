// The part of saxen that is used here. The package has no types of its own.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'closeTag' | 'cdata', listener: (nameOrText: string) => void): void;
    on(event: 'text', listener: (text: string, decode: Decode) => void): void;
    /** Throws on malformed XML. */
    parse(xml: string): void;
  }
}
