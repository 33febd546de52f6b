// The top bar, with the switch between the two views, the main menu and the Share button.

import { useSignal } from "@preact/signals";
import { Button } from "../controls/fields.tsx";
import { Icon, IconButton } from "../controls/Icon.tsx";
import { LoadError } from "../engine/modules.ts";
import { type DialogName, dialog, showError } from "../state/messages.ts";
import { switchLanguage, switchTheme, words } from "../state/preferences.ts";
import { share } from "../state/sharing.ts";
import { switchView } from "../state/views.ts";
import { workspace } from "../state/workspace.ts";

function ViewSwitch() {
  const w = words.value;
  return (
    <fieldset class="tabs" aria-label={w.views}>
      {(["playground", "check"] as const).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={w[name]}
          aria-current={Boolean(workspace.value) === (name === "check") ? "page" : undefined}
          onClick={() => switchView(name === "check")}
        >
          <Icon name={name === "check" ? "code" : "wall"} />
          <span>{w[name]}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function TopBar() {
  const w = words.value;
  // On a narrow screen the menu is collapsed behind a button.
  const isMenuOpen = useSignal(false);
  const opener = (name: DialogName) => () => {
    isMenuOpen.value = false;
    dialog.value = name;
  };
  const toggleMenu = () => {
    isMenuOpen.value = !isMenuOpen.value;
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only handles key events from its buttons
    <header class="top-bar" onKeyDown={({ key }) => key === "Escape" && isMenuOpen.value && toggleMenu()}>
      <h1>
        <img src="./icon.svg" alt="" width="24" height="24" />
        <span>Mazelab</span>
      </h1>
      <ViewSwitch />
      {/* This catches the tap that closes the menu, so that the tap does not draw. */}
      {isMenuOpen.value && (
        <button type="button" class="scrim" tabIndex={-1} aria-label={w.closeMenu} onClick={toggleMenu} />
      )}
      <nav class={isMenuOpen.value ? "unfolded" : undefined}>
        {(["examples", "new", "open", "recent", "export", "print"] as const).map((name) => (
          <Button key={name} kind="quiet" onClick={opener(name)}>
            {w[name]}
          </Button>
        ))}
        <div class="settings">
          <Button kind="quiet" onClick={() => switchLanguage().catch(() => showError(new LoadError()))}>
            {w.otherLanguage}
          </Button>
          <IconButton icon="theme" label={w.theme} onClick={switchTheme} />
          <IconButton icon="help" label={w.help} onClick={opener("help")} />
        </div>
      </nav>
      <Button onClick={share}>{w.share}</Button>
      <button
        type="button"
        class="quiet square menu"
        aria-label={w.more}
        aria-expanded={isMenuOpen.value}
        onClick={toggleMenu}
      >
        <Icon name="menu" />
      </button>
    </header>
  );
}
