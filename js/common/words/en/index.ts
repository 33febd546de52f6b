// All the English messages and labels.

import { checker } from "./checker.ts";
import { playground } from "./playground.ts";

export const en = { ...playground, ...checker };
