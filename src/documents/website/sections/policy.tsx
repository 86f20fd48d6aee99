import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { siteName } from '../../../shared/wording/contact';
import { policyWords } from '../../../shared/wording/policy';
import type { PageProps } from '../../public-site-data';
import { Band, Heading } from '../../parts';

export function Policy({ data }: PageProps): ReactNode {
  const { headline: due, terms, steps, ...heading } = policyWords(data);
  const { link } = data.content.payment;
  return (
    <Band id="policy">
      <Heading {...heading} />
      <div className="card payment">
        <p>
          <b>{due.lead}</b> <span className="display tinted">{due.fact}</span>
        </p>
        <ul>
          {terms.map(({ lead, fact }) => (
            <li key={lead}>
              {lead} <b>{fact}</b>
            </li>
          ))}
        </ul>
        {link && (
          <a href={link} className="button">
            <Wallet /> Pay at {siteName(link)}
          </a>
        )}
      </div>
      <ol className="columns steps">
        {steps.map(({ kind, consequence, when }) => (
          <li key={kind} data-step={kind}>
            <span className="display tinted">{consequence}</span> {when}
          </li>
        ))}
      </ol>
    </Band>
  );
}
