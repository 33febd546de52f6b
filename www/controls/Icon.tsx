// The page's SVG icons, and a button that shows one.

const PATHS = {
  block: "M5 5h14v14H5zM5 12l7-7M5 19 19 5M12 19l7-7",
  wall: "M5 20V6h8v8h7M4 20h2M20 13v2",
  door: "M2 19h4M18 19h4M6 19V7a12 12 0 0 1 12 12",
  erase: "m8 19-4-4L14 5l6 6-8 8zM9 10l6 6M8 19h12",
  start: "M12 4a8 8 0 1 0 .01 0zM10 9l5 3-5 3z",
  goal: "M6 21V4h12l-3 4 3 4H6",
  terrain: "m3 19 6-12 4 7 2-3 6 8z",
  key: "M7 8a4 4 0 1 0 .01 0zM11 12h10v4M17 12v3",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
  mark: "M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  code: "m8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  undo: "M9 6 4 11l5 5M4 11h11a4 4 0 0 1 0 8h-2",
  redo: "m15 6 5 5-5 5M20 11H9a4 4 0 0 0 0 8h2",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  play: "m8 5 11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  rewind: "M6 5v14M19 6l-9 6 9 6z",
  skip: "M18 5v14M5 6l9 6-9 6z",
  back: "m14 6-6 6 6 6",
  forward: "m10 6 6 6-6 6",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  theme: "M12 4a8 8 0 1 0 .01 0zM12 4v16M12 9h7M12 14h7",
  help: "M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5M12 17h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="quiet square"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
