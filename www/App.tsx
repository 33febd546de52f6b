import { onDemand } from "./controls/onDemand.tsx";
import { Messages } from "./panels/Messages.tsx";
import { SidePanel } from "./panels/SidePanel.tsx";
import { Stage } from "./panels/Stage.tsx";
import { Timeline } from "./panels/Timeline.tsx";
import { ToolRail } from "./panels/ToolRail.tsx";
import { TopBar } from "./panels/TopBar.tsx";
import { dialog } from "./state/messages.ts";

const Dialogs = onDemand(async () => (await import("./later.ts")).Dialogs);

export function App() {
  return (
    <>
      <TopBar />
      <main>
        <ToolRail />
        <Stage />
        <SidePanel />
        <Timeline />
        {dialog.value ? <Dialogs /> : <Messages />}
      </main>
    </>
  );
}
