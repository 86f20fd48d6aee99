import { Clock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Overlay } from '../overlay';
import { Choices, type ChoiceOption } from './choices';
import { PickerBox } from './picker-box';
import type { ControlProps } from './text';

const COMMON = 'Common';
const commonZones: Record<string, string> = {
  'America/Los_Angeles': 'Pacific',
  'America/Denver': 'Mountain',
  'America/Chicago': 'Central',
  'America/New_York': 'Eastern',
  'America/Anchorage': 'Alaska',
  'America/Phoenix': 'Arizona',
  'America/Halifax': 'Atlantic',
};

function zoneName(zone: string): string {
  const city = zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
  return Object.hasOwn(commonZones, zone) ? `${commonZones[zone]} (${city})` : city;
}

export function ZoneControl(props: ControlProps): ReactNode {
  const { setting, value, onChange } = props;
  const [region, setRegion] = useState<string>();
  const close = (): void => setRegion(undefined);
  return (
    <>
      <PickerBox icon={Clock} isUnset={!value} onOpen={() => setRegion(COMMON)}>
        {value
          ? zoneName(value)
          : `This PC’s: ${zoneName(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC')}`}
      </PickerBox>
      {region && (
        <Overlay isWide heading={setting.label} onClose={close}>
          <Choices setting={setting} value={region} options={regions()} onChange={setRegion} />
          <hr className="border-ridge" />
          <Choices
            {...props}
            options={zonesIn(region)}
            onChange={(zone) => {
              onChange(zone);
              close();
            }}
          />
        </Overlay>
      )}
    </>
  );
}

function regions(): ChoiceOption[] {
  const names = Intl.supportedValuesOf('timeZone').flatMap((zone) => /^\w+(?=\/)/.exec(zone) ?? []);
  return [COMMON, ...new Set(names)].map((name) => ({ value: name, name }));
}

function zonesIn(region: string): ChoiceOption[] {
  const zones =
    region === COMMON
      ? Object.keys(commonZones)
      : Intl.supportedValuesOf('timeZone').filter((zone) => zone.startsWith(`${region}/`));
  return zones.map((zone) => ({ value: zone, name: zoneName(zone) }));
}
