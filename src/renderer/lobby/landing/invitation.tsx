import type { ReactNode } from 'react';
import type { EventFacts } from '../../../shared/wording/event-facts';
import { invitationWords, type DivisionInvitation } from '../../../shared/wording/invitation';
import { chunk } from '../../ui/chunk';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { Unbroken } from '../../ui/unbroken';
import { Heading, SceneScreenful, Screenful } from '../loop/screenful';

/** Four cards have room for descriptions of up to this many characters. */
const SHORT_DESCRIPTION = 160;

export function Invitation({ facts }: { facts: EventFacts }): ReactNode {
  const { eyebrow, heading, divisions } = invitationWords(facts);
  const [only] = divisions;
  if (only && divisions.length === 1) {
    return (
      <SceneScreenful>
        <p className="eyebrow text-accent">{eyebrow}</p>
        <h2 className="display pb-[0.08em] text-giant">{heading}</h2>
        <p className="display text-heading text-accent">{only.teams}</p>
        <SmallerLines {...only} textStyle="text-fact" />
      </SceneScreenful>
    );
  }

  const areShort = divisions.every(({ description }) => description.length <= SHORT_DESCRIPTION);
  const parts = chunk(divisions, areShort ? 4 : 2);
  const isRoomy = parts.every(({ length }) => length <= 2);
  const longest = Math.max(...divisions.map(({ name }) => name.length));
  const nameSize = isRoomy
    ? longest > 9
      ? 'text-heading'
      : 'text-giant'
    : longest > 9
      ? 'text-lead'
      : 'text-heading';
  return parts.map((part, index) => (
    <Screenful key={index}>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <div className={`grid flex-1 gap-6 ${part.length % 2 === 0 ? 'landscape:grid-cols-2' : ''}`}>
        {part.map((own) => (
          <DivisionCard key={own.division} {...own} isRoomy={isRoomy} nameSize={nameSize} />
        ))}
      </div>
    </Screenful>
  ));
}

function DivisionCard(
  props: DivisionInvitation & { isRoomy: boolean; nameSize: string },
): ReactNode {
  const { division, name, teams, entry, isRoomy, nameSize } = props;
  return (
    <article
      className={`flex min-w-0 flex-col justify-evenly gap-2 rounded-4xl border-t-[0.75rem] bg-dusk px-10 ${isRoomy ? 'py-8' : 'py-4'}`}
      style={useDivisionColor()(division)}
    >
      <div
        className={`flex gap-x-8 ${isRoomy ? 'flex-col gap-y-10' : 'flex-wrap items-center justify-between'}`}
      >
        <h3 className={`display flex items-center gap-[0.25em] ${nameSize}`}>
          <DivisionMark division={division} />
          {name}
        </h3>
        <p className="text-fact font-bold">
          <span className={`display block ${isRoomy ? 'text-heading' : 'text-name'}`}>{teams}</span>{' '}
          {entry}
        </p>
      </div>
      <SmallerLines {...props} textStyle={isRoomy ? 'text-fact' : 'text-body'} />
    </article>
  );
}

function SmallerLines(props: DivisionInvitation & { textStyle: string }): ReactNode {
  const { description, when, cups, games, textStyle } = props;
  const facts = [when, cups].filter(Boolean).join(' · ');
  return (
    <>
      {description && (
        <p className={`text-snow ${textStyle}`}>
          <Unbroken text={description} />
        </p>
      )}
      {facts && <p className={`font-bold text-ice ${textStyle}`}>{facts}</p>}
      <p
        className={`text-pretty text-frost ${textStyle === 'text-fact' && !description ? textStyle : 'text-small'}`}
      >
        {games}
      </p>
    </>
  );
}
