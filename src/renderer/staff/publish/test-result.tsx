import type { ReactNode } from 'react';
import type { Outcome } from '../../../shared/outcome';
import type { HostIdentity, HostTest } from '../../../shared/web-host';
import { Button } from '../../ui/button';

interface Props {
  outcome: Outcome<HostTest>;
  onAgree: (fingerprint: string) => void;
  onFolder: (folder: string) => void;
  onStore: () => void;
}

/** What the test of a web host found, with a button for each way to go on. */
export function TestResult({ outcome, onAgree, onFolder, onStore }: Props): ReactNode {
  if (!outcome.ok) return <Result heading="The test failed" text={outcome.message} />;
  const test = outcome.value;
  if (test.result === 'passed') {
    return (
      <Result
        isGood
        heading="The test passed"
        text="A test file went up, was seen at the site’s address, and was removed. One step is left."
      >
        <p className="basis-full text-small font-bold text-caution empty:hidden">
          {test.warnings.join(' ')}
        </p>
        <Button tone="primary" onClick={onStore}>
          Start publishing
        </Button>
      </Result>
    );
  }
  if (test.result === 'unknown-identity') {
    const { identity, hasChanged } = test;
    return (
      <Result
        heading={hasChanged ? 'The host has changed' : 'Is this your host?'}
        text={identityText(identity, hasChanged)}
      >
        <code className="basis-full text-small wrap-anywhere select-text">
          {identity.fingerprint}
        </code>
        <Button
          tone={hasChanged ? 'danger' : 'primary'}
          onClick={() => onAgree(identity.fingerprint)}
        >
          Trust this host
        </Button>
      </Result>
    );
  }
  return (
    <Result heading="The test failed" text={test.problem}>
      {test.folders.map((folder) => (
        <Button key={folder} tone="primary" onClick={() => onFolder(folder)}>
          Try {folder || 'the account’s own folder'}
        </Button>
      ))}
      {test.result === 'not-public' && (
        <Button onClick={onStore}>Keep this folder and publish</Button>
      )}
    </Result>
  );
}

function identityText({ issuedTo, isVerified }: HostIdentity, hasChanged: boolean): string {
  const certificate =
    issuedTo && !isVerified
      ? `Its certificate is made out to “${issuedTo}”, and this PC cannot verify it. `
      : '';
  const advice = hasChanged
    ? 'Its fingerprint is not the one from before. The host may have moved, or someone on this network may be posing as it. Ask your web host before you trust it.'
    : 'Compare this fingerprint with the one in your hosting panel, if it shows one. The kiosk remembers it, and stops if it ever changes.';
  return `${certificate}${advice} The password has not been sent.`;
}

function Result(props: {
  isGood?: boolean;
  heading: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  const colors = props.isGood ? 'border-go *:first:text-go' : 'border-caution *:first:text-caution';
  return (
    <section
      role="alert"
      ref={bringIntoView}
      className={`col-span-2 flex flex-col gap-4 rounded-3xl border-[0.125rem] p-6 ${colors}`}
    >
      <h3 className="font-bold">{props.heading}</h3>
      <p className="text-small wrap-break-word">{props.text}</p>
      <div className="flex flex-wrap gap-3 empty:hidden">{props.children}</div>
    </section>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
