import type { ReactElement } from 'react';
import { Folded } from '../primitives/Section.tsx';
import { Later } from '../shell/Later.tsx';
import type { PropertiesProps } from './PropertyFields.tsx';

export function PropertiesSection(props: PropertiesProps): ReactElement {
  return (
    <Folded title="Custom properties" open={props.items.some((item) => item.properties !== undefined)}>
      <Later>{(parts) => <parts.PropertyFields {...props} />}</Later>
    </Folded>
  );
}
