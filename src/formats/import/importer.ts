import type { Report } from '../read/report.ts';
import type { Survey, SurveyOptions } from './survey.ts';

/** A reader of someone else's format. */
export interface Importer {
  id: string;
  label: string;
  /** Decides by content alone, since file endings are often wrong. Must be quick. */
  recognises: (text: string) => boolean;
  /** Warns through `report`, and throws a `Refusal` where it cannot go on. */
  survey: (text: string, report: Report, options: SurveyOptions) => Omit<Survey, 'format' | 'label' | 'messages'>;
}
