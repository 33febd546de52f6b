// The page's top-level layout.

import { onDemand } from "./controls/onDemand.tsx";
import { Messages } from "./panels/Messages.tsx";
import { Playground } from "./panels/Playground.tsx";
import { TopBar } from "./panels/TopBar.tsx";
import { dialog } from "./state/messages.ts";
import { isEmbedded, workspace } from "./state/workspace.ts";

const Dialogs = onDemand(async () => (await import("./lazy.ts")).Dialogs);

/** Each name is also the view's CSS class. */
const VIEWS = {
  playground: Playground,
  workspace: onDemand(async () => (await import("./workspace/Workspace.tsx")).Workspace),
  embedded: onDemand(async () => (await import("./panels/Embedded.tsx")).Embedded),
};

export function App() {
  const name = isEmbedded ? "embedded" : workspace.value ? "workspace" : "playground";
  const View = VIEWS[name];
  return (
    <>
      {!isEmbedded && <TopBar />}
      <main class={name}>
        <View />
        {dialog.value ? <Dialogs /> : <Messages />}
      </main>
    </>
  );
}
