import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileLocation } from '../../../../shared/desk';
import type { ActionOf } from '../../../../tournament/actions/schema';
import type { GameDay } from '../../../../tournament/game-day';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';

type Document = ActionOf<'save-pdf'>['document'];

const documents: { document: Document; name: string }[] = [
  { document: 'schedule', name: 'Schedule' },
  { document: 'score-cards', name: 'Blank score cards' },
  { document: 'standings', name: 'Standings' },
];

interface Props {
  location: FileLocation;
  day: GameDay | null;
  /** A past season's id. */
  archive?: string;
}

export function PdfPanel({ location, day, archive }: Props): ReactNode {
  const { run, tell } = useDesk();
  const save = (document: Document): void =>
    run(
      { type: 'save-pdf', document, archive, location: location.path },
      { onDone: ({ file }) => tell('PDF saved', file) },
    );
  const needsCards = !archive && !day?.finished;
  return (
    <Panel heading="PDFs to print">
      {documents
        .filter(({ document }) => document !== 'score-cards' || needsCards)
        .map(({ document, name }) => (
          <Button key={document} disabled={!day} onClick={() => save(document)}>
            <FileText /> {name}
          </Button>
        ))}
      {!day && <p className="text-small text-ice">These need a published draw.</p>}
      {day?.finished && !archive && (
        <p className="text-small text-ice">No game is left that needs a score card.</p>
      )}
    </Panel>
  );
}
