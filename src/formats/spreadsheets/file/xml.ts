import { Parser } from 'saxen';

/** An attribute's value by its name, or ''. */
type Attribute = (name: string) => string;

interface Visitor {
  open: (tag: string, attribute: Attribute) => void;
  /** `text` is what the element holds, if it has no children. */
  close?: (tag: string, text: string) => void;
}

/** Visits each element without building a tree. Names lose their prefixes, which vary by program. */
export function walkXml(xml: string, { open, close }: Visitor): void {
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (tag, attributes, decode) => {
    text = '';
    open(unprefixed(tag), (name) => {
      const all = attributes();
      // Only a relationship's id has a prefix.
      const key = name === 'id' ? Object.keys(all).find((one) => unprefixed(one) === name) : name;
      return decode(all[key ?? name] ?? '');
    });
  });
  parser.on('text', (more, decode) => (text += decode(more)));
  parser.on('cdata', (more) => (text += more));
  parser.on('closeTag', (tag) => close?.(unprefixed(tag), text));
  if (xml) parser.parse(xml);
}

/** What `read` makes of each element with this tag. */
export function elementsOf<Value>(
  xml: string,
  wanted: string,
  read: (attribute: Attribute) => Value,
): Value[] {
  const values: Value[] = [];
  walkXml(xml, { open: (tag, attribute) => tag === wanted && values.push(read(attribute)) });
  return values;
}

function unprefixed(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
