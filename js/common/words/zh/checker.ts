import type { checker as english } from "../en/checker.ts";
import { basis } from "./basis.ts";
import { fixing } from "./fixing.ts";
import { slowness } from "./slowness.ts";
import { workspace } from "./workspace.ts";

export const checker: typeof english = { basis, fixing, slowness, workspace };
