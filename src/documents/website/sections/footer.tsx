import type { ReactNode } from 'react';
import { contactWords } from '../../../shared/wording/contact';
import { footerWords } from '../../../shared/wording/footer';
import { hasEnded, type PageProps } from '../../public-site-data';
import { AsOf } from '../../parts';

export function Footer({ data }: PageProps): ReactNode {
  const { content } = data;
  const { farewell, whenAndWhere } = footerWords(data, hasEnded(data));
  const links = contactWords(data).ways.filter(
    ({ kind, uri }) => uri && (kind === 'email' || kind === 'phone'),
  );
  return (
    <footer id="footer">
      <div className="scene">
        <p className="display farewell">{farewell}</p>
        <p className="display date tinted">{content.title}</p>
        <p>{whenAndWhere}</p>
        <p className="links">
          {links.map(({ kind, text, uri }) => (
            <a key={kind} href={uri}>
              {text}
            </a>
          ))}
        </p>
      </div>
      <div className="small-print">
        <p className="quiet">{content.footer}</p>
        <AsOf data={data} />
      </div>
    </footer>
  );
}
