// The page's top-level layout.

import { onDemand } from "./controls/onDemand.tsx";
import { Messages } from "./panels/Messages.tsx";
import { SidePanel } from "./panels/SidePanel.tsx";
import { Stage } from "./panels/Stage.tsx";
import { Timeline } from "./panels/Timeline.tsx";
import { ToolRail } from "./panels/ToolRail.tsx";
import { TopBar } from "./panels/TopBar.tsx";
import { walking } from "./state/document.ts";
import { dialog } from "./state/messages.ts";
import { workspace } from "./state/workspace.ts";

const Dialogs = onDemand(async () => (await import("./lazy.ts")).Dialogs);
const Workspace = onDemand(async () => (await import("./workspace/Workspace.tsx")).Workspace);

export function App() {
  return (
    <>
      <TopBar />
      <main>
        <ToolRail />
        <Stage />
        {workspace.value && !walking.value ? <Workspace /> : <SidePanel />}
        <Timeline />
        {dialog.value ? <Dialogs /> : <Messages />}
      </main>
    </>
  );
}
