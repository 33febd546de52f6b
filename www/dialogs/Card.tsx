interface Props {
  title: string;
  about: string;
  /** Its address. An empty one keeps the room. */
  picture?: string;
  onClick(): unknown;
}

export function Card({ title, about, picture, onClick }: Props) {
  return (
    <button type="button" class="card" onClick={() => onClick()}>
      {picture !== undefined && <span class="thumbnail">{picture && <img src={picture} alt="" />}</span>}
      <strong>{title}</strong>
      <span class="hint">{about}</span>
    </button>
  );
}
