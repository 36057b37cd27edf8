import type { Attachment } from "../../model/schema";

const [WIDTH, HEIGHT, CORNER] = [50, 70, 4];

type Rule = Required<Pick<Attachment, "maxPerHost" | "overflow" | "offset">>;

/** A host after so many cards are dropped on it. */
export function Fan({ rule: { maxPerHost, overflow, offset }, count }: { rule: Rule; count: number }) {
  const drawn = overflow === "compress" ? count : Math.min(count, maxPerHost);
  const [across, down] = [offset[0] * WIDTH * maxPerHost, offset[1] * HEIGHT * maxPerHost];
  const box = [
    Math.min(0, across) - 2,
    Math.min(0, down) - 2,
    WIDTH + Math.abs(across) + 4,
    HEIGHT + Math.abs(down) + 4,
  ];
  const slots = Array.from({ length: drawn + 1 }, (_, index) => drawn - index);
  const extra = count - maxPerHost;
  const fate = { compress: "squeezed in", hide: "hidden", refuse: "refused" }[overflow];
  const caption = extra > 0 ? `${extra} more: ${fate}` : `With ${count}`;
  return (
    <figure>
      <svg viewBox={box.join(" ")} role="img" aria-label={`A host with ${drawn} attached`}>
        {slots.map((slot) => (
          <rect
            key={slot}
            className={slot ? "attached" : "host"}
            x={(across * slot) / drawn}
            y={(down * slot) / drawn}
            width={WIDTH}
            height={HEIGHT}
            rx={CORNER}
          />
        ))}
        <text x={WIDTH / 2} y={HEIGHT / 2}>
          host
        </text>
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
