import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { siteName } from '../../../shared/wording/contact';
import { CANCELLATION, policyWords } from '../../../shared/wording/policy';
import type { PageProps } from '../../public-site-data';
import { Band, Heading } from '../layout';
import { LinkedText, OwnText } from '../linked-text';

export function Policy({ data }: PageProps): ReactNode {
  const { headline, terms, paymentTerms, steps, cancellationTerms, ...heading } = policyWords(data);
  const { link } = data.content.payment;
  return (
    <Band id="policy">
      <Heading {...heading} />
      <div className="card payment">
        <p>
          {headline.lead}{' '}
          <span className="display large tinted">
            <LinkedText text={headline.fact} />
          </span>
        </p>
        <div className="stack">
          {terms.map(({ lead, fact }) => (
            <p key={lead}>
              {lead}{' '}
              <b>
                <LinkedText text={fact} />
              </b>
            </p>
          ))}
          <OwnText text={paymentTerms} className="own-lines" />
        </div>
        {link && (
          <a href={link} className="button">
            <Wallet /> Pay at {siteName(link)}
          </a>
        )}
      </div>
      {steps.length > 0 && (
        <ol className="columns steps">
          {steps.map(({ kind, consequence, when }) => (
            <li key={kind} data-step={kind}>
              <span className="display tinted">{consequence}</span> {when}
            </li>
          ))}
        </ol>
      )}
      {cancellationTerms && (
        <div className="card">
          <h3 className="eyebrow tinted">{CANCELLATION}</h3>
          <OwnText text={cancellationTerms} className="own-lines" />
        </div>
      )}
    </Band>
  );
}
