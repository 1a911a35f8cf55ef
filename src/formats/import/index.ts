export { defaultChoices } from './choices.ts';
export { importLevel, type ImportOptions } from './importLevel.ts';
export { levelFrom } from './levelFrom.ts';
export type { Choices, Survey, SurveyOptions } from './survey.ts';
export { surveyFile } from './surveyFile.ts';
