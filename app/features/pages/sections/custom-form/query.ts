import { builtFormProjection } from '../../../enquiry/built/queries';

export const customFormProjection = `_type == "customForm" => {"form": ${builtFormProjection}}`;
