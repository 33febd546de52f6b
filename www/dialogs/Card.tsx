export function Card({ title, about, onClick }: { title: string; about: string; onClick(): unknown }) {
  return (
    <button type="button" class="card" onClick={() => onClick()}>
      <strong>{title}</strong>
      <span class="hint">{about}</span>
    </button>
  );
}
