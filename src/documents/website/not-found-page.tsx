import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { notFoundWords } from '../../shared/wording/sections';
import { addressOf, HOME, SitePage, type FileProps } from './page';

/** A host shows it at any address, where relative names break. So give it `assets` that are data: URLs. */
export function NotFoundPage(props: FileProps): ReactNode {
  const { content } = props.data;
  const { heading, message, back } = notFoundWords;
  return (
    <SitePage {...props} title={`${message} · ${content.title}`}>
      <main className="scene alone">
        <h1>{heading}</h1>
        <p className="display date tinted">{message}</p>
        <p className="buttons">
          <a href={addressOf(content, HOME)} className="button">
            <ArrowLeft /> {back}
          </a>
        </p>
      </main>
    </SitePage>
  );
}
