// A large button with a title, a description and an optional picture.

interface Props {
  title: string;
  about: string;
  /** The picture's URL. An empty string reserves space for it. */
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
