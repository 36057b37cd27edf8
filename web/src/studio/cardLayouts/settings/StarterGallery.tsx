/** The starting templates, each as the designer's own card would look in it. */

import { useEffect, useMemo, useState } from "react";
import { Button } from "react-aria-components";
import { CardImage } from "../../../cards/CardImage";
import type { Look } from "../../../cards/look";
import type { CardSchema, Layout } from "../../model/schema";
import { askForFaces, facesRequest } from "../model/draftFaces";
import type { Card, Catalogue } from "../model/matching";
import { startersFor } from "../starters/starters";

interface Props {
  schema: CardSchema;
  catalogue: Catalogue;
  card: Card;
  /** Of that card. */
  look: Look;
  /** The longer edge of each picture, in pixels. */
  size: number;
  onPick: (starter: Layout) => void;
}

export function StarterGallery({ schema, catalogue, card, look, size, onPick }: Props) {
  const [{ set }, { form }, { width, height }] = [card, look, look.face];
  const starters = useMemo(() => {
    const unprinted = [...(set.hidden ?? []), ...(schema.fields ?? []).flatMap((it) => (it.private ? it.key : []))];
    const fields = set.fields.filter((key) => !unprinted.includes(key));
    return startersFor({ ...set, fields }, (field) => catalogue.isPicture(set, field), { width, height }, form);
  }, [set, schema.fields, catalogue, width, height, form]);
  const scale = size / Math.max(width, height);
  return (
    <div className="starters">
      {starters.map((starter) => (
        <Button key={starter.name} aria-label={`Start from ${starter.name}`} onPress={() => onPick(starter)}>
          {/* Its room is kept until it is drawn, or the designs would move from under the pointer. */}
          <span style={{ width: width * scale, height: height * scale }}>
            <Sample
              size={size}
              request={JSON.stringify(facesRequest({ ...schema, layouts: [starter] }, [card], [], 0))}
            />
          </span>
          {starter.name}
        </Button>
      ))}
    </div>
  );
}

function Sample({ request, size }: { request: string; size: number }) {
  const [look, setLook] = useState<Look>();
  useEffect(() => {
    let isWanted = true;
    // One that cannot be drawn keeps its name, and the canvas says why.
    askForFaces(JSON.parse(request)).then(
      ({ faces }) => isWanted && setLook(faces[0]?.front),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [request]);
  return look && <CardImage side={look} size={size} />;
}
