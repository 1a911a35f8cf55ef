export { defaultChoices } from './levelFrom.ts';
export { importLevel } from './importLevel.ts';
export { levelFrom } from './levelFrom.ts';
export type { Choices, Survey, SurveyOptions } from './survey.ts';
export { surveyFile } from './surveyFile.ts';
