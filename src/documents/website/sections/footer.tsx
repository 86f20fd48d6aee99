import type { ReactNode } from 'react';
import { contactWords } from '../../../shared/wording/contact';
import { footerWords } from '../../../shared/wording/footer';
import { isTournamentOver, type PageProps } from '../../public-site-data';
import { Scene } from '../../scene';
import { Unbroken } from '../../unbroken';
import { AsOf } from '../freshness';
import { OwnText } from '../linked-text';

export function Footer({ data }: PageProps): ReactNode {
  const { content } = data;
  const { farewell, whenAndWhere } = footerWords(data, isTournamentOver(data));
  const contacts = contactWords(data).ways.filter(
    ({ kind }) => kind === 'email' || kind === 'phone',
  );
  return (
    <footer id="footer">
      <Scene>
        <p className="display farewell">{farewell}</p>
        <p className="display date tinted">
          <Unbroken text={content.title} />
        </p>
        <p>{whenAndWhere}</p>
        <p className="links">
          {contacts.map(({ kind, text, uri }) => (
            <a key={kind} href={uri}>
              {text}
            </a>
          ))}
        </p>
      </Scene>
      <div className="small-print">
        <OwnText text={content.footer} className="quiet" />
        <AsOf />
      </div>
    </footer>
  );
}
