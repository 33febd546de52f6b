// The English messages about a checked program. The page loads them with the checker.

import { basis } from "./basis.ts";
import { fixing } from "./fixing.ts";
import { slowness } from "./slowness.ts";
import { workspace } from "./workspace.ts";

export const checker = { basis, fixing, slowness, workspace };
