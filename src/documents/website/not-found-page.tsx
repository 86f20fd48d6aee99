import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { notFoundWords } from '../../shared/wording/sections';
import { Scene } from '../scene';
import { addressOf, HOME, SitePage, type FileProps } from './page';

/** A host shows it at any address, where relative names break. So its `assets` must be data: URLs. */
export function NotFoundPage(props: FileProps): ReactNode {
  const { content } = props.data;
  const { heading, message, back } = notFoundWords;
  return (
    <SitePage {...props} title={`${message} · ${content.title}`}>
      <main className="alone">
        <Scene>
          <h1>{heading}</h1>
          <p className="display date tinted">{message}</p>
          <a href={addressOf(content, HOME)} className="button">
            <ArrowLeft /> {back}
          </a>
        </Scene>
      </main>
    </SitePage>
  );
}
