import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { legibleOnNight } from '../../shared/art/accent';
import scene from '../../shared/art/scene.css?inline';
import { siteAddress } from '../../shared/site-address';
import type { Content } from '../../shared/content';
import type { PageProps } from '../public-site-data';
import base from '../styles/base.css?inline';
import ink from '../styles/ink.css?inline';
import site from '../styles/site.css?inline';

export const HOME = 'index.html';

const PUCK = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#ffc857"/><path d="M5 13v6c0 7 22 7 22 0v-6" fill="#07142b"/><ellipse cx="16" cy="13" rx="11" ry="5" fill="#1d4678"/></svg>',
)}`;

export interface FileProps extends PageProps {
  /** Marks the file as the kiosk's own. */
  signature: string;
}

interface Props extends FileProps {
  title: string;
  /** What search engines and link previews are told. Unset, the page asks not to be listed. */
  listing?: { file: string; description: string };
  /** CSS in addition to what every page has. */
  styles?: string;
  children: ReactNode;
}

/** A page of the site. Its styles are in it, so that it arrives whole in one request. */
export function SitePage(props: Props): ReactNode {
  const { data, assets, signature, title, listing, styles = '', children } = props;
  const onScreen = [base, scene, site, styles, assets.css, accentStyle(data.content)].join('');
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="generator" content={signature} />
        <meta name="theme-color" content="#07142b" />
        <title>{title}</title>
        {listing ? (
          <Listing {...{ data, assets, title }} {...listing} />
        ) : (
          <meta name="robots" content="noindex" />
        )}
        <link rel="icon" href={PUCK} />
        <style>{`${onScreen}@media print{${ink}}`}</style>
        {assets.script && <script src={assets.script} defer />}
      </head>
      <body>{children}</body>
    </html>
  );
}

function Listing(props: PageProps & Record<'title' | 'file' | 'description', string>): ReactNode {
  const { data, assets, title, file, description } = props;
  const { content } = data;
  // With the champions' picture, every team's page would change at each final.
  const preview = assets.images[file === HOME ? 'preview' : 'invitation'];
  return (
    <>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {content.website.url && <meta property="og:url" content={addressOf(content, file)} />}
      {preview && (
        <>
          <meta property="og:image" content={addressOf(content, preview.src)} />
          <meta property="og:image:width" content={String(preview.width)} />
          <meta property="og:image:height" content={String(preview.height)} />
          <meta property="og:image:alt" content={content.title} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
    </>
  );
}

/** The whole address if the site's is known, and else the name within the folder. */
export function addressOf({ website }: Content, file: string): string {
  return website.url ? siteAddress(website.url, file === HOME ? '.' : file) : file;
}

export function accentStyle({ look }: Content): string {
  return look.accent ? `:root{--accent:${legibleOnNight(look.accent)}}` : '';
}

export function documentOf(page: ReactNode): string {
  return `<!doctype html>${renderToStaticMarkup(page)}\n`;
}
