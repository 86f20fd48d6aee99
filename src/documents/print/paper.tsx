import { Fragment, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { qrPath } from '../../shared/art/qr-path';
import type { QrLink } from '../../shared/wording/qr-links';
import { Unbroken } from '../unbroken';

/** A self-contained page, to be printed to a PDF. Its `body` is markup that React has rendered. */
export function paperOf(title: string, styles: string, body: string): string {
  const head = renderToStaticMarkup(
    <>
      <meta charSet="utf-8" />
      <title>{title}</title>
      <style>{styles}</style>
    </>,
  );
  return `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>
`;
}

/** A link as a person would type it, or nothing if it is too long to type or to print whole. */
export function printableAddress(link: string): string | undefined {
  const address = link.replace(/^https?:\/\/(www\.)?|\/$/g, '');
  const isShort =
    address.length <= 40 && address.split(/[./-]/).every(({ length }) => length <= 18);
  return isShort ? address : undefined;
}

export function PrintedCode({
  text,
  caption,
  children,
}: QrLink & { children?: string }): ReactNode {
  const { path, size } = qrPath(text);
  return (
    <figure className="code">
      <svg aria-hidden viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
        <path d={path} />
      </svg>
      <figcaption>
        <b>{caption}</b>
        {/* A long address breaks between its parts. */}
        {children?.split(/(?=[@/]|\.\D)/).map((part, at) => (
          <Fragment key={at}>
            <wbr />
            <Unbroken text={part} />
          </Fragment>
        ))}
      </figcaption>
    </figure>
  );
}
